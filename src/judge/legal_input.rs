//! Seeded mazes that a problem's judge could have as input.
//!
//! A seed gives the same maze for good, so any change to the order in which random numbers are drawn is a break.

use super::furnish::{furnish, random_floor};
use crate::generate::{Generator, Random, Recipe, keep_one_shortest_path, open_a_path};
use crate::maze::{Area, Grid, Maze, Pos, Size};
use crate::problem::{Bounds, Breach, Case, Field, Limit, NoAnswer, Problem, Promise, Unfit};
use crate::progress::{Cancelled, Progress};
use crate::search::{Distances, SolveError, TooManyStates};

/// Small enough to read, and oblong so that rows and columns cannot be mixed up unseen.
const USUAL_SIZE: [u64; 2] = [8, 12];
/// Draws go on until one has a path, or until they come to about this many cells...
const CELLS_TO_DRAW: usize = 1 << 22;
/// ...but there are never fewer or more than this.
const DRAWS: std::ops::RangeInclusive<usize> = 4..=400;

/// Why no legal input was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NotMade {
    Breaks(Breach),
    NoRoom,
    Unfit(Unfit),
    TooManyStates(TooManyStates),
}

/// Scattered walls, at a size within the problem's limits.
pub fn usual_recipe(problem: &Problem, seed: u64) -> Recipe {
    let within = |limit, number: u64| {
        problem.limits.bounds(limit).map_or(number, |Bounds(least, most)| number.clamp(least, most))
    };
    let mut rows = within(Limit::Rows, USUAL_SIZE[0]).max(1);
    let mut cols = within(Limit::Cols, USUAL_SIZE[1]).max(1);
    if problem.is_square() {
        rows = within(Limit::Cols, rows);
        cols = rows;
    }
    if within(Limit::Cells, rows.saturating_mul(cols)) != rows.saturating_mul(cols) {
        let cells = within(Limit::Cells, rows.saturating_mul(cols));
        rows = within(Limit::Rows, cells.isqrt()).max(1);
        cols = if problem.is_square() { rows } else { within(Limit::Cols, cells / rows) };
    }
    let side = |number: u64| number.try_into().unwrap_or(u32::MAX);
    Recipe::new(Generator::Random, Size::clamped(side(rows), side(cols)), seed)
}

/// The recipe gives the walls, and the problem the rest. A maze with a path is preferred.
pub fn legal_case(problem: &Problem, recipe: Recipe, progress: &Progress) -> Result<Result<Case, NotMade>, Cancelled> {
    let size = recipe.size;
    let sides =
        [(Limit::Rows, size.rows().into()), (Limit::Cols, size.cols().into()), (Limit::Cells, size.cells() as u64)];
    if let Some(breach) = sides.into_iter().find_map(|(limit, number)| problem.limits.breach_by(limit, number)) {
        return Ok(Err(NotMade::Breaks(breach)));
    } else if problem.is_square() && size.rows() != size.cols() {
        return Ok(Err(NotMade::Breaks(Breach::Broken(Promise::Square))));
    }
    let mut maker = Maker { problem, recipe, random: Random::new(recipe.seed), progress };
    Ok(SolveError::split(maker.best_draw())?.unwrap_or_else(|error| Err(NotMade::TooManyStates(error))))
}

struct Maker<'a> {
    problem: &'a Problem,
    recipe: Recipe,
    random: Random,
    progress: &'a Progress,
}

