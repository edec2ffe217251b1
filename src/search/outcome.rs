//! What solving gives: a path, or why there is none.

use crate::maze::{End, Grid, Maze, Path, Pos};

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Path(Path),
    EndOnWall(End),
    /// There is no path; these are the cells that the start does reach.
    CutOff(Grid),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoPath {
    EndOnWall(End, Pos),
    CutOff,
}

impl Outcome {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            _ => None,
        }
    }

    /// The path through `maze`, or why it has none.
    pub fn path_or_reason(&self, maze: &Maze) -> Result<&Path, NoPath> {
        match self {
            Self::Path(path) => Ok(path),
            &Self::EndOnWall(end) => Err(NoPath::EndOnWall(end, maze.end(end))),
            Self::CutOff(_) => Err(NoPath::CutOff),
        }
    }
}
