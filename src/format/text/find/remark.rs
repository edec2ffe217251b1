//! Words and comments, and where they begin on a line that may start with a row.

use super::symbol_set::SymbolSet;
use super::vocabulary::{MARKS, Vocabulary};
use crate::format::common::{SEPARATORS, is_blank, plain, unquoted};
use crate::format::text::conventions::{SPARE_FLOOR, SPARE_WALL, is_mark};
use crate::format::text::headings::{of_heading, of_name};

const SIGNS: [&str; 7] = ["//", "/*", "<-", "<=", "←", "->", "→"];
/// Rows have at most two letters for wall and floor, so it takes a third to make a word.
const MIN_WORD_LETTERS: usize = 3;

/// Whether a line with these characters needs to be searched for a remark.
pub fn may_be_among(chars: SymbolSet) -> bool {
    let letters = chars & (SymbolSet::LETTERS | SymbolSet::SHARED);
    let has_sign = chars.intersects(SymbolSet::ascii("/<>"));
    letters.len() >= MIN_WORD_LETTERS || (chars & SymbolSet::SHARED).len() > 1 || has_sign && !letters.is_empty()
}

/// What stands before the first word or comment of `line`. `None` if it has neither.
pub fn text_before<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let last_letter = line.rfind(char::is_alphabetic)?;
    if vocabulary.has_letters() && could_be_lettered_row(line) {
        return None;
    } else if let Some(row) = text_before_legend(line) {
        return Some(row);
    }
    let mut at = 0;
    for piece in line.split_inclusive(|c| is_blank(c) || SEPARATORS.contains(&c)) {
        let token = piece.trim_end_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
        let sign = SIGNS.iter().filter_map(|sign| token.find(sign)).min();
        // A sign inside a token may be cells, unless a word follows.
        let is_sign = |&offset: &usize| offset == 0 || has_word(&line[at + offset..]);
        if let Some(offset) = sign.filter(|_| at < last_letter) {
            return Some(offset).filter(is_sign).map(|offset| &line[..at + offset]);
        } else if has_word(token) && !vocabulary.is_cell(&plain(unquoted(token))) {
            return Some(without_lead_in(&line[..at]));
        }
        at += piece.len();
    }
    None
}

/// Where letters are cells, only a space or a known title shows that a line is words.
fn could_be_lettered_row(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    let is_title = of_heading(line).is_some() || of_name(&line.trim_end_matches(':').to_lowercase()).is_some();
    !line.contains(is_blank) && !is_title
}

/// What stands before `# = wall` or `S is the start`, if a wider gap sets that apart.
fn text_before_legend(line: &str) -> Option<&str> {
    let (before, meaning) = [" = ", " is "].into_iter().find_map(|sign| line.split_once(sign))?;
    let row = &before[..before.floor_char_boundary(before.len().checked_sub(1)?)];
    (has_word(meaning) && (row.ends_with("  ") || row.ends_with('\t'))).then_some(row)
}

/// Removes the `#` or `--` that leads in to a remark. Punctuation that the row itself has is one of its cells.
fn without_lead_in(text: &str) -> &str {
    let text = text.trim_end_matches(is_blank);
    match text.rsplit_once(is_blank) {
        Some((row, last)) if last.len() <= 2 && last.chars().all(|c| "#-=:%".contains(c) && !row.contains(c)) => row,
        _ => text,
    }
}

pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// A word has many different letters for its length, where a row repeats a few.
fn is_word(letters: &str) -> bool {
    /// More different letters than this are not counted.
    const PLENTY: usize = 12;
    let mut distinct = Vec::new();
    for letter in letters.chars() {
        if distinct.len() < PLENTY && !distinct.contains(&letter) {
            distinct.push(letter);
        }
    }
    let length = letters.chars().count();
    let min = if letters.is_ascii() { MIN_WORD_LETTERS } else { 2 };
    let is_varied = distinct.len() == PLENTY || distinct.len() >= min && distinct.len() * 2 > length;
    let is_two_symbol_row = distinct.len() == 2 && length > 2;
    is_varied && !is_two_symbol_row && !is_row_of_letters(letters)
}

/// Whether the letters are a row such as `soxo`.
fn is_row_of_letters(letters: &str) -> bool {
    let is_terrain = |letter: &str| [SPARE_WALL, SPARE_FLOOR].iter().any(|spare| spare.eq_ignore_ascii_case(letter));
    let mut others = letters.split_inclusive(|_| true).filter(|letter| !is_terrain(letter));
    others.clone().count() <= MARKS && others.all(is_mark)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ReadOptions;

    fn before(line: &str) -> Option<&str> {
        text_before(line, &Vocabulary::new(&ReadOptions::default())).map(str::trim_end)
    }

    #[test]
    fn a_remark_begins_at_a_sign_or_a_word() {
        assert_eq!(before("..G  <- goal"), Some("..G"));
        assert_eq!(before("0 1 0// row 0"), Some("0 1 0"));
        assert_eq!(before("0 1 0  # first row"), Some("0 1 0"));
        assert_eq!(before("# S #  (start)"), Some("# S #"));
        assert_eq!(before(".#..   # = wall"), Some(".#.."));
        assert_eq!(before("0 1 0\t\t0 is floor"), Some("0 1 0"));
        assert_eq!(before("0 0 出口"), Some("0 0"));
        assert_eq!(before("Sample Input"), Some(""));
    }

    #[test]
    fn rows_of_letters_are_not_words() {
        for row in ["soxo", "WWSPPWWP", "True False True", "1.0e+00,NaN", "墙路墙", "#S->.G#"] {
            assert_eq!(before(row), None, "{row}");
        }
    }
}
