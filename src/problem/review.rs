//! What a problem has to say about an input that it has read.

use super::case::Case;
use super::comparison::Sequel;
use super::limits::{Breach, Limit};
use super::model::Problem;
use super::note::ProblemNote;
use super::read::Input;
use super::sample::first_disagreement;
use crate::maze::End;
use crate::progress::{Cancelled, Progress};
use crate::search::SolveError;

impl Problem {
    /// Whether the outputs on a page are this problem's. `None` if it has none.
    pub fn sample_note(
        &self,
        text: &str,
        input: &Input,
        progress: &Progress,
    ) -> Result<Option<ProblemNote>, SolveError> {
        for sample in &input.samples {
            let output = &text[sample.output.clone()];
            let comparisons = self.answer.compare(
                &input.cases[sample.cases.clone()],
                (output, Sequel::PageText),
                self.rules,
                progress,
            )?;
            if let Some((theirs, ours)) = first_disagreement(&comparisons, output) {
                return Ok(Some(ProblemNote::Disagrees { theirs, ours }));
            }
        }
        Ok((!input.samples.is_empty()).then_some(ProblemNote::Agrees))
    }

    /// What to say of one case as it is opened.
    pub fn notes_on(&self, case: &Case, progress: &Progress) -> Result<Vec<ProblemNote>, Cancelled> {
        // A maze that is too large to search says so when it is solved.
        let breach = SolveError::split(self.breach_of_limits(case, progress))?.unwrap_or_default();
        let stand_ins = End::BOTH.into_iter().filter(|&end| case.lacks(end)).map(ProblemNote::StandIn);
        Ok(breach.map(ProblemNote::Breaks).into_iter().chain(stand_ins).collect())
    }

    /// The first limit or promise that a case breaks, apart from the promise of an answer.
    pub fn breach_of_limits(&self, case: &Case, progress: &Progress) -> Result<Option<Breach>, SolveError> {
        let too_many = self.limits.bounds(Limit::Cases).filter(|bounds| case.given.index as u64 >= bounds.1);
        let too_many = too_many.and_then(|_| self.limits.breach_by(Limit::Cases, case.given.index as u64 + 1));
        Ok(self.limits.first_breach(case, self.ends(), self.rules, progress)?.or(too_many))
    }

    pub fn breach(&self, case: &Case, progress: &Progress) -> Result<Option<Breach>, SolveError> {
        if let Some(breach) = self.breach_of_limits(case, progress)? {
            return Ok(Some(breach));
        }
        let has_words = self.answer.none.is_some() || self.answer.work_out(case, self.rules, progress)?.text.is_some();
        Ok((!has_words).then_some(Breach::NoAnswer))
    }
}
