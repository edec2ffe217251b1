//! A spreadsheet in which only the walls and marks are filled in, so that an empty cell is floor.

use std::ops::Range;

use crate::format::Note;
use crate::format::common::ends::is_mostly_wall;
use crate::format::common::{Delimiter, SourceText, Split};
use crate::format::text::conventions::SPARE_WALL;
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, NumbersAbove, SymbolSet, TextLines, TextRow, check_count,
    paragraphs,
};

/// A smaller ring of walls is as likely an obstacle in a field.
const MIN_WALLED_SIDE: usize = 5;
/// Marks show that even the smallest ring is the maze.
const MIN_WALLED_SIDE_WITH_MARKS: usize = 3;

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let mut candidates = Vec::new();
    for run in lines.runs(|at| delimiter(lines, at)) {
        let vocabulary = lines.vocabulary;
        let filled: Vec<TextRow> = run.clone().filter_map(|at| lines.row(at)).collect();
        let terrain = vocabulary.terrain(filled.iter().map(|row| row.symbols).collect());
        let has_no_floor = !terrain.intersects(vocabulary.floors)
            && (terrain.len() <= 1 || terrain.is_subset(vocabulary.walls | SymbolSet::of(SPARE_WALL)));
        let Some(by) = delimiter(lines, run.start).filter(|_| has_no_floor) else { continue };
        let is_break = |at| lines.blanks_before(run.start + at).any(|blank| !blank.contains(by.chars()));
        let whole: Vec<TextRow> =
            run.clone().map(|at| TextRow::split_as(lines[at].text, Split::Delimited(by))).collect();
        let paragraphs = paragraphs::split(&whole, vocabulary.marks, is_break);
        for paragraph in &paragraphs {
            let own = run.start + paragraph.rows.start..run.start + paragraph.rows.end;
            let Some(mut candidate) = offer(lines, own.clone(), by) else { continue };
            candidate.found.row_after_blank = paragraph.doubtful_row;
            NumbersAbove::of(lines, own.start).attach_header(&mut candidate, paragraphs.len(), lines);
            candidates.push(candidate);
        }
        check_count(candidates.len())?;
    }
    Ok(candidates)
}

/// A line with one filled cell, or with tabs, does not show its delimiter by how it splits.
fn delimiter(lines: &TextLines, at: usize) -> Option<Delimiter> {
    let row = lines.row(at).filter(|row| !row.has_remark)?;
    let is_in_line = |by: &Delimiter| by.chars().iter().any(|&sign| lines[at].text.contains(sign));
    match row.split {
        Split::Delimited(by) => Some(by).filter(|&by| by != Delimiter::Bar),
        Split::Spaced => Some(Delimiter::Tab).filter(is_in_line),
        _ if row.width == 1 => [Delimiter::Semicolon, Delimiter::Comma, Delimiter::Tab].into_iter().find(is_in_line),
        _ => None,
    }
}

/// The lines in `own`, with the rows of nothing but separators that touch them.
fn with_empty_rows<'a>(lines: &TextLines<'a, '_>, own: Range<usize>, by: Delimiter) -> Vec<&'a str> {
    let is_row = |text: &&str| text.contains(by.chars());
    let mut rows = Vec::new();
    for at in own.clone() {
        let blanks: Vec<&str> = lines.blanks_before(at).collect();
        let apart = blanks.iter().rposition(|blank| !is_row(blank)).filter(|_| at == own.start);
        rows.extend(blanks[apart.map_or(0, |last| last + 1)..].iter().copied().filter(is_row));
        rows.push(lines[at].text);
    }
    rows.extend(lines.blanks_before(own.end).take_while(is_row));
    rows
}

