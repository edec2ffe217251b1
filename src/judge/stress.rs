//! Feeding mazes to a program until it fails.

use std::ffi::OsString;
use std::time::Duration;

use super::cases::Cases;
use super::program::{self, Exit, Limits};
use super::{CaseKind, Caveat, CheckOptions, Crash, Diagnosis, Promises, StressError, Trial, check, shrink};
use crate::maze::{Maze, Size};
use crate::progress::Progress;
use crate::search::solve_plain;

/// A program may print this much, and this much more for each cell, before its output counts as endless.
const OUTPUT_BYTES: usize = 1 << 18;
const OUTPUT_BYTES_PER_CELL: usize = 32;

#[derive(Debug, Clone)]
pub struct Stress {
    pub command: Vec<OsString>,
    pub promises: Promises,
    pub checking: CheckOptions,
    pub seed: u64,
    pub runs: usize,
    pub time_limit: Duration,
}

#[derive(Debug, Clone)]
pub struct Finding {
    /// Shrunk.
    pub trial: Trial,
    /// The test that it began as, counted from 1.
    pub test: usize,
    pub kind: CaseKind,
    pub size_when_found: Size,
    pub seed: u64,
    pub caveat: Option<Caveat>,
}

impl Stress {
    pub const DEFAULT_RUNS: usize = 300;

    /// `None` if the program passes every test.
    pub fn run(&self, progress: &Progress) -> Result<Option<Finding>, StressError> {
        let (seed, quiet) = (self.seed, &progress.quiet());
        let mut cases = Cases::new(&self.promises, seed, quiet)?;
        for index in 0..self.runs {
            progress.report(index, self.runs)?;
            let case = cases.next(quiet)?.ok_or(StressError::NoMazeFits)?;
            let trial = self.try_on(case.maze, quiet)?;
            if trial.has_failed() {
                let size_when_found = trial.maze.size();
                let trial = shrink::shrink(trial, &self.promises, seed, |maze| self.run_once(maze, quiet), progress)?;
                let caveat = self.promises.caveat();
                return Ok(Some(Finding { trial, test: index + 1, kind: case.kind, size_when_found, seed, caveat }));
            }
        }
        Ok(None)
    }

    /// A time-out is tried once more, as the machine may have been busy.
    pub fn try_on(&self, maze: Maze, progress: &Progress) -> Result<Trial, StressError> {
        let trial = self.run_once(maze, progress)?;
        if matches!(trial.diagnosis, Diagnosis::TimedOut(_)) { self.run_once(trial.maze, progress) } else { Ok(trial) }
    }

    fn run_once(&self, maze: Maze, progress: &Progress) -> Result<Trial, StressError> {
        let output_bytes = OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * maze.size().cells();
        let dialect = self.promises.dialect.clone();
        let input = dialect.to_text(&maze).into_bytes();
        let run = program::run(&self.command, input, Limits { time: self.time_limit, output_bytes }, progress)?;
        let diagnosis = match run.exit {
            Exit::Finished => Diagnosis::Judged(check(&maze, &run.output, self.checking, progress)?),
            Exit::Crashed(status) => Diagnosis::Crashed(Crash::of(status)),
            Exit::TimedOut => Diagnosis::TimedOut(self.time_limit),
            Exit::Flooded => Diagnosis::EndlessOutput,
        };
        Ok(Trial { maze, dialect, output: run.output, errors: run.errors, diagnosis })
    }

    /// Gives `write` the name and contents of an `.in` and an `.out` file for each test. Runs no program.
    pub fn write_tests<E: From<StressError>>(
        &self,
        mut write: impl FnMut(&str, &[u8]) -> Result<(), E>,
        progress: &Progress,
    ) -> Result<(), E> {
        let quiet = &progress.quiet();
        let mut cases = Cases::new(&self.promises, self.seed, quiet).map_err(StressError::from)?;
        let digits = self.runs.to_string().len();
        for number in 1..=self.runs {
            progress.report(number, self.runs).map_err(StressError::from)?;
            let [input, answer] = self.next_test(&mut cases, quiet)?;
            write(&format!("{number:0digits$}.in"), input.as_bytes())?;
            write(&format!("{number:0digits$}.out"), answer.as_bytes())?;
        }
        Ok(())
    }

    /// Its input and its answer.
    fn next_test(&self, cases: &mut Cases, progress: &Progress) -> Result<[String; 2], StressError> {
        let CheckOptions { rules, notation, format, .. } = self.checking;
        let maze = cases.next(progress)?.ok_or(StressError::NoMazeFits)?.maze;
        let answer =
            format.unwrap_or_default().text(&maze, solve_plain(&maze, rules, progress)?.path(), rules, notation);
        Ok([self.promises.dialect.to_text(&maze), answer])
    }
}
