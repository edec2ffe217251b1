//! The solver behind Solve, the searches that can be stepped through, and facts about shortest paths.

mod batch;
mod beeline;
mod breach;
mod count;
mod flood;
mod layers;
mod outcome;
mod packed_queue;
pub mod step;
#[cfg(test)]
mod tests;
mod tile;

pub use breach::fewest_walls;
pub use count::{PathCount, cells_on_shortest_paths, count_shortest_paths, forks};
pub use layers::{Distances, nearest};
pub use outcome::{NoPath, Outcome};

use crate::maze::{Maze, Rules};
use crate::progress::{Cancelled, Progress};

/// The path that a queue BFS finds when it tries neighbours in the order of `rules`, move for move.
///
/// That path is the first of the shortest paths when they are sorted by their moves in that order, which lets
/// [`beeline`] and [`flood`] find it without a queue. The flood is slow in long corridors and knows no diagonals, so
/// there [`packed_queue`] takes over. None goes further from the start than the queue BFS does.
pub fn solve(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Outcome, Cancelled> {
    if let Some(end) = maze.end_on_wall() {
        return Ok(Outcome::EndOnWall(end));
    }
    if rules.diagonals {
        return packed_queue::solve::<8>(maze, rules, progress);
    }
    if let Some(path) = beeline::walk(maze, rules) {
        return Ok(Outcome::Path(path));
    }
    match flood::solve(maze, rules.order, progress)? {
        Some(outcome) => Ok(outcome),
        None => packed_queue::solve::<4>(maze, rules, progress),
    }
}
