//! What solving gives: a path, or why there is none.

use crate::maze::{End, Grid, KeySet, Letter, Maze, Path, Pos, Size, State};

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Path(Path),
    EndOnWall(End),
    /// There is no path; these are the cells that the start does reach.
    Unreachable(Grid),
    /// A rule is the reason that there is no path. The grid has the cells that the start does reach.
    BlockedByRule(Obstacle, Grid),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoPath {
    EndOnWall(End, Pos),
    Unreachable,
    BlockedByRule(Obstacle),
}

/// The rule without which there would be a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// Walls alone keep the start from the border.
    Enclosed,
    Fire,
    TurnLimit(u32),
    WallLimit(u32),
    DoorWithoutKey(Letter),
    DoorWithKeyOutOfReach(Letter),
    /// Each key can be reached, but not in an order that opens the way.
    Doors,
    KeyOutOfReach(Letter),
    /// Each key can be reached, but no route takes them all.
    AllKeys,
    Slide,
    ForcedPortals,
    Moves,
    /// No one rule is the cause.
    SeveralRules,
}

/// The cells and the keys that a search reached without finding a route.
pub(super) struct Reached {
    pub cells: Grid,
    pub keys: KeySet,
}

impl Reached {
    pub fn of(size: Size, states: impl Iterator<Item = State>) -> Self {
        let mut reach = Self { cells: Grid::new(size), keys: KeySet::default() };
        for state in states {
            reach.cells.set(state.pos, true);
            reach.keys = reach.keys.union(state.keys);
        }
        reach
    }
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
            Self::Unreachable(_) => Err(NoPath::Unreachable),
            &Self::BlockedByRule(obstacle, _) => Err(NoPath::BlockedByRule(obstacle)),
        }
    }
}
