//! Rows with a label before each and none above: `0 .#.`, `1. 010`, `Row 2: 0 1 0`, or the `>` of a quotation.

use crate::format::Note;
use crate::format::common::Split;
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, NumbersAbove, SymbolSet, TextLines, TextRow, check_count,
    commonest, labels,
};

/// The limit leaves room for `Row 65536: ` and some indentation.
const MAX_LABEL_BYTES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum RowLabel {
    Number(usize),
    Quotation,
}

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let (mut at, mut candidates) = (0, Vec::new());
    while at < lines.len() {
        let rows = rows_from(lines, at);
        if rows.len() > 1 {
            candidates.push(offer(lines, at, &rows));
            check_count(candidates.len())?;
        }
        at += rows.len().max(1);
    }
    Ok(candidates)
}

fn rows_from<'a>(lines: &TextLines<'a, '_>, first: usize) -> Vec<TextRow<'a>> {
    let can_be_first = |label: &RowLabel| matches!(label, RowLabel::Number(0 | 1) | RowLabel::Quotation);
    let first_label = labelled_row(lines, first).map(|(label, _)| label);
    let Some(mut expected) = first_label.filter(can_be_first) else { return Vec::new() };
    let mut rows = Vec::new();
    while let Some((label, row)) = labelled_row(lines, first + rows.len()).filter(|(label, _)| *label == expected) {
        rows.push(row);
        expected = if let RowLabel::Number(number) = label { RowLabel::Number(number + 1) } else { label };
    }
    rows
}

fn labelled_row<'a>(lines: &TextLines<'a, '_>, at: usize) -> Option<(RowLabel, TextRow<'a>)> {
    let text = lines.get(at)?.text.trim_start();
    let (label, rest) = text.strip_prefix("> ").map(|rest| (RowLabel::Quotation, rest)).or_else(|| numbered(text))?;
    let is_row = |row: &TextRow| row.width > 2 && !row.has_remark && row.looks_like_maze(lines.vocabulary);
    Some((label, TextRow::of(rest, lines.vocabulary).filter(is_row)?))
}

fn numbered(text: &str) -> Option<(RowLabel, &str)> {
    let start = &text[..text.floor_char_boundary(MAX_LABEL_BYTES)];
    let from_digits = &text[start.find(|c: char| c.is_ascii_digit())?..];
    let after = from_digits[..from_digits.floor_char_boundary(MAX_LABEL_BYTES)].find(|c: char| !c.is_ascii_digit())?;
    let (label, rest) = text.split_at(text.len() - from_digits.len() + after);
    let rest = match rest.as_bytes() {
        [b':' | b'.' | b')', b' ', ..] => &rest[2..],
        // Among cells with spaces between, a bare number is one of them.
        [b' ', _, next, ..] if !next.is_ascii_whitespace() && !b",;".contains(next) => &rest[1..],
        _ => return None,
    };
    let is_bare = rest.len() + label.len() + 1 == text.len();
    let has_spaced_digits = is_bare && rest.trim().contains(' ') && rest.contains(|c: char| c.is_ascii_digit());
    labels::index(label).filter(|_| !has_spaced_digits).map(|number| (RowLabel::Number(number), rest))
}

fn offer<'a>(lines: &TextLines<'a, '_>, first: usize, rows: &[TextRow<'a>]) -> GridCandidate<'a> {
    let symbols: SymbolSet = rows.iter().map(|row| row.symbols).collect();
    let is_drawn = rows.iter().any(|row| row.split == Split::Packed && row.width > 1);
    let split = if is_drawn { Split::Packed } else { rows[0].split };
    let width = commonest(rows.iter().map(|row| TextRow::split_as(row.cells, split).width));
    let mut found = FoundGrid::new(rows.iter().map(|row| row.cells).collect(), width, split);
    found.has_row_labels = true;
    found.notes.push(Note::LeftOutLabels);
    let is_ruler = |&above: &usize| lines[above].text.starts_with(' ') && lines[above].text.contains("12");
    let top = first.checked_sub(1).filter(is_ruler).unwrap_or(first);
    let span = lines.source.covering(lines[top].text, found.text(lines.source));
    let mut candidate = GridCandidate { span, ..GridCandidate::new(lines.source, found, GridFraming::Labels, symbols) };
    NumbersAbove::of(lines, top).attach_header(&mut candidate, 1, lines);
    candidate
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn labels_that_count_up_are_left_out() {
        assert_eq!(in_lines(detect, "  0123\n0 S..#\n1 .#.G\n"), ["S..#/.#.G"]);
        assert_eq!(in_lines(detect, "1. 0010\n2. 1010\n4. 1000\n"), ["0010/1010"]);
        assert_eq!(in_lines(detect, "Row 0: 0 0 1\nRow 1: 1 0 0\n"), ["0 0 1/1 0 0"]);
        assert_eq!(in_lines(detect, "> 0 0 1\n> 1 0 0\n"), ["0 0 1/1 0 0"]);
    }

    #[test]
    fn cells_and_lists_are_not_labels() {
        for text in ["0 1 0 0\n1 0 0 0\n", "0 255 0 0\n1 255 0 0\n", "1. Open it\n2. Solve it\n", "1 #.#\n1 ...\n"] {
            assert_eq!(in_lines(detect, text), NOTHING, "{text}");
        }
    }
}
