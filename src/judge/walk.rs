//! Following a claimed path across the maze, up to its first bad step.

use super::check::Fault;
use crate::maze::{Dir, Maze, Notation, Pos, Rules, Spot};
use crate::words::{counted, grouped};

pub fn label(spot: Spot, notation: Notation) -> String {
    let [first, second] = notation.printed(spot);
    format!("({first}, {second})")
}

pub fn spots_of_moves(start: Pos, moves: impl Iterator<Item = Dir>) -> impl Iterator<Item = Spot> {
    let rest = moves.scan(start.spot(), |at, dir| {
        *at = [at[0] + i64::from(dir.delta().0), at[1] + i64::from(dir.delta().1)];
        Some(*at)
    });
    std::iter::once(start.spot()).chain(rest)
}

#[derive(Debug, Clone, Copy)]
pub struct BadStep {
    pub fault: Fault,
    /// Step 0 is the first cell.
    pub step: usize,
    from: Spot,
    to: Spot,
}

/// The number of steps, if they are all legal and lead from the start to the goal.
pub fn walk(maze: &Maze, rules: Rules, spots: impl Iterator<Item = Spot>) -> Result<usize, BadStep> {
    let (mut from, mut steps, mut goal_step) = (maze.start, 0, None);
    for (step, to) in spots.enumerate() {
        let bad = |fault| BadStep { fault, step, from: from.spot(), to };
        if step == 0 && to != maze.start.spot() {
            return Err(bad(Fault::WrongStart));
        }
        let pos = Notation::default().pos(to, maze.size()).ok_or(bad(Fault::OffGrid))?;
        match Dir::between(from, pos) {
            None if step > 0 => return Err(bad(Fault::Jump)),
            Some(dir) if dir.is_diagonal() && !rules.diagonals => return Err(bad(Fault::Diagonal)),
            _ if maze.walls.get(pos) => return Err(bad(Fault::IntoWall)),
            Some(dir) if rules.cuts_corner(&maze.walls, from, dir) => return Err(bad(Fault::CutsCorner)),
            _ => (from, steps) = (pos, step),
        }
        goal_step = goal_step.or((pos == maze.goal).then_some(step));
    }
    let (from, to) = (from.spot(), from.spot());
    match goal_step {
        _ if to == maze.goal.spot() => Ok(steps),
        Some(step) => Err(BadStep { fault: Fault::Overshoots, step: step + 1, from, to }),
        None => Err(BadStep { fault: Fault::StopsShort, step: steps, from, to }),
    }
}

impl BadStep {
    pub fn describe(&self, maze: &Maze, notation: Notation) -> String {
        let [from, to, start, goal] =
            [self.from, self.to, maze.start.spot(), maze.goal.spot()].map(|at| label(at, notation));
        let step = grouped(self.step);
        match self.fault {
            Fault::WrongStart => format!("the path starts at {to}, but the start is {start}"),
            Fault::OffGrid => format!("step {step} goes from {from} to {to}, off the {} grid", maze.size()),
            Fault::Jump if self.from == self.to => format!("step {step} does not move: {to} is given twice"),
            Fault::Jump => format!("step {step} jumps from {from} to {to}, which is not a neighbour"),
            Fault::Diagonal => format!("step {step} is a diagonal, from {from} to {to}; --neighbors 8 allows those"),
            Fault::IntoWall if self.step == 0 => format!("the start {to} is on a wall"),
            Fault::IntoWall => format!("step {step} goes from {from} into a wall at {to}"),
            Fault::CutsCorner => format!("step {step} cuts the corner of a wall, from {from} to {to}"),
            Fault::Overshoots => format!("step {step} goes on past the goal {goal}, and the path ends at {to}"),
            _ => format!("the path stops short at {to} after {}, but the goal is {goal}", counted(self.step, "step")),
        }
    }
}
