//! What an edit of the whole maze, or of a selection, gives.

use crate::maze::{Area, Maze, SizeError};

#[derive(Debug, Clone)]
pub struct Edited {
    pub maze: Maze,
    pub selection: Option<Area>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditError {
    Size(SizeError),
    /// A selection that is turned would reach off the grid.
    NoRoomToTurn,
}

impl From<SizeError> for EditError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
