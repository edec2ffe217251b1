//! `5 5 0 1 0 ...`: a size and just that many cells, which begin on the same line.

use crate::format::HeaderField;
use crate::format::common::Split;
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, NumberToken, TERRAIN_SYMBOLS, TextLines, TextRow, check_count,
};
use crate::maze::Size;

/// Smaller numbers are also what a grid's first cells may be.
const MIN_PLAIN_SIDE: usize = 4;

/// With fewer cells after the size, the line is a header.
const MIN_CELLS_ON_LINE: usize = 3;

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let mut candidates = Vec::new();
    for at in 0..lines.len() {
        let sizes: [&[HeaderField]; 2] = [&[HeaderField::Rows, HeaderField::Cols], &[HeaderField::Side]];
        candidates.extend(sizes.into_iter().find_map(|fields| grid_at(lines, at, fields)));
        check_count(candidates.len())?;
    }
    Ok(candidates)
}

fn grid_at<'a>(lines: &TextLines<'a, '_>, at: usize, fields: &[HeaderField]) -> Option<GridCandidate<'a>> {
    let (source, vocabulary) = (lines.source, lines.vocabulary);
    let first = lines.row(at).filter(|row| row.split == Split::Spaced)?;
    let mut words = Split::Spaced.cells(first.cells);
    let sides: Vec<NumberToken> = words.by_ref().take(fields.len()).map(NumberToken::of).collect::<Option<_>>()?;
    let (rows, cols) = (sides.first()?.value, sides.last()?.value);
    Size::new(rows, cols).ok().filter(|size| size.cells() >= MIN_PLAIN_SIDE)?;
    let is_plainly_size = rows.max(cols) >= MIN_PLAIN_SIDE;
    if !is_plainly_size && lines.len() > 1 {
        return None;
    }
    let start = TextRow::split_as(source.covering(words.next()?, first.cells), Split::Spaced);
    // The cells that follow have no such number, so no line is gone over for two sizes.
    let known = vocabulary.familiar() | vocabulary.marks;
    let is_cells = |row: &TextRow| row.is_split_like(Split::Spaced) && row.symbols.is_subset(known);
    let is_size_a_cell = first.symbols == start.symbols && lines.len() > 1;
    let others: Vec<TextRow> = (at + 1..).map_while(|at| lines.row(at).filter(is_cells)).collect();
    let symbols = others.iter().map(|row| row.symbols).chain([start.symbols]).collect();
    if is_size_a_cell || start.width < MIN_CELLS_ON_LINE || vocabulary.terrain(symbols).len() > TERRAIN_SYMBOLS + 1 {
        return None;
    }
    let body = source.covering(start.cells, others.last().unwrap_or(&start).cells);
    let (cut, spare) = Split::Spaced.rows(source, body, cols);
    let header = fields.iter().zip(&sides).map(|(&field, side)| (field, side.text)).collect();
    (cut.len() == rows && spare == 0).then(|| {
        let found = FoundGrid { header, ..FoundGrid::new(cut, cols, Split::Spaced) };
        let span = source.covering(first.cells, body);
        GridCandidate { span, ..GridCandidate::new(source, found, GridFraming::SizeHeader, symbols) }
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
