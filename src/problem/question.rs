//! What is asked about a maze, where that is more than its shortest path.

use std::sync::Arc;

use super::answer::Answer;
use super::answer_form::AnswerForm;
use super::case::Case;
use super::error::Unfit;
use super::model::Problem;
use crate::maze::Rules;
use crate::progress::Progress;
use crate::search::SolveError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    Problem(Arc<Problem>),
    /// Only the words of the answer are known, from the sample on a page.
    Sample(Arc<AnswerForm>),
}

impl Question {
    pub fn form(&self) -> &AnswerForm {
        match self {
            Self::Problem(problem) => &problem.answer,
            Self::Sample(form) => form,
        }
    }

    pub fn problem(&self) -> Option<&Arc<Problem>> {
        if let Self::Problem(problem) = self { Some(problem) } else { None }
    }

    /// A problem's take the place of the user's `own`.
    pub fn rules(&self, own: Rules) -> Rules {
        self.problem().map_or(own, |problem| problem.rules)
    }

    /// A judge has no output for a maze that its input could not hold.
    pub fn admit(&self, case: &Case) -> Result<(), Unfit> {
        self.problem().map_or(Ok(()), |problem| problem.check_fit(case))
    }

    pub fn answer(&self, case: &Case, own: Rules, progress: &Progress) -> Result<Answer, SolveError> {
        self.form().work_out(case, self.rules(own), progress)
    }
}
