//! The open maze as one case of a problem, and what the judge prints for it.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::Encoding;
use crate::maze::Maze;
use crate::problem::{
    Answer, Case, CaseDetails, InvalidInput, NoAnswer, Problem, Violation, check_fit, read_input, right_answer,
    violation_of_limits, write_case, write_input,
};
use crate::progress::{Cancelled, Progress};
use crate::search::{SolveError, TooManyStates};

/// All that the judge's output depends on besides the maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenCase {
    /// The problem that was chosen, or the one that a page's sample shows.
    pub problem: Arc<Problem>,
    pub details: CaseDetails,
    pub surrounding: Option<Arc<SurroundingText>>,
    /// Whether the output covers all of the input's cases, and not only the open one.
    pub is_for_all: bool,
}

pub struct ExpectedOutput {
    pub text: Result<String, NoOutput>,
    /// Why there is no answer, when `text` is what the judge prints for no path.
    pub no_answer: Option<NoAnswer>,
    pub violation: Option<Violation>,
}

/// Why it is not known what the judge prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoOutput {
    InvalidInput(InvalidInput),
    /// The maze has no path, and the output for that is unknown: the problem promises a path, or no sample shows it.
    NoWords {
        why: NoAnswer,
        is_promised: bool,
    },
    TooManyStates(TooManyStates),
}

impl OpenCase {
    pub fn new(problem: Arc<Problem>, details: CaseDetails) -> Self {
        Self { problem, details, surrounding: None, is_for_all: false }
    }

    /// The problem, if a file states it. Only a stated problem reads and writes its input; otherwise a dialect does.
    pub fn stated_problem(&self) -> Option<&Arc<Problem>> {
        Some(&self.problem).filter(|problem| problem.is_stated())
    }

    /// A judge has no output for a maze that its input could not hold.
    pub fn check_fit(&self, case: &Case) -> Result<(), InvalidInput> {
        self.stated_problem().map_or(Ok(()), |problem| check_fit(problem, case))
    }

    pub fn cases_in_input(&self) -> usize {
        self.surrounding.as_ref().map_or(1, |around| around.cases.len())
    }

    /// The whole input, with `maze` in place of the open case. It is `None` unless the problem is stated.
    pub fn input_text(&self, maze: &Maze) -> Option<Result<String, InvalidInput>> {
        let (problem, case) = (self.stated_problem()?, self.case(maze));
        Some(match self.surrounding.as_deref() {
            Some(SurroundingText { before, after, .. }) => {
                write_case(problem, &case).map(|own| format!("{before}{own}{after}"))
            }
            None => write_input(problem, &[case]),
        })
    }

    /// Every case of the input that the open case is in. It is `None` if that input has only one case.
    pub fn all_cases(&self, maze: &Maze, progress: &Progress) -> Option<Vec<Case>> {
        let around = self.surrounding.as_ref().filter(|around| around.cases.len() > 1)?;
        let input = read_input(self.stated_problem()?, &self.input_text(maze)?.ok()?, progress).ok()?;
        Some(input.cases.get(around.cases.clone())?.to_vec())
    }

    pub fn case(&self, maze: &Maze) -> Case {
        Case::with(maze.clone(), self.details.clone())
    }

    pub fn output(&self, maze: &Maze, progress: &Progress) -> Result<ExpectedOutput, Cancelled> {
        let (case, none) = (self.case(maze), |why| ExpectedOutput { text: Err(why), no_answer: None, violation: None });
        if let Err(reason) = self.check_fit(&case) {
            return Ok(none(NoOutput::InvalidInput(reason)));
        }
        let output = SolveError::split(self.compute_output(&case, progress))?;
        Ok(output.unwrap_or_else(|error| none(NoOutput::TooManyStates(error))))
    }

    fn compute_output(&self, case: &Case, progress: &Progress) -> Result<ExpectedOutput, SolveError> {
        let text_of = |answer: Answer| match answer {
            Answer { text: None, outcome: Err(why) } => Err(self.no_words(why)),
            Answer { text, .. } => Ok(text.unwrap_or_default()),
        };
        let answer_to = |case| right_answer(&self.problem.answer, case, progress);
        let own = answer_to(case)?;
        let no_answer = own.outcome.as_ref().err().copied();
        let all = self.is_for_all.then(|| self.all_cases(&case.maze, progress)).flatten();
        let answers = match &all {
            Some(all) => all.iter().map(answer_to).collect::<Result<_, _>>()?,
            None => vec![own],
        };
        let violation =
            self.stated_problem().map(|problem| violation_of_limits(problem, case, progress)).transpose()?;
        Ok(ExpectedOutput {
            text: answers.into_iter().map(text_of).collect(),
            no_answer,
            violation: violation.flatten(),
        })
    }

    pub fn no_words(&self, why: NoAnswer) -> NoOutput {
        NoOutput::NoWords { why, is_promised: self.problem.is_stated() }
    }
}

/// The rest of the text that a problem read its case from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurroundingText {
    pub before: String,
    pub after: String,
    pub encoding: Encoding,
    /// The index of the open case among all the cases of the text.
    pub index: usize,
    /// The cases that are in the same input as the open one. A page may have several inputs.
    pub cases: Range<usize>,
}
