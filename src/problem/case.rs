//! One case of an input: a maze, and what the input says besides.

use serde::{Deserialize, Serialize};

use crate::maze::{End, Maze};

/// What a route may cost, if it is to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Budget {
    Below(u64),
    AtMost(u64),
}

impl Budget {
    pub fn allows(self, cost: u64) -> bool {
        match self {
            Self::Below(bound) => cost < bound,
            Self::AtMost(bound) => cost <= bound,
        }
    }

    pub fn number(self) -> u64 {
        let (Self::Below(number) | Self::AtMost(number)) = self;
        number
    }
}

/// Recovery copies store this, so a field may be added with a default but never renamed or removed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Given {
    /// Which case of its input this is, counted from 0.
    pub index: usize,
    pub budget: Option<Budget>,
    /// A maze always has both ends. Where the input has none, this is the row and column of the one that stands in.
    pub(super) stand_ins: [Option<[u32; 2]>; 2],
    /// The text before each field and after the last, as it was read. Empty for a case that was not read.
    pub(super) gaps: Vec<String>,
    pub(super) has_crlf: bool,
}

impl Given {
    pub fn of_case(index: usize) -> Self {
        Self { index, ..Self::default() }
    }

    /// For another case that is to be spaced and named as `model` was.
    pub fn spelt_like(self, model: &Self) -> Self {
        Self { gaps: model.gaps.clone(), ..self }
    }

    /// For the case as an input of its own, in the problem's usual spacing.
    pub(super) fn alone(&self) -> Self {
        Self { budget: self.budget, stand_ins: self.stand_ins, ..Self::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    pub maze: Maze,
    pub given: Given,
}

impl Case {
    pub fn new(maze: Maze, index: usize) -> Self {
        Self { maze, given: Given::of_case(index) }
    }

    /// The input then has none of that end.
    pub fn leave_out(&mut self, end: End) {
        self.maze.remove_further(end);
        self.given.stand_ins[end as usize] = Some([self.maze.end(end).row, self.maze.end(end).col]);
    }

    /// Whether the input has no such end, and the user has not placed one since.
    pub fn lacks(&self, end: End) -> bool {
        let pos = self.maze.end(end);
        self.given.stand_ins[end as usize] == Some([pos.row, pos.col]) && self.maze.ends(end).len() == 1
    }
}
