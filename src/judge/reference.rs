//! The user's own slow solution, which stands for the judge.

use std::cell::Cell;
use std::time::Duration;

use super::allowance::Allowance;
use super::inputs::Test;
use super::program::{Exit, Limits, Megabytes, Program, ProgramError};
use crate::progress::Progress;

/// It may be slow, and is given this many times as long as the program.
const TIME_FACTOR: u32 = 2;
const MEMORY: Megabytes = Megabytes(4096);
/// However often it has run out of time, it has this long, and this many times its quickest run.
const LEAST_TIME: Duration = Duration::from_millis(250);
const QUICKEST_RUN_FACTOR: u32 = 4;

/// Why an input has no answer, and is dropped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unanswered {
    TimedOut,
    /// With what it wrote to standard error.
    Failed(String),
}

pub struct Reference {
    program: Program,
    /// The user's limit for the tested program.
    time_limit: Option<Duration>,
    time_outs: Cell<u32>,
    quickest_run: Cell<Option<Duration>>,
}

impl Reference {
    pub fn new(program: Program, time_limit: Option<Duration>) -> Self {
        Self { program, time_limit, time_outs: Cell::new(0), quickest_run: Cell::new(None) }
    }

    /// A time-out says little about other inputs, so each is tried. But every one shortens the wait for the next.
    pub fn answer(&self, test: &Test, progress: &Progress) -> Result<Result<String, Unanswered>, ProgramError> {
        let usual = Allowance::new(self.program.language(), None, None, Some(MEMORY)).limits(test);
        let longest = usual.time.max(self.time_limit.unwrap_or_default()).saturating_mul(TIME_FACTOR);
        let shortest = LEAST_TIME.max(self.quickest_run.get().unwrap_or_default() * QUICKEST_RUN_FACTOR);
        let time = (longest / (self.time_outs.get() + 1)).max(shortest.min(longest));
        let run = self.program.run_plainly(&test.text, Limits { time, ..usual }, progress)?;
        Ok(match run.exit {
            Exit::Finished => {
                self.quickest_run.update(|quickest| Some(quickest.map_or(run.time, |quickest| quickest.min(run.time))));
                Ok(run.output)
            }
            Exit::TimedOut => {
                self.time_outs.update(|count| count + 1);
                Err(Unanswered::TimedOut)
            }
            _ => Err(Unanswered::Failed(run.errors)),
        })
    }
}
