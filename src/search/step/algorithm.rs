//! Which search is stepped through.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    #[default]
    Bfs,
    Dfs,
    Astar,
    Bidirectional,
    Dijkstra,
    #[strum(serialize = "0-1-bfs")]
    ZeroOne,
    Greedy,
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MarkTime {
    /// When it is added to the queue, which is right
    #[default]
    Enqueue,
    /// When it is taken from the queue, the classic mistake
    Dequeue,
}

/// How A* and the greedy search guess what is left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Heuristic {
    /// The moves that it would take with no walls. With four neighbours, that is the Manhattan distance.
    #[default]
    Grid,
    Straight,
    Zero,
    /// Three times the `Grid` estimate. It is the only heuristic that can be too high.
    Triple,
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
