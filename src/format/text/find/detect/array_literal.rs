//! The syntax of an array literal in C, Java, Python, Go, `NumPy`, MATLAB or JSON.

use crate::format::ReadFault;
use crate::format::common::{SourceText, is_among, is_blank, position};
use crate::format::text::find::{bare, declared_size};
use crate::maze::Size;

pub const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// What languages put between the rows of an array, besides commas and comments.
#[rustfmt::skip]
const FILLERS: [&str; 14] = [
    "new int[]", "new char[]", ".toCharArray()", "Arrays.asList", "List.of", "vec!", "[]int", "[]byte", "intArrayOf",
    "charArrayOf", "arrayOf", "mutableListOf", "listOf", "list",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Lists,
    Strings,
    /// One list of cells, whose rows are shown by a declared size, by semicolons or by lines.
    Flat,
}

pub struct ArrayLiteral<'a> {
    /// The whole literal, with its brackets.
    pub text: &'a str,
    pub items: ItemKind,
    /// The rows, without their brackets.
    pub rows: Vec<&'a str>,
    /// Where and why the literal is incomplete.
    pub fault: Option<(&'a str, ReadFault)>,
}

pub struct LiteralParser<'a> {
    source: SourceText<'a>,
    /// Text that one try has skipped as a comment is not skipped again, or `[#[#[#` would take quadratic time.
    comments_from: usize,
}

impl<'a> LiteralParser<'a> {
    pub fn new(source: SourceText<'a>) -> Self {
        Self { source, comments_from: 0 }
    }

    /// The array that opens with the bracket that `text` starts with.
    pub fn literal(&mut self, text: &'a str) -> Option<ArrayLiteral<'a>> {
        let mut rest = self.after_gap(&text[1..]);
        let items = if rest.starts_with(QUOTES) { ItemKind::Strings } else { ItemKind::Lists };
        let item = if items == ItemKind::Strings { quoted } else { bracketed };
        let (mut rows, mut repeated) = (Vec::new(), None);
        while let Some((inside, after)) = item(rest).filter(|_| rows.len() <= Size::MAX_SIDE) {
            rows.push(inside);
            rest = after.trim_start_matches(' ');
            if let Some(count) = rest.strip_prefix('*') {
                repeated = repeated.or(Some((rest, ReadFault::RepeatedRow)));
                rest = count.trim_start_matches(' ').trim_start_matches(char::is_alphanumeric);
            }
            rest = self.after_gap(rest);
        }
        let are_characters = items == ItemKind::Strings && rows.iter().all(|row| row.chars().nth(1).is_none());
        let flat = || self.flat(text);
        if rows.is_empty() {
            return flat();
        } else if let Some(flat) = (are_characters && declared_size(self.source, text).is_some()).then(flat).flatten() {
            return Some(flat);
        }
        let is_closed = rest.starts_with(CLOSERS);
        // One item with no closing bracket is the arguments of a call, the first key of an object, or a list that is
        // only begun.
        let has_deeper_item = rest.starts_with(OPENERS);
        if !is_closed && rows.len() == 1 && (text.starts_with('(') || !has_deeper_item) {
            return None;
        }
        let fault = if is_closed || rows.len() > Size::MAX_SIDE {
            repeated
        } else if rest.starts_with("...") {
            Some((rest, ReadFault::ElidedRows))
        } else {
            Some((rest, ReadFault::ArrayCutShort))
        };
        Some(ArrayLiteral { text: self.source.covering(text, &rest[..usize::from(is_closed)]), items, rows, fault })
    }

    fn flat(&self, text: &'a str) -> Option<ArrayLiteral<'a>> {
        if text.starts_with('(') {
            return None;
        }
        let end = bracket_in(&text[1..]).map(|at| at + 1);
        if end.is_some_and(|end| text[end..].starts_with(OPENERS)) {
            return None;
        }
        let (inside, after) = (&text[1..end.unwrap_or(text.len())], &text[end.map_or(text.len(), |end| end + 1)..]);
        let is_declared = declared_size(self.source, text).is_some();
        let uncommented =
            |line: &'a str| line.split_once("//").or_else(|| line.split_once("/*")).map_or(line, |(row, _)| row);
        let rows = self.source.lines_of(inside).map(uncommented).flat_map(|line| line.split(';')).map(bare);
        let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).take(Size::MAX_SIDE + 1).collect();
        let is_grid = if is_declared { !rows.is_empty() } else { rows.len() > 1 && end.is_some() };
        let fault = end.is_none().then_some((after, ReadFault::ArrayCutShort));
        let text = self.source.covering(text, &after[..0]);
        is_grid.then_some(ArrayLiteral { text, items: ItemKind::Flat, rows, fault })
    }

    fn after_gap(&mut self, mut text: &'a str) -> &'a str {
        loop {
            text = text.trim_start_matches(|c| is_blank(c) || c == ',' || c == '，');
            let after_filler = || FILLERS.iter().find_map(|filler| text.strip_prefix(filler));
            match self.after_comment(text).or_else(after_filler) {
                Some(after) => text = after,
                None => return text,
            }
        }
    }

    fn after_comment(&mut self, text: &'a str) -> Option<&'a str> {
        if self.source.span(text).start < self.comments_from {
            return None;
        }
        let length = if text.starts_with("//") || text.starts_with('#') {
            self.source.lines_of(text).next().map_or(0, str::len)
        } else {
            text.strip_prefix("/*")?.find("*/").map_or(text.len(), |end| end + "/**/".len())
        };
        self.comments_from = self.source.span(text).start + length;
        Some(&text[length..])
    }
}

fn bracket_in(text: &str) -> Option<usize> {
    position(text.as_bytes(), |byte| is_among(byte, *b"[]{}()"))
}

/// What is inside the brackets that `text` starts with, if no other bracket is, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix(OPENERS)?;
    let (inside, rest) = inner.split_at(bracket_in(inner)?);
    Some((inside, rest.strip_prefix(CLOSERS)?))
}

/// What is inside the quotes that `text` starts with, and what follows them.
pub fn quoted(text: &str) -> Option<(&str, &str)> {
    let (quote, inner) = (*text.as_bytes().first()?, text.strip_prefix(QUOTES)?);
    let end = memchr::memchr3(quote, b'\n', b'\r', inner.as_bytes()).filter(|&end| inner.as_bytes()[end] == quote)?;
    Some((&inner[..end], &inner[end + 1..]))
}
