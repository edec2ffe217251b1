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
    /// Whether its distances add up costs, where the others count steps.
    pub fn minds_costs(self) -> bool {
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
