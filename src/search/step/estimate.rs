//! How far a cell is from the finish at the least, for the searches that look ahead.

use crate::maze::{Aim, Area, Cost, Movement, Pos};

/// With more goals, the distance is to the rectangle around them all, which is quicker to work out.
const MOST_GOALS: usize = 32;

pub struct Estimate {
    finishes: Vec<Area>,
    /// The most that a single step covers: along one axis, and along both together.
    reach: [u32; 2],
    least_step_cost: u64,
}

impl Estimate {
    pub fn new(movement: &Movement) -> Self {
        let (maze, whole) = (&movement.maze, movement.maze.size().area());
        let finishes = match maze.special.aim {
            Aim::Goal => {
                let goals: Vec<Area> = maze.finishes().map(|pos| Area::between(pos, pos)).collect();
                let around_all = || goals.iter().fold(goals[0], |all, goal| all.including(goal.first));
                match goals.len() {
                    0 => vec![Area::between(maze.goal, maze.goal)],
                    1..=MOST_GOALS => goals,
                    _ => vec![around_all()],
                }
            }
            Aim::Border | Aim::AnyBorder => {
                let others = [Pos::new(0, whole.last.col), Pos::new(whole.last.row, 0)];
                others
                    .iter()
                    .flat_map(|&other| [whole.first, whole.last].map(|corner| Area::between(corner, other)))
                    .collect()
            }
            Aim::LastKey => vec![whole],
        };
        let spans = || movement.dirs().iter().map(|dir| [dir.delta().0.unsigned_abs(), dir.delta().1.unsigned_abs()]);
        let reach = [spans().map(|[rows, cols]| rows.max(cols)).max(), spans().map(|[rows, cols]| rows + cols).max()];
        Self { finishes, reach: reach.map(|most| most.unwrap_or(1)), least_step_cost: least_step_cost(movement) }
    }

    /// As if there were no walls and no portals.
    pub fn steps(&self, pos: Pos) -> u64 {
        let to = |area: &Area| {
            let rows = pos.row.abs_diff(pos.row.clamp(area.first.row, area.last.row));
            let cols = pos.col.abs_diff(pos.col.clamp(area.first.col, area.last.col));
            rows.max(cols).div_ceil(self.reach[0]).max((rows + cols).div_ceil(self.reach[1]))
        };
        self.finishes.iter().map(to).min().unwrap_or(0).into()
    }

    /// Never more than the true cost.
    pub fn cost(&self, pos: Pos) -> u64 {
        self.steps(pos) * self.least_step_cost
    }
}

fn least_step_cost(movement: &Movement) -> u64 {
    let maze = &movement.maze;
    // A portal can make any distance next to nothing.
    if !movement.inventory.portals.is_empty() {
        return 0;
    }
    let floor = maze.size().area().cells().filter(|&pos| !maze.walls.get(pos));
    let charges = floor.map(|pos| maze.special.charge(maze.costs.get(pos)));
    let least = if maze.costs.is_blank() { Some(maze.special.charge(Cost::FLOOR)) } else { charges.min() };
    let wall = maze.special.breaks_walls().then(|| maze.special.wall_cost.unwrap_or(1).into());
    least.into_iter().chain(wall).min().unwrap_or(0)
}