fn offer<'a>(lines: &TextLines<'a, '_>, own: Range<usize>, by: Delimiter) -> Option<GridCandidate<'a>> {
    let split = Split::Delimited(by);
    let rows = with_empty_rows(lines, own, by);
    let (mut symbols, mut width, mut filled_spans) = (SymbolSet::NONE, 0, Vec::new());
    for text in &rows {
        let (row, are_cells) = TextRow::checked(text, split, lines.vocabulary);
        if !are_cells {
            return None;
        }
        symbols |= row.symbols;
        width = width.max(row.width);
        filled_spans.push(FilledCells::of(text, split));
    }
    // A separator after each row is not an empty column.
    let is_full = |filled: &Option<FilledCells>| {
        filled.as_ref().is_some_and(|filled| filled.count + 1 >= width && filled.is_solid() && filled.cols.start == 0)
    };
    let has_floor = !filled_spans.iter().all(|filled| is_full(filled) && *filled == filled_spans[0]);
    let is_enough = rows.len() > 1 || lines.len() == 1;
    let mut found = FoundGrid { padded: true, ..FoundGrid::new(rows, width, split) };
    leave_out_margins(lines.source, &mut found, &filled_spans, symbols.intersects(lines.vocabulary.marks));
    (has_floor && is_enough).then(|| GridCandidate::new(lines.source, found, GridFraming::Blanks, symbols))
}

/// The cells of a row that are not empty.
#[derive(PartialEq)]
struct FilledCells {
    /// The columns from the first filled cell to the last.
    cols: Range<usize>,
    count: usize,
}

impl FilledCells {
    fn of(row: &str, split: Split) -> Option<Self> {
        let is_filled = |(_, cell): &(usize, &str)| !split.symbol(cell).is_empty();
        let mut cols = split.cells(row).enumerate().filter(is_filled).map(|(col, _)| col);
        let first = cols.next()?;
        let (count, last) = cols.fold((1, first), |(count, _), col| (count + 1, col));
        Some(Self { cols: first..last + 1, count })
    }

    fn is_solid(&self) -> bool {
        self.count == self.cols.len()
    }
}

/// People leave room around a maze that has an outer wall. As floor, that room would be a way round it.
fn leave_out_margins<'a>(
    source: SourceText<'a>,
    found: &mut FoundGrid<'a>,
    spans: &[Option<FilledCells>],
    has_marks: bool,
) {
    let filled = || spans.iter().flatten();
    let (Some(top), Some(bottom)) = (spans.iter().position(Option::is_some), spans.iter().rposition(Option::is_some))
    else {
        return;
    };
    let left = filled().map(|filled| filled.cols.start).min().unwrap_or(0);
    let right = filled().map(|filled| filled.cols.end).max().unwrap_or(0);
    let (height, width) = (bottom + 1 - top, right - left);
    let count_in = |row: usize| spans[row].as_ref().map_or(0, |filled| filled.count);
    let sides = [
        (count_in(top), width),
        (count_in(bottom), width),
        (filled().filter(|filled| filled.cols.start == left).count(), height),
        (filled().filter(|filled| filled.cols.end == right).count(), height),
    ];
    let is_walled = sides.iter().all(|&(wall, length)| is_mostly_wall(wall, length));
    let is_large = height.min(width) >= if has_marks { MIN_WALLED_SIDE_WITH_MARKS } else { MIN_WALLED_SIDE };
    if [height, width] == found.sides() {
        return;
    } else if !is_walled || !is_large {
        return found.notes.push(Note::EmptyEdgeIsFloor);
    }
    let inside = |row: &&'a str| {
        let cells: Vec<&str> = found.split.cells(row).skip(left).take(width).collect();
        cells.first().zip(cells.last()).map_or(&row[row.len()..], |(first, last)| source.covering(first, last))
    };
    found.rows = found.rows[top..=bottom].iter().map(inside).collect();
    found.width = width;
    found.notes.push(Note::LeftOutMargin);
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn empty_cells_and_rows_are_floor() {
        assert_eq!(in_lines(detect, "Title,,\n,,\nS,X,\n,,\n,,G\n"), [",,/S,X,/,,/,,G"]);
        assert_eq!(in_lines(detect, "\t#\t\n\t\t\n"), ["\t#\t/\t\t"]);
    }

    #[test]
    fn a_table_with_a_floor_of_its_own_or_no_empty_cell_is_not_offered() {
        for text in ["0,1,,\n1,,0\n", "#,#,\nS,G,\n", "\t# # #\n\t#   #\n"] {
            assert_eq!(in_lines(detect, text), NOTHING, "{text}");
        }
    }

    #[test]
    fn the_room_around_an_outer_wall_is_left_out() {
        assert_eq!(in_lines(detect, ",,,,\n,#,#,#,#\n,S,,,G\n,#,#,#,#\n"), ["#,#,#,#/S,,,G/#,#,#,#"]);
    }
}
