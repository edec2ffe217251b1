//! The user's own rules, which hold for any maze: the order in which directions are tried, and 4 or 8 neighbours.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Blocked, Dir, Grid, Pos};

/// The four straight directions, each once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Order([Dir; 4]);

impl Order {
    /// All 24, alphabetically.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256_usize).filter_map(|code| Self::new([6, 4, 2, 0].map(|shift| Dir::STRAIGHT[code >> shift & 3])))
    }

    fn new(dirs: [Dir; 4]) -> Option<Self> {
        Dir::STRAIGHT.iter().all(|dir| dirs.contains(dir)).then_some(Self(dirs))
    }

    pub fn dirs(self) -> [Dir; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Dir::STRAIGHT)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|dir| f.write_str(dir.letters()))
    }
}

/// Its text shows only inside serde's own message about a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected each of D, L, R and U once")]
pub struct InvalidOrder;

impl FromStr for Order {
    type Err = InvalidOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or(InvalidOrder)
    }
}

impl TryFrom<String> for Order {
    type Error = InvalidOrder;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Order> for String {
    fn from(order: Order) -> Self {
        order.to_string()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub order: Order,
    /// Eight neighbours instead of four.
    pub diagonals: bool,
    /// Whether a diagonal may pass a wall on either side.
    pub corner_cutting: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { order: Order::default(), diagonals: false, corner_cutting: true }
    }
}

impl Rules {
    /// The directions in the order in which they are tried.
    pub fn dirs(self) -> impl DoubleEndedIterator<Item = Dir> {
        let diagonals = if self.diagonals { &Dir::NEIGHBOURS[4..] } else { &[] };
        self.order.0.into_iter().chain(diagonals.iter().copied())
    }

    /// Whether a move that stays on the grid is forbidden by a wall beside it.
    #[inline]
    pub(super) fn cuts_corner(self, walls: &Grid, from: Pos, dir: Dir) -> bool {
        let (rows, cols) = dir.delta();
        !self.corner_cutting && dir.is_diagonal() && (walls.get(from.moved(rows, 0)) || walls.get(from.moved(0, cols)))
    }

    /// Where a step leads among walls alone. [`super::Movement`] builds every other rule on this.
    #[inline]
    pub(super) fn try_step(self, walls: &Grid, from: Pos, dir: Dir) -> Result<Pos, Blocked> {
        let to = from.step(dir);
        if !walls.size().contains(to) {
            Err(Blocked::OffGrid)
        } else if walls.get(to) {
            Err(Blocked::Wall)
        } else if self.cuts_corner(walls, from, dir) {
            Err(Blocked::Corner)
        } else {
            Ok(to)
        }
    }

    /// For a plain maze.
    #[inline]
    pub fn step(self, walls: &Grid, from: Pos, dir: Dir) -> Option<Pos> {
        self.try_step(walls, from, dir).ok()
    }

    pub fn neighbours(self, walls: &Grid, from: Pos) -> impl Iterator<Item = (Dir, Pos)> {
        self.dirs().filter_map(move |dir| Some((dir, self.step(walls, from, dir)?)))
    }
}
