//! `5 5 0 1 0 ...`: a size and just that many cells, which begin on the same line.

use crate::format::common::split::Split;
use crate::format::text::find::candidate::{Candidate, Frame, check_count};
use crate::format::text::find::found_grid::Found;
use crate::format::text::find::lines::Lines;
use crate::format::text::find::numbers::Number;
use crate::format::text::find::row::Row;
use crate::format::text::find::vocabulary::TERRAIN_SYMBOLS;
use crate::format::{Field, ReadError};
use crate::maze::Size;

/// Smaller numbers are also what a grid's first cells may be.
const LEAST_PLAIN_SIDE: usize = 4;

/// With fewer after the size, the line is a header.
const LEAST_CELLS_ON_LINE: usize = 3;

pub fn detect<'a>(lines: &Lines<'a, '_>) -> Result<Vec<Candidate<'a>>, ReadError> {
    let mut candidates = Vec::new();
    for at in 0..lines.len() {
        let sizes: [&[Field]; 2] = [&[Field::Rows, Field::Cols], &[Field::Side]];
        candidates.extend(sizes.into_iter().find_map(|fields| grid_at(lines, at, fields)));
        check_count(candidates.len())?;
    }
    Ok(candidates)
}

fn grid_at<'a>(lines: &Lines<'a, '_>, at: usize, fields: &[Field]) -> Option<Candidate<'a>> {
    let (source, vocabulary) = (lines.source, lines.vocabulary);
    let first = lines.row(at).filter(|row| row.split == Split::Spaced)?;
    let mut words = Split::Spaced.cells(first.cells);
    let sides: Vec<Number> = words.by_ref().take(fields.len()).map(Number::of).collect::<Option<_>>()?;
    let (rows, cols) = (sides.first()?.value, sides.last()?.value);
    Size::new(rows, cols).ok().filter(|size| size.cells() >= LEAST_PLAIN_SIDE)?;
    let is_plainly_size = rows.max(cols) >= LEAST_PLAIN_SIDE;
    if !is_plainly_size && lines.len() > 1 {
        return None;
    }
    let start = Row::split_as(source.covering(words.next()?, first.cells), Split::Spaced);
    // The cells that follow have no such number, so no line is gone over for two sizes.
    let known = vocabulary.familiar() | vocabulary.marks;
    let is_cells = |row: &Row| row.is_split_like(Split::Spaced) && row.symbols.is_within(known);
    let is_size_a_cell = first.symbols == start.symbols && lines.len() > 1;
    let others: Vec<Row> = (at + 1..).map_while(|at| lines.row(at).filter(is_cells)).collect();
    let symbols = others.iter().map(|row| row.symbols).chain([start.symbols]).collect();
    if is_size_a_cell || start.width < LEAST_CELLS_ON_LINE || vocabulary.terrain(symbols).len() > TERRAIN_SYMBOLS + 1 {
        return None;
    }
    let body = source.covering(start.cells, others.last().unwrap_or(&start).cells);
    let (cut, spare) = Split::Spaced.rows(source, body, cols);
    let header = fields.iter().zip(&sides).map(|(&field, side)| (field, side.text)).collect();
    (cut.len() == rows && spare == 0).then(|| {
        let found = Found { header, ..Found::new(cut, cols, Split::Spaced) };
        let span = source.covering(first.cells, body);
        Candidate { span, ..Candidate::new(source, found, Frame::SizeHeader, symbols) }
    })
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn the_cells_must_fill_the_size() {
        assert_eq!(in_lines(detect, "2 3 0 1 0 0 0 0"), ["0 1 0/0 0 0"]);
        assert_eq!(in_lines(detect, "A title\n2 4 0 1 0\n0 1 1 0 0\n"), ["0 1 0\n0/1 1 0 0"]);
        assert_eq!(in_lines(detect, "2 4 0 1 0 0 1 1 0\n"), NOTHING);
        assert_eq!(in_lines(detect, "2 3 0 1\n0 0 0 0\n"), NOTHING);
    }
}
