//! The open maze's problem, as a recovery copy has it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::editor::MoveSettings;
use crate::editor::document::{OpenCase, Origin, SurroundingText};
use crate::format::Dialect;
use crate::maze::Maze;
use crate::problem::{
    AnswerForm, AnswerTable, CaseDetails, Reproduction, SampleState, of_samples, parse_problem_unchecked,
};

/// A field may be added with a default, but never renamed or removed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredCase {
    /// The ID and the text of a problem's file.
    problem: Option<[String; 2]>,
    /// The answer that a page's sample shows, and the rules under which that was found.
    answer: Option<AnswerTable>,
    sample_rules: MoveSettings,
    given: CaseDetails,
    pub sample: SampleState,
    around: Option<SurroundingText>,
}

impl StoredCase {
    pub fn of(origin: &Origin) -> Self {
        let Some(OpenCase { problem, details, surrounding, .. }) = &origin.case else {
            return Self { sample: origin.sample, ..Self::default() };
        };
        Self {
            problem: problem.is_stated().then(|| [problem.metadata.id.clone(), problem.metadata.text.clone()]),
            answer: (!problem.is_stated()).then(|| problem.answer.table.clone()),
            sample_rules: problem.rules.into(),
            given: details.clone(),
            sample: origin.sample,
            around: surrounding.as_deref().cloned(),
        }
    }

    pub fn restore(self, maze: &Maze, dialect: &Dialect) -> Option<OpenCase> {
        let problem = if let Some([id, text]) = &self.problem {
            parse_problem_unchecked(id, text).ok()?
        } else {
            let answer = AnswerForm::new(self.answer?, false).ok()?;
            let reproduction = Reproduction { variations: Vec::new(), is_weak: true, answer, samples: Vec::new() };
            of_samples(&maze.with_overrides(self.sample_rules.overrides()), dialect, reproduction)
        };
        Some(OpenCase { surrounding: self.around.map(Arc::new), ..OpenCase::new(problem.into(), self.given) })
    }
}
