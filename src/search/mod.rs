//! The solvers behind Solve, the searches that can be stepped through, and facts about best routes.

mod batch;
mod beeline;
mod breach;
mod buckets;
mod count;
mod distances;
mod error;
mod exercise;
mod flood;
mod layers;
mod loops;
mod obstacle;
mod outcome;
mod packed_queue;
mod plain;
mod region;
mod ruled;
mod state_queue;
mod states;
pub mod step;
mod survey;
#[cfg(test)]
mod tests;
mod tile;
mod window_queue;

pub use breach::fewest_walls;
pub use count::{PathCount, cells_on_shortest_paths, count_shortest_paths, forks};
pub use distances::Distances;
pub use error::{SolveError, StateRule, TooManyStates};
pub use exercise::{Exercise, ExerciseSet, Question};
pub use loops::has_loop;
pub use outcome::{NoPath, Obstacle, Outcome};
pub use plain::solve_plain;
pub use region::region;
pub use states::{Plane, StateLabel};
use survey::{Extent, Survey};

use crate::maze::{Maze, Movement, Rules, State};
use crate::progress::Progress;

/// The best route: the least cost, then the fewest steps, then the first start in reading order, then the first by its
/// moves in the order of `rules`. [`survey`] defines it, and the other solvers find the same one sooner.
pub fn solve(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Outcome, SolveError> {
    if maze.is_plain() || maze.end_on_wall().is_some() {
        return Ok(solve_plain(maze, rules, progress)?);
    }
    let movement = Movement::new(maze, rules);
    let rules = movement.rules;
    if maze.is_plain_but_for_costs() && (rules.corner_cutting || !rules.diagonals) {
        if let Some(path) = buckets::solve(maze, rules, progress)? {
            return Ok(Outcome::Path(path));
        }
        let without_costs = solve_plain(maze, rules, progress)?;
        if without_costs.path().is_none() {
            return Ok(without_costs);
        }
    }
    match ruled::best_route(&movement, progress)? {
        Ok(path) => Ok(Outcome::Path(path)),
        Err(reach) => obstacle::explain(&movement, reach, progress),
    }
}

/// What is still to pay from a state on, if a route can be finished from there.
pub fn least_cost_from(movement: &Movement, state: State, progress: &Progress) -> Result<Option<u64>, SolveError> {
    if movement.maze.is_bare() {
        let rest = solve_plain(&Maze { start: state.pos, ..movement.maze.clone() }, movement.rules, progress)?;
        return Ok(rest.path().map(crate::maze::Path::cost));
    }
    Ok(Survey::run(movement, vec![state], Extent::ToFinish, progress)?.best.map(|best| best.cost))
}
