//! Short lines of whole numbers, such as a size or a position.

use crate::format::common::is_blank;

/// The longest header has a size and both ends.
const MAX_NUMBERS: usize = 6;
/// Six numbers fit in this many bytes, however they are spaced.
const MAX_LINE_BYTES: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NumberToken<'a> {
    pub value: usize,
    pub text: &'a str,
}

pub type NumberTokens<'a> = Vec<NumberToken<'a>>;

impl<'a> NumberToken<'a> {
    /// `0110` is a row, and not a number.
    pub fn of(text: &'a str) -> Option<Self> {
        let is_plain = text.len() == 1 || !text.starts_with(['0', '+']);
        Some(Self { value: text.parse().ok().filter(|_| is_plain)?, text })
    }
}

/// The numbers of a line that has a few and nothing else: `5 7`, `5,7` or `5x7`.
pub fn numbers(line: &str) -> Option<NumberTokens<'_>> {
    let line = line.trim_matches(is_blank);
    if line.len() > MAX_LINE_BYTES || !line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_times = |c: char| "xX×*".contains(c);
    // `1X0` is a row.
    let is_product = line.matches(is_times).count() == 1 && line.contains(|c| ('2'..='9').contains(&c));
    let is_gap = |c: char| is_blank(c) || ",，;".contains(c) || is_product && is_times(c);
    let words = line.split(is_gap).filter(|word| !word.is_empty()).take(MAX_NUMBERS + 1);
    words.map(NumberToken::of).collect::<Option<NumberTokens>>().filter(|numbers| numbers.len() <= MAX_NUMBERS)
}
