//! The result of an edit of the whole maze or of a selection.

use crate::maze::{Area, Maze, SizeError};

#[derive(Debug, Clone)]
pub struct Edited {
    pub maze: Maze,
    pub selection: Option<Area>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditError {
    Size(SizeError),
    /// The rotated selection would not fit on the grid.
    NoRoomToRotate,
}

impl From<SizeError> for EditError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