impl Maker<'_> {
    fn best_draw(&mut self) -> Result<Result<Case, NotMade>, SolveError> {
        let problem = self.problem;
        let mut best = Err(NotMade::Breaks(Breach::NoAnswer));
        for _ in 0..(CELLS_TO_DRAW / self.recipe.size.cells()).clamp(*DRAWS.start(), *DRAWS.end()) {
            let case = self.draw()?;
            let fault = match problem.check_fit(&case) {
                Ok(()) => problem.breach_of_limits(&case, self.progress)?.map(NotMade::Breaks),
                Err(_) if case.maze.start == case.maze.goal => Some(NotMade::NoRoom),
                Err(unfit) => Some(NotMade::Unfit(unfit)),
            };
            if let Some(fault) = fault {
                best = best.or(Err(fault));
                continue;
            }
            let answer = problem.answer.work_out(&case, problem.rules, self.progress)?;
            if answer.outcome.is_ok() {
                return Ok(Ok(case));
            } else if answer.text.is_some() && best.is_err() {
                best = Ok(case);
            }
        }
        Ok(best)
    }

    fn draw(&mut self) -> Result<Case, SolveError> {
        let problem = self.problem;
        let mut maze = Maze::corner_to_corner(self.walls()?);
        self.place_ends(&mut maze);
        if problem.has_goal() && !self.has_outer_wall() && !problem.special.breaks_walls() {
            open_a_path(&mut maze, problem.rules, self.progress)?;
        }
        maze.special = problem.special;
        self.draw_numbers(&mut maze);
        furnish(&mut maze, problem, &mut self.random);
        if problem.limits.promise(Promise::OnePath) && maze.is_plain() && problem.legend.has_walls() {
            keep_one_shortest_path(&mut maze, problem.special.over(problem.rules), self.progress)?;
        }
        let mut case = Case::new(maze.normalised(), 0);
        let size = case.maze.size();
        case.given.budget = problem.budget_of(self.number(Limit::Budget, 2 * u64::from(size.rows() + size.cols())));
        self.wall_up_unreached(&mut case)?;
        problem.place_idle_goal(&mut case.maze, self.progress)?;
        Ok(case)
    }

    fn has_outer_wall(&self) -> bool {
        [Promise::OuterWall, Promise::GoalInOuterWall].into_iter().any(|promise| self.problem.limits.promise(promise))
    }

    fn walls(&mut self) -> Result<Grid, Cancelled> {
        let size = self.recipe.size;
        let recipe = Recipe { seed: self.random.below(1 << 32) as u64, has_terrain: false, ..self.recipe };
        if !self.problem.legend.has_walls() {
            return Ok(Grid::new(size));
        } else if !self.has_outer_wall() || size.rows().min(size.cols()) < 3 {
            return Ok(recipe.generate(self.progress)?.walls);
        }
        let inside =
            Recipe { size: Size::clamped(size.rows() - 2, size.cols() - 2), ..recipe }.generate(self.progress)?;
        let mut walls = Grid::new(size);
        walls.fill(size.area(), true);
        walls.copy_from(&inside.walls, inside.size().area(), Pos::new(1, 1));
        Ok(walls)
    }

    fn place_ends(&mut self, maze: &mut Maze) {
        for &end in self.problem.ends().iter().filter(|&&end| self.problem.states(end)) {
            let pos = random_floor(maze, &mut self.random).unwrap_or(maze.end(end));
            maze.set_end(end, pos);
        }
        if self.problem.limits.promise(Promise::GoalInOuterWall) {
            let border: Vec<Pos> = maze.size().area().border().collect();
            maze.goal = border[self.random.below(border.len())];
            maze.walls.set(maze.goal, false);
        }
    }

    /// Those that the input gives. Small ones, which are the ones that matter on a small maze.
    fn draw_numbers(&mut self, maze: &mut Maze) {
        let special = &mut maze.special;
        for field in self.problem.input.fields() {
            match field {
                Field::BreakWalls => special.break_walls = Some(self.number(Limit::BreakWalls, 2) as u32),
                Field::WallCost => special.wall_cost = Some(self.number(Limit::WallCost, 8) as u16),
                Field::MaxTurns => special.max_turns = Some(self.number(Limit::MaxTurns, 5) as u32),
                Field::TurnCost => special.turn_cost = self.number(Limit::TurnCost, 4) as u16,
                _ => {}
            }
        }
    }

    /// At most `spread` above the least that is allowed.
    fn number(&mut self, limit: Limit, spread: u64) -> u64 {
        let Bounds(least, most) = self.problem.limits.bounds(limit).unwrap_or(Bounds(1, u64::MAX));
        least + self.random.below(spread.min(most - least) as usize + 1) as u64
    }

    /// Where every cell must be reached, scattered walls would nearly always shut one in.
    fn wall_up_unreached(&self, case: &mut Case) -> Result<(), SolveError> {
        let Self { problem, progress, .. } = *self;
        if problem.answer.is_about_every_cell()
            && problem.legend.has_walls()
            && let Err(NoAnswer::Unreached(_)) = problem.answer.work_out(case, problem.rules, progress)?.outcome
        {
            let distances = Distances::measure(&case.maze, problem.rules, progress)?;
            case.maze.edit_cells(|cells| {
                for pos in cells.size().area().cells().filter(|&pos| distances.get(pos).is_none()) {
                    cells.clear(Area::between(pos, pos));
                    cells.walls.set(pos, true);
                }
            });
        }
        Ok(())
    }
}
