//! Symbols read as `scanf` would, with no regard for line breaks, into mazes of a size that the user gave.

use std::ops::Range;

use super::candidate::{Candidates, GridCandidate, GridFraming, check_count};
use super::found_grid::FoundGrid;
use super::lines::TextLines;
use super::symbol_set::SymbolSet;
use crate::format::common::Split;
use crate::format::{ReadError, ReadFault};
use crate::maze::Size;

/// `seen` are the grids that the lines form by their look, which show the symbols and how they are split.
pub fn of_size<'a>(lines: &TextLines<'a, '_>, seen: &[GridCandidate<'a>], size: Size) -> Candidates<'a> {
    let source = lines.source;
    let model = seen.iter().max_by_key(|grid| grid.found.cells()).ok_or(ReadFault::NoMaze)?;
    let text = cells_text(lines, seen);
    let (width, height) = (size.cols() as usize, size.rows() as usize);
    let split = match model.found.split {
        Split::Packed if !model.found.padded => Split::Squeezed,
        split => split,
    };
    let (mut rows, mut spare) = (Vec::new(), 0);
    if matches!(split, Split::Squeezed | Split::Spaced) {
        (rows, spare) = split.rows(source, text, width);
    } else {
        // Where a space or a comma is significant, a row cannot run over the end of a line.
        let within = source.span(text);
        let overlaps = |span: Range<usize>| span.end > within.start && span.start < within.end;
        for line in lines.iter().filter(|line| overlaps(source.span(line.text))) {
            let cells = line.row.filter(|_| !model.found.padded).map_or(line.text, |row| row.cells);
            let (cut, left) = split.rows(source, cells, width);
            rows.extend(cut);
            spare += left;
        }
    }
    check_count(rows.len() / height)?;
    if spare > 0 || rows.is_empty() || !rows.len().is_multiple_of(height) {
        let cells = rows.len() * width + spare;
        let error = source.error(&text[text.len()..], ReadFault::CellsLeftOver { cells, size });
        return Err(ReadError { remedy: error.fault.remedy(), ..error });
    }
    let grids = rows.chunks(height).map(|rows| FoundGrid::new(rows.to_vec(), width, split));
    Ok(grids.map(|found| GridCandidate::new(source, found, GridFraming::LikeRows, model.symbols)).collect())
}

/// The text from the first row of the `seen` grids to the last, and the lines of their symbols that go on from there.
fn cells_text<'a>(lines: &TextLines<'a, '_>, seen: &[GridCandidate<'a>]) -> &'a str {
    let source = lines.source;
    let (first, last) = (&seen[0], &seen[seen.len() - 1]);
    let text = source.covering(first.found.text(source), last.found.text(source));
    let symbols: SymbolSet = seen.iter().map(|grid| grid.symbols).collect();
    let own = |at| lines.row(at).filter(|row| row.symbols.is_subset(symbols) && !row.has_remark);
    let span = source.span(text);
    let start = lines.partition_point(|line| source.span(line.text).end <= span.start);
    let end = lines.partition_point(|line| source.span(line.text).start < span.end);
    let above = (0..start).rev().map_while(own).last().filter(|_| first.found.header.is_empty());
    let below = (end..).map_while(own).last();
    [above, below].into_iter().flatten().fold(text, |text, row| source.hull(text, row.cells))
}
