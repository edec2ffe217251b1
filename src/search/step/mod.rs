//! Searches written to be read, and to be stepped through.
//!
//! A search runs once and leaves a [`Log`] of what it put in its queue and when it took it out. The state at any
//! step is read off that log, so stepping back or scrubbing replays nothing and stores no copies.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod explain;
mod log;
mod table;
#[cfg(test)]
mod tests;

pub use log::{Log, Moment, Queued, SearchEnd, Stage};
use serde::{Deserialize, Serialize};

use crate::maze::{Maze, Rules, Size};
use crate::progress::{Cancelled, Progress};

/// Marking too late is stopped after this many repeated entries, because they can double with every layer.
pub const MAX_DUPLICATES: usize = 100_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Bfs,
    Dfs,
    Astar,
    Bidirectional,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Bfs, Self::Dfs, Self::Astar, Self::Bidirectional];

    pub fn name(self) -> &'static str {
        ["BFS", "DFS", "A*", "Bidirectional"][self as usize]
    }

    /// What holds the cells that wait.
    pub fn container(self) -> &'static str {
        if self == Self::Dfs { "stack" } else { "queue" }
    }
}

/// When BFS marks a cell as seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MarkTime {
    /// When it is added to the queue, which is right
    #[default]
    Enqueue,
    /// When it is taken from the queue, the classic mistake
    Dequeue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0} is too large to step through; the limit is 4,194,304 cells (2048 x 2048)")]
pub struct TooLarge(Size);

/// A maze that is small enough to log a search of.
#[derive(Clone, Copy)]
pub struct Steppable<'a>(&'a Maze);

impl<'a> Steppable<'a> {
    pub const MOST_CELLS: usize = 1 << 22;

    pub fn new(maze: &'a Maze) -> Result<Self, TooLarge> {
        if maze.size().cells() <= Self::MOST_CELLS { Ok(Self(maze)) } else { Err(TooLarge(maze.size())) }
    }

    pub fn run(
        self,
        algorithm: Algorithm,
        mark: MarkTime,
        rules: Rules,
        progress: &Progress,
    ) -> Result<Log, Cancelled> {
        let mut log = Log::new(self.0.clone(), rules, algorithm);
        if self.0.walls.get(self.0.start) {
            return Ok(log);
        }
        log.ending = match algorithm {
            Algorithm::Bfs => bfs::search(self.0, rules, mark, &mut log, progress),
            Algorithm::Dfs => dfs::search(self.0, rules, &mut log, progress),
            Algorithm::Astar => astar::search(self.0, rules, &mut log, progress),
            Algorithm::Bidirectional => bidirectional::search(self.0, rules, &mut log, progress),
        }?;
        Ok(log)
    }
}
