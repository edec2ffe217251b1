//! Whether the spaces in some rows are floor, or only stand between the cells.

use super::row::TextRow;
use super::symbol_set::SymbolSet;
use super::vocabulary::Vocabulary;
use crate::format::common::{Split, is_blank};

/// `drawn` are the rows as characters, and `as_written` the same rows as each would be split alone.
pub fn spaces_are_floor<'a>(
    drawn: &[TextRow],
    as_written: impl Iterator<Item = TextRow<'a>>,
    vocabulary: &Vocabulary,
) -> bool {
    let symbols: SymbolSet = drawn.iter().map(|row| row.symbols).collect();
    let terrain = vocabulary.terrain(symbols);
    let gapped = drawn.iter().filter(|row| row.symbols.intersects(SymbolSet::SPACE)).count();
    let packed: Vec<TextRow> = as_written.filter(|row| row.split == Split::Packed && row.width > 1).collect();
    if drawn.is_empty() || SymbolSet::ascii("01").is_subset(symbols) {
        false
    } else if terrain.len() > 1 || terrain.intersects(vocabulary.floors) {
        // With another symbol that could be floor, one space is a slip, and spaces in every gap are separators.
        let is_common = gapped > 1 && gapped * 4 > drawn.len();
        is_common && packed.len() > 1 && packed.iter().any(has_stretch_of_wall)
    } else if gapped == 0 {
        // Digits and letters have a floor of their own kind, which this maze happens to lack.
        let is_ragged = drawn.iter().any(|row| row.width != drawn[0].width || row.cells.starts_with(is_blank));
        terrain.intersects(vocabulary.walls - SymbolSet::DIGITS) || is_ragged && !symbols.intersects(SymbolSet::DIGITS)
    } else {
        !packed.is_empty() || !is_evenly_spaced(drawn)
    }
}

fn has_stretch_of_wall(row: &TextRow) -> bool {
    let next = row.cells.chars().skip(1);
    row.cells.chars().zip(next).any(|(c, next)| c == next && !is_blank(c))
}

fn is_evenly_spaced(rows: &[TextRow]) -> bool {
    let shape = |row: &TextRow| (row.width, row.cells.len() - row.cells.trim_start().len());
    rows.iter().all(|row| shape(row) == shape(&rows[0]) && !row.cells.trim_start().contains("  "))
}
