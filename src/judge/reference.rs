//! The user's own slow solution, which stands for the judge.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use super::allowance::Allowance;
use super::program::{Exit, Limits, Megabytes, Program, ProgramError};
use crate::problem::Test;
use crate::progress::Progress;

/// It may be slow, and is given this many times as long as the program.
const TIME_FACTOR: u32 = 2;
const MEMORY: Megabytes = Megabytes(4096);
/// However often it has run out of time, it has this long, and this many times its quickest run.
const LEAST_TIME: Duration = Duration::from_millis(250);
const QUICKEST_RUN_FACTOR: u32 = 4;
/// The least number that people write for infinity.
const LEAST_INFINITY: f64 = 9999.0;

/// Why an input has no answer, and is dropped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unanswered {
    TimedOut,
    /// With what it wrote to standard error.
    Failed(String),
}

/// What a program tends to print where its problem promises that there is an answer, and there is none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Placeholder {
    Nothing,
    Negative,
    Zero,
    Infinity,
}

fn placeholders(output: &str) -> BTreeSet<Placeholder> {
    let of_word = |word: &str| match word.parse::<f64>() {
        Ok(number) if number < 0.0 => Some(Placeholder::Negative),
        Ok(0.0) => Some(Placeholder::Zero),
        Ok(number) if number >= LEAST_INFINITY => Some(Placeholder::Infinity),
        _ => matches!(word, "None" | "null").then_some(Placeholder::Nothing),
    };
    let words = output.split(|c: char| c.is_whitespace() || "[],".contains(c));
    words.filter_map(of_word).chain(output.trim().is_empty().then_some(Placeholder::Nothing)).collect()
}

pub struct Reference {
    program: Program,
    /// The user's limit for the tested program.
    time_limit: Option<Duration>,
    time_outs: Cell<u32>,
    quickest_run: Cell<Option<Duration>>,
    /// Those in its answers to the samples.
    shown: RefCell<BTreeSet<Placeholder>>,
}

impl Reference {
    pub fn new(program: Program, time_limit: Option<Duration>) -> Self {
        Self { program, time_limit, time_outs: Cell::new(0), quickest_run: Cell::new(None), shown: RefCell::default() }
    }

    pub fn note_sample(&self, output: &str) {
        self.shown.borrow_mut().extend(placeholders(output));
    }

    /// If not, the input may break a promise of the problem.
    pub fn is_like_samples(&self, output: &str) -> bool {
        placeholders(output).is_subset(&self.shown.borrow())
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
