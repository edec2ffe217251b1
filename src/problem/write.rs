//! Cases as the input of a problem.

use super::case::{Budget, Case};
use super::error::Unfit;
use super::input_form::Field;
use super::model::Problem;
use crate::format::CellContents;
use crate::maze::{DirSet, End, Maze, Pos, SpecialRules};

impl Problem {
    /// A whole input, with its count of cases or its closing zeros.
    pub fn write(&self, cases: &[Case]) -> Result<String, Unfit> {
        let texts: Vec<String> = cases.iter().map(|case| self.write_case(case)).collect::<Result<_, _>>()?;
        Ok(self.input.join_cases(&texts))
    }

    /// One case, spaced and named as it was read, with no line end after it.
    pub fn write_case(&self, case: &Case) -> Result<String, Unfit> {
        self.check_fit(case)?;
        self.input.write_case(&case.given.gaps, |field| self.value(field, case))
    }

    /// The problem's rules, with the numbers that its input gives taken from `own`.
    pub fn rules_with_numbers_of(&self, own: SpecialRules) -> SpecialRules {
        let mut rules = self.special;
        for field in self.input.fields() {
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
    pub fn check_fit(&self, case: &Case) -> Result<(), Unfit> {
        let maze = &case.maze;
        self.check_shape(maze)?;
        let contents = self.contents_of(case);
        let has_symbol = |&pos: &Pos| self.legend.symbol(contents(pos)).is_some();
        maze.size().area().cells().find(|pos| !has_symbol(pos)).map_or(Ok(()), |pos| Err(Unfit::NoSymbol(pos)))
    }

    fn check_shape(&self, maze: &Maze) -> Result<(), Unfit> {
        let size = maze.size();
        let spelt_out = |rules: SpecialRules| SpecialRules { moves: rules.moves.or(Some(DirSet::FOUR)), ..rules };
        if spelt_out(maze.special) != spelt_out(self.rules_with_numbers_of(maze.special)) {
            return Err(Unfit::OtherRules);
        } else if self.input.has(Field::Side) && size.rows() != size.cols() {
            return Err(Unfit::NotSquare(size));
        }
        for &end in self.ends().iter().filter(|&&end| self.legend.mark(end).is_none()) {
            if maze.ends(end).len() > 1 {
                return Err(Unfit::SeveralEnds(end));
            } else if !self.input.places(end) && maze.end(end) != self.input.fixed_end(end, size) {
                return Err(Unfit::EndOffCorner(end));
            }
        }
        Ok(())
    }

    fn contents_of(&self, case: &Case) -> impl Fn(Pos) -> CellContents {
        let is_marked = End::BOTH.map(|end| self.legend.mark(end).is_some() && !case.lacks(end));
        move |pos| CellContents::at(&case.maze, pos, is_marked)
    }

    fn value(&self, field: Field, case: &Case) -> Result<String, Unfit> {
        let (maze, special) = (&case.maze, case.maze.special);
        let number: u64 = match field {
            Field::Grid => {
                let (contents, newline) = (self.contents_of(case), if case.given.has_crlf { "\r\n" } else { "\n" });
                let symbol = |pos| self.legend.symbol(contents(pos));
                return self.input.write_grid(maze.size(), newline, symbol).map_err(Unfit::NoSymbol);
            }
            Field::Rows | Field::Side => maze.size().rows().into(),
            Field::Cols => maze.size().cols().into(),
            Field::ColsPlusOne => (maze.size().cols() + 1).into(),
            Field::Row(end) => (maze.end(end).row + self.input.base).into(),
            Field::Col(end) => (maze.end(end).col + self.input.base).into(),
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
    pub fn adopt(&self, maze: &Maze) -> Case {
        let mut case = Case::new(Maze { special: self.rules_with_numbers_of(maze.special), ..maze.clone() }, 0);
        case.given.budget = self.budget_of(maze.size().cells() as u64);
        if !self.has_goal() {
            case.maze.remove_further(End::Goal);
        }
        case
    }

    /// That number as the input's limit on a route's cost, if the input has one.
    pub fn budget_of(&self, number: u64) -> Option<Budget> {
        self.input.fields().find_map(|field| match field {
            Field::Below => Some(Budget::Below(number)),
            Field::AtMost => Some(Budget::AtMost(number)),
            _ => None,
        })
    }
}
