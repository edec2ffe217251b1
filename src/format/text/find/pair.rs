//! Two numbers that may be a position: `1 2`, `(1, 2)`, `[1,2]` or `{1, 2}`.

use super::numbers::NumberToken;
use crate::format::common::is_blank;

#[derive(Debug, Clone, Copy)]
pub struct Pair<'a> {
    /// The text of the pair, with its brackets.
    pub text: &'a str,
    pub numbers: [NumberToken<'a>; 2],
    pub is_bracketed: bool,
}

impl<'a> Pair<'a> {
    /// The pair that `text` starts with, and what follows it. Only inside brackets may it run over lines.
    pub fn at(text: &'a str) -> Option<(Self, &'a str)> {
        let inside = text.strip_prefix(['(', '[', '{', '（']);
        let is_bracketed = inside.is_some();
        let is_space = |c: char| is_blank(c) && (is_bracketed || c != '\n' && c != '\r');
        let (first, rest) = number_at(inside.unwrap_or(text).trim_start_matches(is_space))?;
        let (second, rest) = number_at(rest.trim_start_matches(|c| is_space(c) || c == ',' || c == '，'))?;
        let rest = if is_bracketed { rest.trim_start().strip_prefix([')', ']', '}', '）'])? } else { rest };
        Some((Self { text: &text[..text.len() - rest.len()], numbers: [first, second], is_bracketed }, rest))
    }

    pub fn values(&self) -> [usize; 2] {
        self.numbers.map(|number| number.value)
    }
}

fn number_at(text: &str) -> Option<(NumberToken<'_>, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((NumberToken::of(&text[..text.len() - rest.len()])?, rest))
}
