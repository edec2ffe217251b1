//! One run of a program on an input, judged.

use std::mem::discriminant;
use std::time::Duration;

use super::error::StressError;
use crate::judge::{Blame, Crash, Megabytes, Verdict};
use crate::problem::TestInput;

#[derive(Debug, Clone)]
pub struct TestResult {
    pub test: TestInput,
    pub output: String,
    pub errors: String,
    pub time: Duration,
    /// A right output, where one is known.
    pub expected: Option<String>,
    pub diagnosis: Diagnosis,
    /// The case that a verdict is about: the first that is wrong.
    pub case: usize,
    pub blame: Option<Blame>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Diagnosis {
    /// The program finished, and the verdict is about its output.
    Judged(Verdict),
    Crashed(Crash),
    /// A run-time check stopped the checked build, though the optimised one did not crash.
    Caught {
        printed_right: bool,
    },
    TimedOut(Duration),
    OutOfMemory(Megabytes),
    EndlessOutput,
    /// The program was only run, as nothing says what is right for this input.
    NotJudged(Box<StressError>),
}

impl TestResult {
    pub fn verdict(&self) -> Option<&Verdict> {
        if let Diagnosis::Judged(verdict) = &self.diagnosis { Some(verdict) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict().is_none_or(|verdict| verdict.judgement.is_err())
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::TimedOut(_))
    }

    pub fn has_exceeded_limit(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::TimedOut(_) | Diagnosis::OutOfMemory(_))
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        if let Some(blame) = &other.blame {
            return self.blame.as_ref().is_some_and(|own| own.line == blame.line);
        }
        match (&self.diagnosis, &other.diagnosis) {
            (Diagnosis::Judged(own), Diagnosis::Judged(other)) => {
                own.fault().zip(other.fault()).is_some_and(|(own, other)| own.is_like(other))
            }
            (Diagnosis::Crashed(own), Diagnosis::Crashed(other)) => own == other,
            (own, other) => discriminant(own) == discriminant(other),
        }
    }
}
