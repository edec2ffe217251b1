//! The shortest path on a plain maze: the one that a queue BFS finds when it tries neighbours in order, move for move.
//!
//! That path is the first of the shortest paths when they are sorted by their moves, which lets [`greedy_walk`] and
//! [`flood`] find it without a queue. The flood is slow in long corridors and knows no diagonals, so there
//! [`packed_queue`] and [`window_queue`] take over. None goes further from the start than the queue BFS does.

use super::layers::Layers;
use super::{flood, greedy_walk, packed_queue, window_queue};
use crate::maze::{Aim, End, Maze, Rules};
use crate::progress::{Cancelled, Progress};
use crate::search::{Obstacle, Outcome};

/// Ignores all of the maze's rules except its neighbours and its ends.
pub fn solve_plain(maze: &Maze, progress: &Progress) -> Result<Outcome, Cancelled> {
    let rules = maze.rules;
    if let Some(end) = maze.end_on_wall() {
        Ok(Outcome::EndOnWall(end))
    } else if maze.items.is_blank() && maze.rules.aim == Aim::Goal {
        between_two_cells(maze, rules, progress)
    } else {
        among_several_ends(maze, rules, progress)
    }
}

fn between_two_cells(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Outcome, Cancelled> {
    if let Some(path) = greedy_walk::walk(maze, rules) {
        return Ok(Outcome::Path(path));
    } else if rules.has_diagonals() {
        return window_queue::solve(maze, rules, progress);
    }
    match flood::solve(maze, rules.order, progress)? {
        Some(outcome) => Ok(outcome),
        None => packed_queue::solve(maze, rules.order, progress),
    }
}

/// The best route ends on the first finish in the queue, and begins on the first start that is nearest to that.
fn among_several_ends(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Outcome, Cancelled> {
    let layers = Layers::to_finish(maze, rules, progress)?;
    let Some(&goal) = layers.finishes.first() else {
        let reached = layers.reached();
        let is_enclosed = maze.rules.aim != Aim::Goal;
        return Ok(if is_enclosed {
            Outcome::BlockedByRule(Obstacle::Enclosed, reached)
        } else {
            Outcome::Unreachable(reached)
        });
    };
    drop(layers);
    let mut start = maze.start;
    if maze.ends(End::Start).len() > 1 {
        let from_goal = Maze::new(maze.walls.clone(), goal, goal);
        Layers::explore(&from_goal, rules, progress, |layer| {
            let nearest = layer.iter().copied().filter(|&pos| maze.is_end(End::Start, pos)).min();
            nearest.inspect(|&nearest| start = nearest).is_some()
        })?;
    }
    between_two_cells(&Maze::new(maze.walls.clone(), start, goal), rules, progress)
}
