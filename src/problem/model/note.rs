//! What is worth saying about an input and its problem.

use std::sync::Arc;

use super::answer_form::AnswerForm;
use super::constraints::Violation;
use super::problem::Problem;
use super::provenance::Variation;
use crate::maze::End;

/// The texts in a note are excerpts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProblemNote {
    /// The sample's output is reproduced with no problem given. That `is_weak` if it is a single number or word.
    Reproduced {
        variations: Vec<Variation>,
        answer: Box<AnswerForm>,
        is_weak: bool,
    },
    /// No variation reproduces the sample. `steps` are Mazelens's own for that case, with the default options.
    NotReproduced {
        theirs: String,
        steps: Option<usize>,
        is_unknown: bool,
    },
    /// No maze was found in the sample's input, and no built-in problem fits it.
    NotRead,
    /// The page names these problems.
    Named(Vec<Arc<Problem>>),
    /// These problems reproduce the page's sample.
    Fitting(Vec<Arc<Problem>>),
    /// The sample's output is right under the problem that was given.
    Agrees,
    /// `ours` is `None` if there is no path and the problem has no words for that.
    Disagrees {
        theirs: String,
        ours: Option<String>,
    },
    Violates(Violation),
    /// The input has no such end, and the one that is shown only stands in.
    MissingEnd(End),
}

impl ProblemNote {
    pub fn offers(&self) -> &[Arc<Problem>] {
        if let Self::Named(problems) | Self::Fitting(problems) = self { problems } else { &[] }
    }
}
