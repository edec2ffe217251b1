//! Which search is stepped through.

use serde::{Deserialize, Serialize};

use crate::named::Named;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Bfs,
    Dfs,
    Astar,
    Bidirectional,
    Dijkstra,
    ZeroOne,
    Greedy,
}

impl Named for Algorithm {
    const ALL: &[Self] =
        &[Self::Bfs, Self::Dfs, Self::Astar, Self::Bidirectional, Self::Dijkstra, Self::ZeroOne, Self::Greedy];

    fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Astar => "astar",
            Self::Bidirectional => "bidirectional",
            Self::Dijkstra => "dijkstra",
            Self::ZeroOne => "0-1-bfs",
            Self::Greedy => "greedy",
        }
    }
}

impl Algorithm {
    pub fn has_priorities(self) -> bool {
        self.has_heuristic() || self == Self::Dijkstra
    }

    pub fn has_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    /// Whether the algorithm's distances add up costs. The others count steps.
    pub fn uses_costs(self) -> bool {
        matches!(self, Self::Astar | Self::Dijkstra | Self::ZeroOne)
    }
}

/// When BFS marks a cell as seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum MarkTime {
    /// When it is added to the queue, which is right
    #[default]
    Enqueue,
    /// When it is taken from the queue, the classic mistake
    Dequeue,
}

impl Named for MarkTime {
    const ALL: &[Self] = &[Self::Enqueue, Self::Dequeue];

    fn name(self) -> &'static str {
        match self {
            Self::Enqueue => "enqueue",
            Self::Dequeue => "dequeue",
        }
    }
}

/// How A* and the greedy search guess what is left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Heuristic {
    /// The moves that it would take with no walls. With four neighbours, that is the Manhattan distance.
    #[default]
    Grid,
    Straight,
    Zero,
    /// Three times the `Grid` estimate. It is the only heuristic that can be too high.
    Triple,
}

impl Named for Heuristic {
    const ALL: &[Self] = &[Self::Grid, Self::Straight, Self::Zero, Self::Triple];

    fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Straight => "straight",
            Self::Zero => "zero",
            Self::Triple => "triple",
        }
    }
}

/// An algorithm, with the choices that some have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub mark: MarkTime,
    pub heuristic: Heuristic,
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }
}

impl Method {
    pub fn marks_late(self) -> bool {
        self.algorithm == Algorithm::Bfs && self.mark == MarkTime::Dequeue
    }

    pub fn overestimates(self) -> bool {
        self.algorithm == Algorithm::Astar && self.heuristic == Heuristic::Triple
    }

    /// Whether its route has the least cost on every maze.
    pub fn is_optimal(self) -> bool {
        matches!(self.algorithm, Algorithm::Astar | Algorithm::Dijkstra) && !self.overestimates()
    }
}
