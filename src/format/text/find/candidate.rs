//! What a detector offers: a grid, the text that it takes up, and the evidence that it is a maze.

use super::found_grid::FoundGrid;
use super::symbol_set::SymbolSet;
use crate::format::common::SourceText;
use crate::format::{ReadError, ReadFault, SkipReason};

const MAX_MAZES: usize = 100_000;

/// What a detector returns.
pub type Candidates<'a> = Result<Vec<GridCandidate<'a>>, ReadError>;

pub struct GridCandidate<'a> {
    pub found: FoundGrid<'a>,
    /// The rows with their header, labels or brackets.
    pub span: &'a str,
    pub frame: GridFraming,
    pub symbols: SymbolSet,
    /// What an array is assigned to, in small letters and without digits.
    pub name: Option<String>,
    /// The grid's name or heading says that it is a maze, or the input.
    pub is_announced: bool,
    /// The grid is in the input of a sample on a problem's page.
    pub is_in_sample: bool,
    /// The reason to think that the grid is not a maze, if there is one.
    pub aside: Option<SkipReason>,
}

/// What shows where a grid begins and ends, from the least telling to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GridFraming {
    LikeRows,
    /// Similar rows, in which spaces or empty cells are floor.
    Blanks,
    SizeHeader,
    Labels,
    Posts,
    Code,
    MapHeader,
}

impl<'a> GridCandidate<'a> {
    pub fn new(source: SourceText<'a>, found: FoundGrid<'a>, frame: GridFraming, symbols: SymbolSet) -> Self {
        let span = found.text(source);
        Self { found, span, frame, symbols, name: None, is_announced: false, is_in_sample: false, aside: None }
    }
}

pub fn check_count(grids: usize) -> Result<(), ReadError> {
    if grids > MAX_MAZES { Err(ReadFault::TooManyMazes { max: MAX_MAZES }.into()) } else { Ok(()) }
}
