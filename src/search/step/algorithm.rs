//! Which search is stepped through.

use serde::{Deserialize, Serialize};

use crate::maze::{Maze, Pos, Rules};
use crate::named::Named;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Bfs,
    Dfs,
    Astar,
    Bidirectional,
}

impl Named for Algorithm {
    const ALL: &[Self] = &[Self::Bfs, Self::Dfs, Self::Astar, Self::Bidirectional];

    fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Astar => "astar",
            Self::Bidirectional => "bidirectional",
        }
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

/// What A* sorts by: the estimated length of the whole path, and on a tie the part of it that is left.
pub fn astar_priority(maze: &Maze, rules: Rules, pos: Pos, depth: u32) -> (u32, u32) {
    let rows = pos.row.abs_diff(maze.goal.row);
    let cols = pos.col.abs_diff(maze.goal.col);
    let left = if rules.diagonals { rows.max(cols) } else { rows + cols };
    (depth + left, left)
}
