//! Lines that have the look of a row, but are too little to be offered as a maze.

use std::ops::Range;

use crate::format::common::Split;
use crate::format::text::find::{GridCandidate, SymbolSet, TextLines};

/// Fewer cells than this are as likely a number or a bullet.
const MIN_CELLS: usize = 3;

/// `own` are the candidate's lines and the numbers above them. A text that has nothing else is never a scrap.
pub fn is_too_small(candidate: &GridCandidate, own: Range<usize>, lines: &TextLines) -> bool {
    let (found, symbols, vocabulary) = (&candidate.found, candidate.symbols, lines.vocabulary);
    let is_familiar = symbols.intersects(vocabulary.familiar());
    if own.len() == lines.len() || !found.header.is_empty() {
        false
    } else if found.cells() < MIN_CELLS {
        true
    } else if found.rows.len() == 1 {
        let is_rule = found.split == Split::Packed && symbols.len() == 1 && !symbols.intersects(SymbolSet::DIGITS);
        is_rule || found.padded || !is_familiar || !vocabulary.unfamiliar(symbols).is_empty()
    } else {
        !is_familiar && symbols.len() == 1
    }
}
