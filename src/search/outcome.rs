//! What solving gives: a path, or why there is none.

use crate::maze::{End, Grid, Maze, Notation, Path};

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Path(Path),
    EndOnWall(End),
    /// There is no path; these are the cells that the start does reach.
    CutOff(Grid),
}

impl Outcome {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            _ => None,
        }
    }

    pub fn why_no_path(&self, maze: &Maze, notation: Notation) -> Option<String> {
        match *self {
            Self::Path(_) => None,
            Self::EndOnWall(end) => Some(format!("the {} {} is on a wall", end.name(), notation.label(maze.end(end)))),
            Self::CutOff(_) => Some("walls cut the goal off from the start".into()),
        }
    }
}
