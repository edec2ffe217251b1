//! Feeding mazes to a program until it fails.

use std::ffi::OsString;
use std::time::Duration;

use super::cases::Cases;
use super::check::Fault;
use super::program::{self, Exit, Limits, Run, explain_crash};
use super::{CheckOptions, Promises, Verdict, check, shrink};
use crate::format::Dialect;
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::search::solve;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StressError {
    /// Nothing was found out about the program.
    #[error("{0}")]
    Setup(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Debug, Clone)]
pub struct Stress {
    pub command: Vec<OsString>,
    pub promises: Promises,
    pub demands: CheckOptions,
    pub seed: u64,
    pub runs: usize,
    pub time_limit: Duration,
}

/// One run of the program, judged.
#[derive(Debug, Clone)]
pub struct Trial {
    pub maze: Maze,
    pub dialect: Dialect,
    pub run: Run,
    /// On the output, if the program finished.
    pub verdict: Option<Verdict>,
    time_limit: Duration,
}

#[derive(Debug, Clone)]
pub struct Finding {
    /// Shrunk.
    pub trial: Trial,
    /// A sentence on which test it began as.
    pub origin: String,
    pub caveat: Option<&'static str>,
}

impl Trial {
    /// The kind of failure, if it is one.
    pub(super) fn failure(&self) -> Option<(Exit, Option<Fault>)> {
        let fault = self.verdict.as_ref().and_then(|verdict| verdict.fault);
        (self.run.exit != Exit::Finished || fault.is_some()).then_some((self.run.exit, fault))
    }

    pub fn has_failed(&self) -> bool {
        self.failure().is_some()
    }

    /// The maze as the program read it.
    pub fn input(&self) -> Vec<u8> {
        self.dialect.to_text(&self.maze).into_bytes()
    }

    pub fn diagnosis(&self) -> String {
        match self.run.exit {
            Exit::Finished => self.verdict.as_ref().map(Verdict::to_string).unwrap_or_default(),
            Exit::Crashed(status) => format!("Runtime error: {}.", explain_crash(status)),
            Exit::TimedOut => format!(
                "Time limit exceeded: the program timed out after {} s. That usually means an endless loop, or cells \
                 marked too late or never, so that the queue keeps growing.",
                self.time_limit.as_secs_f32()
            ),
            Exit::Flooded => "Output limit exceeded: the program prints endless output. That usually means parents \
                              that form a loop, or reading on past the end of the input."
                .into(),
        }
    }
}

impl Stress {
    pub const DEFAULT_RUNS: usize = 300;

    pub fn describe(&self) -> String {
        format!("{} (seed {})", crate::words::counted(self.runs, "test"), self.seed)
    }

    /// `None` if the program passes every test.
    pub fn run(&self, progress: &Progress) -> Result<Option<Finding>, StressError> {
        let quiet = &progress.quiet();
        let mut cases = Cases::new(&self.promises, self.seed, quiet)?;
        for index in 0..self.runs {
            progress.report(index, self.runs)?;
            let case = cases.next(quiet)?.ok_or_else(no_maze_fits)?;
            let trial = self.try_on(case.maze, quiet)?;
            if trial.has_failed() {
                let (was, trial) = (trial.maze.size(), shrink::shrink(self, trial, progress)?);
                let size = trial.maze.size();
                let shrunk = if size == was { String::new() } else { format!(", and shrunk to {size}") };
                let origin =
                    format!("Failure found on test {} ({}) with seed {}{shrunk}.", index + 1, case.name, self.seed);
                return Ok(Some(Finding { trial, origin, caveat: self.promises.caveat() }));
            }
        }
        Ok(None)
    }

    /// A time-out is tried once more, as the machine may have been busy.
    pub fn try_on(&self, maze: Maze, progress: &Progress) -> Result<Trial, StressError> {
        let trial = self.run_once(maze, progress)?;
        if trial.run.exit == Exit::TimedOut { self.run_once(trial.maze, progress) } else { Ok(trial) }
    }

    pub(super) fn run_once(&self, maze: Maze, progress: &Progress) -> Result<Trial, StressError> {
        let limits = Limits { time: self.time_limit, output_bytes: (1 << 18) + 32 * maze.size().cells() };
        let dialect = self.promises.dialect.clone();
        let run = program::run(&self.command, dialect.to_text(&maze).into_bytes(), limits, progress)?;
        let verdict =
            (run.exit == Exit::Finished).then(|| check(&maze, &run.output, self.demands, progress)).transpose()?;
        Ok(Trial { maze, dialect, run, verdict, time_limit: self.time_limit })
    }

    /// Gives `write` the name and contents of an `.in` and an `.out` file for each test. Runs no program.
    pub fn write_tests(
        &self,
        mut write: impl FnMut(&str, &[u8]) -> Result<(), String>,
        progress: &Progress,
    ) -> Result<(), StressError> {
        let (CheckOptions { rules, notation, format, .. }, quiet) = (self.demands, &progress.quiet());
        let (mut cases, digits) = (Cases::new(&self.promises, self.seed, quiet)?, self.runs.to_string().len());
        for number in 1..=self.runs {
            progress.report(number, self.runs)?;
            let maze = cases.next(quiet)?.ok_or_else(no_maze_fits)?.maze;
            let answer = format.unwrap_or_default().text(&maze, solve(&maze, rules, quiet)?.path(), rules, notation);
            for (extension, bytes) in
                [("in", self.promises.dialect.to_text(&maze).into_bytes()), ("out", answer.into_bytes())]
            {
                write(&format!("{number:0digits$}.{extension}"), &bytes).map_err(StressError::Setup)?;
            }
        }
        Ok(())
    }
}

fn no_maze_fits() -> StressError {
    StressError::Setup("no maze can be made that is like the sample and keeps to these options".into())
}
