//! Cases as the input of a problem.

use super::case::{Budget, Case};
use super::error::Unfit;
use super::input_form::Field;
use super::model::Problem;
use crate::format::CellContents;
use crate::maze::{DirSet, End, Maze, Pos, Rules};

/// A whole input, with its count of cases or its closing zeros.
pub fn write_input(problem: &Problem, cases: &[Case]) -> Result<String, Unfit> {
    let texts: Vec<String> = cases.iter().map(|case| write_case(problem, case)).collect::<Result<_, _>>()?;
    Ok(problem.input.join_cases(&texts))
}

/// One case, spaced and named as it was read, with no line end after it.
pub fn write_case(problem: &Problem, case: &Case) -> Result<String, Unfit> {
    check_fit(problem, case)?;
    problem.input.write_case(&case.given.gaps, |field| value(problem, field, case))
}

/// The problem's rules, with the numbers that its input gives taken from `own`.
pub fn rules_with_numbers_of(problem: &Problem, own: Rules) -> Rules {
    let mut rules = problem.special;
    for field in problem.input.fields() {
        match field {
            Field::BreakWalls => rules.break_walls = own.break_walls.or(Some(0)),
            Field::WallCost => rules.wall_cost = own.wall_cost.or(Some(1)),
            Field::MaxTurns => rules.max_turns = own.max_turns.or(Some(0)),
            Field::TurnCost => rules.turn_cost = own.turn_cost,
            _ => {}
        }
    }
    rules
}

/// Why the maze is not an input of this problem, if it is not.
pub fn check_fit(problem: &Problem, case: &Case) -> Result<(), Unfit> {
    let maze = &case.maze;
    check_shape(problem, maze)?;
    let contents = contents_of(problem, case);
    let has_symbol = |&pos: &Pos| problem.legend.symbol(contents(pos)).is_some();
    maze.size().area().cells().find(|pos| !has_symbol(pos)).map_or(Ok(()), |pos| Err(Unfit::NoSymbol(pos)))
}

fn check_shape(problem: &Problem, maze: &Maze) -> Result<(), Unfit> {
    let size = maze.size();
    let spelt_out = |rules: Rules| Rules { moves: rules.moves.or(Some(DirSet::FOUR)), ..rules }.saved();
    if spelt_out(maze.special) != spelt_out(rules_with_numbers_of(problem, maze.special)) {
        return Err(Unfit::OtherRules);
    } else if problem.input.has(Field::Side) && size.rows() != size.cols() {
        return Err(Unfit::NotSquare(size));
    }
    for &end in problem.ends().iter().filter(|&&end| problem.legend.mark(end).is_none()) {
        if maze.ends(end).len() > 1 {
            return Err(Unfit::SeveralEnds(end));
        } else if !problem.input.places(end) && maze.end(end) != problem.input.fixed_end(end, size) {
            return Err(Unfit::EndOffCorner(end));
        }
    }
    Ok(())
}

fn contents_of(problem: &Problem, case: &Case) -> impl Fn(Pos) -> CellContents {
    let is_marked = End::BOTH.map(|end| problem.legend.mark(end).is_some() && !case.lacks(end));
    move |pos| CellContents::at(&case.maze, pos, is_marked)
}

fn value(problem: &Problem, field: Field, case: &Case) -> Result<String, Unfit> {
    let (maze, special) = (&case.maze, case.maze.special);
    let number: u64 = match field {
        Field::Grid => {
            let (contents, newline) = (contents_of(problem, case), if case.given.has_crlf { "\r\n" } else { "\n" });
            let symbol = |pos| problem.legend.symbol(contents(pos));
            return problem.input.write_grid(maze.size(), newline, symbol).map_err(Unfit::NoSymbol);
        }
        Field::Rows | Field::Side => maze.size().rows().into(),
        Field::Cols => maze.size().cols().into(),
        Field::ColsPlusOne => (maze.size().cols() + 1).into(),
        Field::Row(end) => (maze.end(end).row + problem.input.base).into(),
        Field::Col(end) => (maze.end(end).col + problem.input.base).into(),
        Field::BreakWalls => special.break_walls.unwrap_or(0).into(),
        Field::WallCost => special.wall_cost.unwrap_or(1).into(),
        Field::MaxTurns => special.max_turns.unwrap_or(0).into(),
        Field::TurnCost => special.turn_cost.into(),
        Field::Below | Field::AtMost => case.given.budget.ok_or(Unfit::OtherRules)?.number(),
        Field::Unused | Field::Layers | Field::Unknown { .. } => 1,
    };
    Ok(number.to_string())
}

/// A maze that was not read as its input, under its rules.
pub fn adopt(problem: &Problem, maze: &Maze) -> Case {
    let mut case = Case::new(Maze { special: rules_with_numbers_of(problem, maze.special), ..maze.clone() }, 0);
    case.given.budget = budget_of(problem, maze.size().cells() as u64);
    if !problem.has_goal() {
        case.maze.remove_further(End::Goal);
    }
    case
}

/// That number as the input's limit on a route's cost, if the input has one.
pub fn budget_of(problem: &Problem, number: u64) -> Option<Budget> {
    problem.input.fields().find_map(|field| match field {
        Field::Below => Some(Budget::Below(number)),
        Field::AtMost => Some(Budget::AtMost(number)),
        _ => None,
    })
}
