//! What came of testing a program.

use std::path::PathBuf;

use super::identity::Revision;
use super::source::OpenError;
use crate::judge::{Finding, StressError, Trial};
use crate::storage::FileError;

pub enum Report {
    Passed {
        tests: usize,
        seed: u64,
    },
    Found(Finding),
    /// One run, on this revision of the open maze.
    Rerun(Trial, Revision),
    WroteTests {
        tests: usize,
        seed: u64,
        folder: PathBuf,
    },
    NotTested(TestError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TestError {
    Stress(StressError),
    Sample(PathBuf, Box<OpenError>),
    NotWritten(PathBuf, FileError),
    /// Tests are not made to a problem's rules.
    UnderProblem,
    BadSeed,
    BadTimeLimit,
}

impl From<StressError> for TestError {
    fn from(error: StressError) -> Self {
        Self::Stress(error)
    }
}

impl Report {
    pub fn trial(&self) -> Option<&Trial> {
        match self {
            Self::Found(Finding { trial, .. }) | Self::Rerun(trial, _) => Some(trial),
            Self::Passed { .. } | Self::WroteTests { .. } | Self::NotTested(_) => None,
        }
    }
}
