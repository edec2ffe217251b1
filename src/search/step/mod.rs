//! Searches written to be read, and to be stepped through.
//!
//! A search runs once and leaves a [`Log`] of what it put in its queue and when it took it out. The state at any
//! step is read off that log, so stepping back or scrubbing replays nothing and stores no copies.

mod algorithm;
mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod explain;
mod log;
mod table;
#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, MarkTime};
pub use bfs::MAX_DUPLICATES;
pub use explain::{Explanation, Refusal, Taking};
pub use log::{Log, Moment, Queued, SearchEnd, Stage};

use crate::maze::{Maze, Rules, Size};
use crate::progress::{Cancelled, Progress};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TooLargeToStep(pub Size);

/// A maze that is small enough to log a search of.
#[derive(Clone, Copy)]
pub struct Steppable<'a>(&'a Maze);

impl<'a> Steppable<'a> {
    pub const MOST_CELLS: usize = 1 << 22;

    pub fn new(maze: &'a Maze) -> Result<Self, TooLargeToStep> {
        if maze.size().cells() <= Self::MOST_CELLS { Ok(Self(maze)) } else { Err(TooLargeToStep(maze.size())) }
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
