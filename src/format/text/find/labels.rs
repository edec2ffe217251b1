//! The labels of a table's columns and rows: `0 1 2`, `A B C` or `col1 col2 col3`.

use super::row::is_gap;
use crate::format::common::{Delimiter, Split, unquoted};

/// A corner and the first two labels fit in this many bytes, however they are spaced.
const START_BYTES: usize = 200;
/// Spreadsheets end at column `XFD`.
const MAX_LETTERS: usize = 3;

pub struct Columns {
    /// How many cells of a row stand before the first labelled one.
    pub offset: usize,
    pub count: usize,
    /// The labels are digits that a maze may have too.
    pub could_be_cells: bool,
}

/// The number that a label stands for. `A` is 1.
pub fn index(label: &str) -> Option<usize> {
    let label = unquoted(label).trim_matches(['*', ':']);
    if label.len() <= MAX_LETTERS && !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let digits = label.bytes().map(|byte| usize::from(byte.to_ascii_uppercase() - b'A') + 1);
        return Some(digits.fold(0, |number, digit| number * 26 + digit));
    }
    label.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '_').parse().ok()
}

/// How a line is split, if it starts as a line of labels does.
pub fn split_of_labels(line: &str) -> Option<Split> {
    let start = &line[..line.floor_char_boundary(START_BYTES)];
    let delimiters = [(";", Delimiter::Semicolon), (",", Delimiter::Comma), ("\t", Delimiter::Tab)];
    let by = delimiters.into_iter().find(|(sign, _)| start.contains(sign));
    let split = by.map(|(_, by)| Split::Delimited(by)).or(start.contains(' ').then_some(Split::Spaced))?;
    let indices: Vec<_> = split.cells(start.trim_start_matches(is_gap)).take(3).map(index).collect();
    indices.windows(2).any(|pair| matches!(pair, [Some(0), Some(1)] | [Some(1), Some(2)])).then_some(split)
}

/// The labels must count up from 0, 1 or `A` to the end of the line. Empty cells and one title may precede them.
pub fn columns(line: &str, split: Split) -> Option<Columns> {
    let is_empty = |cell: &&str| unquoted(cell).is_empty();
    let empty = split.cells(line).take_while(is_empty).count();
    let has_title = split
        .cells(line)
        .nth(empty)
        .is_some_and(|cell| cell.contains(char::is_alphabetic) && index(cell).is_none_or(|index| index > 1));
    let offset = empty + usize::from(has_title);
    let mut cells = split.cells(line).skip(offset).peekable();
    let is_digit = cells.peek()?.len() == 1 && cells.peek()?.starts_with(['0', '1']);
    let first = index(cells.peek()?).filter(|&first| first <= 1)?;
    let count =
        (first..line.len()).take_while(|&wanted| cells.next_if(|cell| index(cell) == Some(wanted)).is_some()).count();
    let could_be_cells = is_digit && first + count <= 4;
    (count > 1 && cells.all(|cell| is_empty(&cell))).then_some(Columns { offset, count, could_be_cells })
}
