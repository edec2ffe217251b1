//! A problem, once its file has been read.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::answer_form::{AnswerForm, AnswerTable, Asked};
use super::input_form::{Cases, Field, InputForm};
use super::legend::Legend;
use super::limits::{Limits, Promise};
use crate::maze::{Aim, End, Maze, Notation, Pos, Rules, SpecialRules};
use crate::named::Named;
use crate::progress::{Cancelled, Progress};
use crate::search::{Distances, SolveError};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translation {
    pub title: Option<String>,
    pub about: Option<String>,
}

/// What a judge calls, where a solution is not a whole program.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub name: String,
    /// The judge supplies the usual headers and imports.
    #[serde(default, rename = "imports")]
    pub has_imports: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// Its file's name, without the extension.
    pub id: String,
    pub title: String,
    pub about: String,
    /// By the tag of their language, such as `zh-CN`.
    pub translations: BTreeMap<String, Translation>,
    /// What else a page may call it.
    pub names: Vec<String>,
    pub input: InputForm,
    /// Between its cases, when they are written.
    pub has_blank_lines: bool,
    pub function: Option<Function>,
    pub legend: Legend,
    pub special: SpecialRules,
    /// They take the place of the user's own.
    pub rules: Rules,
    pub answer: AnswerForm,
    pub limits: Limits,
    /// Its input and its output.
    pub sample: Option<[String; 2]>,
    /// The file itself.
    pub text: String,
}

impl Problem {
    /// Whether a maze's goal plays a part.
    pub fn has_goal(&self) -> bool {
        let is_given = self.input.places(End::Goal) || self.legend.mark(End::Goal).is_some();
        self.special.aim == Aim::Goal && (is_given || !self.answer.is_about_every_cell())
    }

    pub fn is_square(&self) -> bool {
        self.input.has(Field::Side) || self.limits.promise(Promise::Square)
    }

    pub fn has_several_cases(&self) -> bool {
        self.input.cases != Cases::One
    }

    /// Whether its input shows a grid's size, by numbers or by brackets.
    pub fn shows_size(&self) -> bool {
        self.input.grid.is_json() || self.input.has(Field::Rows) || self.input.has(Field::Side)
    }

    /// The same, but for one placeholder of its answer. `None` if it has no `from`.
    pub fn asking(&self, from: Asked, to: Asked) -> Option<Self> {
        let [from, to] = [from, to].map(|asked| format!("{{{}}}", asked.name()));
        let table = &self.answer.table;
        let table = table
            .found
            .contains(&from)
            .then(|| AnswerTable { found: table.found.replace(&from, &to), ..table.clone() })?;
        Some(Self { answer: AnswerForm::new(table, self.answer.is_json()).ok()?, sample: None, ..self.clone() })
    }

    /// How its output, or else its input, counts cells. `None` if neither has coordinates.
    pub fn notation(&self) -> Option<Notation> {
        if self.answer.asks(Asked::Path) {
            return Some(self.answer.notation());
        }
        let first = self.input.fields().find(|field| matches!(field, Field::Row(_) | Field::Col(_)))?;
        Some(Notation { from_one: self.input.base == 1, column_first: matches!(first, Field::Col(_)) })
    }

    /// The ends that play a part.
    pub fn ends(&self) -> &'static [End] {
        if self.has_goal() { &End::BOTH } else { &[End::Start] }
    }

    /// Whether its input says where this end is. If not, that is in its corner.
    pub fn states(&self, end: End) -> bool {
        self.input.places(end) || self.legend.mark(end).is_some()
    }

    /// A goal that plays no part goes on the furthest cell, so that the path shown is the longest.
    pub fn place_idle_goal(&self, maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
        if !self.has_goal()
            && self.answer.is_about_every_cell()
            && let Ok(distances) = SolveError::split(Distances::measure(maze, self.rules, progress))?
        {
            let is_furthest = |&pos: &Pos| distances.get(pos) == Some(distances.furthest);
            maze.goal = maze.size().area().cells().find(is_furthest).unwrap_or(maze.goal);
        }
        Ok(())
    }
}
