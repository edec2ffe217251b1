//! What a move starts from, and what comes of it.

use crate::maze::{Dir, KeySet, Letter, Pos};

/// All that decides how a route may go on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    pub pos: Pos,
    pub keys: KeySet,
    /// The steps that have gone into a wall.
    pub broken: u32,
    /// Only where turns count.
    pub facing: Option<Dir>,
    pub turns: u32,
    /// The moves so far, which is how far the fire has spread.
    pub steps: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Go(Dir),
    /// From a portal to another of its letter.
    Jump(Pos),
}

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    pub to: State,
    pub cost: u64,
    /// The forced portal that it went into.
    pub via: Option<Pos>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blocked {
    /// Not a move of this maze.
    NoSuchMove,
    OffGrid,
    Wall,
    /// Between two rooms.
    ThinWall,
    Corner,
    NoBreaksLeft {
        most: u32,
    },
    NoTurnsLeft {
        most: u32,
    },
    Locked(Letter),
    /// The fire is at this cell after so many steps.
    Fire {
        at: Pos,
        since: u32,
    },
}
