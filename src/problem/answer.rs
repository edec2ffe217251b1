//! The judge's output for a case.

use super::answer_form::{AnswerForm, Asked, Axis, Slot};
use super::case::{Budget, Case};
use super::template::Piece;
use crate::format::has_long_moves;
use crate::maze::{End, Move, Path, Pos, Rules};
use crate::progress::Progress;
use crate::search::{Distances, NoPath, SolveError, solve};

/// Why a case gets the words for no path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoAnswer {
    NoPath(NoPath),
    OverBudget {
        cost: u64,
        budget: Budget,
    },
    /// The greatest distance is asked for, and this cell has none.
    Unreached(Pos),
    NoEnd(End),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    /// With its last line end. `None` where there is no answer, and the problem has no words for that.
    pub text: Option<String>,
    /// The best route, if the answer is about one.
    pub outcome: Result<Option<Path>, NoAnswer>,
}

/// What the placeholders of an answer are filled from.
#[derive(Clone, Copy)]
pub(super) enum Facts<'a> {
    Route(&'a Path),
    /// With no start there are none.
    Distances(Option<&'a Distances>),
    Nothing,
}

impl Facts<'_> {
    fn distance(self, pos: Pos) -> Option<u64> {
        if let Self::Distances(distances) = self { distances?.get(pos) } else { None }
    }
}

impl AnswerForm {
    pub fn work_out(&self, case: &Case, rules: Rules, progress: &Progress) -> Result<Answer, SolveError> {
        let maze = &case.maze;
        let found = |facts| Some(self.spell(&self.found, case, facts, rules));
        let none = |why| Answer { text: self.words_for_none(case, rules), outcome: Err(why) };
        if self.is_about_every_cell() {
            let distances = (!case.lacks(End::Start)).then(|| Distances::measure(maze, rules, progress)).transpose()?;
            let facts = Facts::Distances(distances.as_ref());
            let is_unreached = |&pos: &Pos| !maze.walls.get(pos) && facts.distance(pos).is_none();
            let needs_all = self.asks(Asked::Greatest) && self.none.is_some();
            return Ok(match needs_all.then(|| maze.size().area().cells().find(is_unreached)).flatten() {
                Some(pos) => none(NoAnswer::Unreached(pos)),
                None => Answer { text: found(facts), outcome: Ok(None) },
            });
        }
        if let Some(end) = End::BOTH.into_iter().find(|&end| case.lacks(end)) {
            return Ok(none(NoAnswer::NoEnd(end)));
        }
        let outcome = solve(maze, rules, progress)?;
        Ok(match (outcome.path_or_reason(maze), case.given.budget) {
            (Err(reason), _) => none(NoAnswer::NoPath(reason)),
            (Ok(path), Some(budget)) if !budget.allows(path.cost()) => {
                none(NoAnswer::OverBudget { cost: path.cost(), budget })
            }
            (Ok(path), _) => Answer { text: found(Facts::Route(path)), outcome: Ok(Some(path.clone())) },
        })
    }

    pub(super) fn words_for_none(&self, case: &Case, rules: Rules) -> Option<String> {
        self.none.as_ref().map(|none| self.spell(none, case, Facts::Nothing, rules))
    }

    pub(super) fn spell(&self, template: &[Piece<Slot>], case: &Case, facts: Facts, rules: Rules) -> String {
        let mut text = String::new();
        for piece in template {
            match (piece, facts) {
                (Piece::Text(words), _) => text.push_str(words),
                (Piece::Field(Slot { asked: Asked::Path, .. }), Facts::Route(path)) => {
                    self.spell_cells(path, &mut text);
                }
                (Piece::Field(Slot { asked: Asked::Moves, .. }), Facts::Route(path)) => {
                    self.spell_moves(path, self.between_moves(has_long_moves(&case.maze, rules)), &mut text);
                }
                (Piece::Field(Slot { asked: Asked::Distances, .. }), _) => self.spell_distances(case, facts, &mut text),
                (&Piece::Field(Slot { asked, plus }), _) => {
                    text.push_str(&(i128::from(number(asked, case, facts)) + i128::from(plus)).to_string());
                }
            }
        }
        text + "\n"
    }

    fn spell_cells(&self, path: &Path, text: &mut String) {
        let (base, mut digits) = (self.notation().base(), itoa::Buffer::new());
        for (index, pos) in path.cells().enumerate() {
            text.push_str(if index > 0 { self.between_cells() } else { "" });
            for piece in &self.cell {
                text.push_str(match piece {
                    Piece::Text(words) => words,
                    Piece::Field(Axis::Row) => digits.format(pos.row + base),
                    Piece::Field(Axis::Col) => digits.format(pos.col + base),
                });
            }
        }
    }

    fn spell_moves(&self, path: &Path, between: &str, text: &mut String) {
        for (index, made) in path.moves().enumerate() {
            text.push_str(if index > 0 { between } else { "" });
            match made {
                Move::Go(dir) => text.push_str(self.direction(dir)),
                Move::Jump(to) => text.push_str(&self.notation().label(to).replace(' ', "")),
            }
        }
    }

    fn spell_distances(&self, case: &Case, facts: Facts, text: &mut String) {
        let between = self.table.between.as_deref().unwrap_or(" ");
        let [open, between_cells, between_rows, close] =
            if self.is_json { ["[[", ",", "],[", "]]"] } else { ["", between, "\n", ""] };
        let unreached = self.table.unreached.as_deref().unwrap_or("-1");
        let mut digits = itoa::Buffer::new();
        text.push_str(open);
        for pos in case.maze.size().area().cells() {
            if pos != Pos::ORIGIN {
                text.push_str(if pos.col == 0 { between_rows } else { between_cells });
            }
            text.push_str(match facts.distance(pos) {
                Some(distance) => digits.format(distance),
                None if case.maze.walls.get(pos) => self.table.wall.as_deref().unwrap_or(unreached),
                None => unreached,
            });
        }
        text.push_str(close);
    }
}

fn number(asked: Asked, case: &Case, facts: Facts) -> u64 {
    let distances = || case.maze.size().area().cells().filter_map(|pos| facts.distance(pos));
    match (asked, facts) {
        (Asked::Steps, Facts::Route(path)) => path.steps() as u64,
        (Asked::Cells, Facts::Route(path)) => path.steps() as u64 + 1,
        (Asked::Cost, Facts::Route(path)) => path.cost(),
        (Asked::CostWithStart, Facts::Route(path)) => path.cost() + u64::from(case.maze.costs.get(path.start()).0),
        (Asked::Case, _) => case.given.index as u64 + 1,
        (Asked::Reached, _) => distances().count() as u64,
        _ => distances().max().unwrap_or(0),
    }
}
