//! What is worth saying about an input and its problem.

use std::sync::Arc;

use super::answer_form::AnswerForm;
use super::constraints::Violation;
use super::problem::Problem;
use super::provenance::Variation;
use crate::maze::End;

/// The texts are excerpts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProblemNote {
    /// The sample's output is reproduced with no problem given.
    Reproduced {
        variations: Vec<Variation>,
        answer: Box<AnswerForm>,
        /// It is a single number or word.
        is_weak: bool,
    },
    /// No plain reading reproduces it. `steps` are ours for that case, in the usual reading.
    NotReproduced {
        theirs: String,
        steps: Option<usize>,
        is_unknown: bool,
    },
    /// No maze was found in its input, and no built-in problem fits it.
    NotRead,
    /// The page names these.
    Named(Vec<Arc<Problem>>),
    /// These reproduce its sample.
    Fitting(Vec<Arc<Problem>>),
    /// Under the problem that was given.
    Agrees,
    /// `ours` is `None` where there is no path, and no words for that.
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
