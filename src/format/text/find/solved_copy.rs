//! Whether one grid is another with a path drawn in.

use super::candidate::GridCandidate;
use super::found_grid::FoundGrid;
use super::symbol_set::SymbolSet;
use super::vocabulary::{MARKS, TERRAIN_SYMBOLS, Vocabulary};

/// The grids have the same size. A path is cells of a new symbol, and all else is as it was but for the marks.
pub fn is_solved_copy(original: &GridCandidate, copy: &GridCandidate, vocabulary: &Vocabulary) -> bool {
    let known = original.symbols;
    let has_wall_and_floor = (known - vocabulary.marks).len() >= TERRAIN_SYMBOLS;
    // `2` is a common symbol for a path, as well as a mark.
    let path = copy.symbols - known - (vocabulary.marks - SymbolSet::DIGITS);
    if !has_wall_and_floor || path.is_empty() {
        return false;
    }
    let (mut drawn, mut drawn_over) = (0, SymbolSet::NONE);
    for (was, is) in symbols(&original.found).zip(symbols(&copy.found)).filter(|(was, is)| was != is) {
        if is.intersects(path) {
            drawn += 1;
            drawn_over |= was - vocabulary.marks;
        } else if !(was | is).intersects(vocabulary.marks) {
            return false;
        }
    }
    let min = if path.intersects(vocabulary.marks) { MARKS + 1 } else { 2 };
    drawn >= min && drawn_over.len() == 1
}

fn symbols<'a>(found: &'a FoundGrid) -> impl Iterator<Item = SymbolSet> + 'a {
    let cells = |row: &&'a str| found.split.cells(row).chain(std::iter::repeat("")).take(found.width);
    found.rows.iter().flat_map(cells).map(|cell| SymbolSet::of(&found.split.symbol(cell)))
}
