//! Following a claimed path across the maze, up to its first bad step.

use super::{BadStep, StepFault};
use crate::maze::{Dir, Maze, Notation, Pos, Rules, Spot};

pub fn spots_of_moves(start: Pos, moves: impl Iterator<Item = Dir>) -> impl Iterator<Item = Spot> {
    let rest = moves.scan(start.spot(), |at, dir| {
        *at = [at[0] + i64::from(dir.delta().0), at[1] + i64::from(dir.delta().1)];
        Some(*at)
    });
    std::iter::once(start.spot()).chain(rest)
}

/// The number of steps, if they are all legal and lead from the start to the goal.
pub fn walk(maze: &Maze, rules: Rules, spots: impl Iterator<Item = Spot>) -> Result<usize, BadStep> {
    let mut from = maze.start;
    let mut steps = 0;
    let mut goal_step = None;
    for (step, to) in spots.enumerate() {
        let bad = |fault| BadStep { fault, step, from: from.spot(), to };
        if step == 0 && to != maze.start.spot() {
            return Err(bad(StepFault::WrongStart));
        }
        let pos = Notation::default().pos(to, maze.size()).ok_or(bad(StepFault::OffGrid { size: maze.size() }))?;
        match Dir::between(from, pos) {
            None if step > 0 => return Err(bad(StepFault::Jump)),
            Some(dir) if dir.is_diagonal() && !rules.diagonals => return Err(bad(StepFault::Diagonal)),
            _ if maze.walls.get(pos) => return Err(bad(StepFault::IntoWall)),
            Some(dir) if rules.cuts_corner(&maze.walls, from, dir) => return Err(bad(StepFault::CutsCorner)),
            _ => (from, steps) = (pos, step),
        }
        goal_step = goal_step.or((pos == maze.goal).then_some(step));
    }
    let (from, to) = (from.spot(), from.spot());
    match goal_step {
        _ if to == maze.goal.spot() => Ok(steps),
        Some(step) => Err(BadStep { fault: StepFault::Overshoots { goal: maze.goal }, step: step + 1, from, to }),
        None => Err(BadStep { fault: StepFault::StopsShort { goal: maze.goal }, step: steps, from, to }),
    }
}
