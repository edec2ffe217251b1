//! `mazelens stress`

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::options::CheckArgs;
use super::output::{to_file, to_stdout};
use super::progress_bar::with_progress_bar;
use super::report::{Failure, Success, note};
use super::{ReadArgs, RuleArgs, input, interrupt};
use crate::format::Dialect;
use crate::generate::fresh_seed;
use crate::judge::{Finding, InputOptions, Promises, Stress, StressError};
use crate::maze::SpecialRules;
use crate::maze::{Maze, Notation, Size};
use crate::storage::write_into_folder;

/// How many lines a report shows of the input, and of what the program printed.
const INPUT_LINES: usize = 120;
const OUTPUT_LINES: usize = 40;
use crate::words::{Audience, Describe, Ruling, file_error, first_lines, tr};

#[derive(clap::Args)]
pub struct Args {
    /// A judge's sample input, whose layout the mazes take [default: POJ 3984's, 5x5]
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
    /// The largest maze, if the sample has a size header [default: 50x50]
    #[arg(long, value_name = "RxC", value_parser = super::options::size)]
    max_size: Option<Size>,
    /// Also try mazes that have no path
    #[arg(long)]
    unsolvable: bool,
    /// Keep to mazes with one shortest path
    #[arg(long)]
    unique: bool,
    /// Keep a wall around every maze
    #[arg(long)]
    outer_wall: bool,
    /// How many mazes to try
    #[arg(long, value_name = "N", default_value_t = Stress::DEFAULT_RUNS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The same seed gives the same mazes [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long one run may take
    #[arg(long, alias = "timeout", value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    /// Save the failing maze as the program read it
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write the mazes and their answers as numbered .in and .out files, and run no program
    #[arg(long, value_name = "DIR")]
    write_tests: Option<PathBuf>,
    /// The program and its arguments, run directly and not through a shell
    #[arg(value_name = "PROGRAM", last = true, required_unless_present = "write_tests")]
    command: Vec<OsString>,
    #[command(flatten)]
    checking: CheckArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration =
        text.trim_end_matches('s').parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| tr!("option-seconds"))
}

impl From<StressError> for Failure {
    fn from(error: StressError) -> Self {
        match error {
            StressError::Cancelled => Self::Interrupted,
            // None of these names a cell.
            _ => Self::Message(error.describe(Audience::command_line(Notation::default()))),
        }
    }
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let stress = self.stress()?;
        let (tests, seed) = (stress.runs, stress.seed.to_string());
        if let Some(folder) = self.write_tests.as_deref() {
            let failed =
                |error| Failure::Message(tr!("tests-not-written", folder = folder, cause = file_error(&error)));
            let write = |name: &str, bytes: &[u8]| write_into_folder(folder, name, bytes).map_err(failed);
            with_progress_bar(|| tr!("progress-writing"), |progress| stress.write_tests(write, progress))?;
            let done = tr!("tests-written", tests = tests, seed = seed, folder = folder);
            return to_stdout(|out| Ok(writeln!(out, "{done}").map(|()| true)?));
        }
        let finding = with_progress_bar(
            || tr!("progress-testing"),
            |progress| {
                // The program has a process group of its own, which Ctrl+C does not reach.
                interrupt::cancelling(progress, || stress.run(progress))
            },
        )?;
        let Some(finding) = finding else {
            return to_stdout(|out| {
                Ok(writeln!(out, "{}", tr!("no-failure-found", tests = tests, seed = seed)).map(|()| true)?)
            });
        };
        to_stdout(|out| {
            Ok(out.write_all(report(&finding, Audience::command_line(stress.checking.notation)).as_bytes())?)
        })?;
        if let Some(path) = &self.output {
            to_file(path, |out| out.write_all(finding.trial.input().as_bytes()))?;
        }
        Ok(false)
    }

    fn stress(&self) -> Result<Stress, Failure> {
        let checking = self.checking.get(&self.rules);
        let (maze, dialect) = if let Some(path) = &self.like {
            let sample = input::load_one(path, &self.read, &self.rules)?;
            (sample.maze, sample.dialect)
        } else {
            let open = Maze::open(self.read.size.unwrap_or(Promises::plain_size()));
            let reading = self.read.options(checking.notation);
            if reading.rules != SpecialRules::default() {
                return Err(StressError::NotPlain.into());
            } else if reading.ends != [None; 2] || reading.gives_meanings() {
                return Err(Failure::Message(tr!("stress-needs-sample")));
            }
            (open, Dialect::default())
        };
        if self.max_size.is_some() && !dialect.states_size() {
            note(tr!("stress-no-size-header", size = maze.size()));
        }
        let Self { unsolvable, unique, outer_wall, .. } = *self;
        let options = InputOptions {
            max_size: self.max_size.unwrap_or(InputOptions::default().max_size),
            unsolvable,
            unique,
            outer_wall,
        };
        let promises = Promises::new(&maze, &dialect, options, checking.rules)?;
        let (seed, runs) = (self.seed.unwrap_or_else(fresh_seed), self.runs as usize);
        Ok(Stress { command: self.command.clone(), promises, checking, seed, runs, time_limit: self.time_limit })
    }
}

fn report(finding: &Finding, to: Audience) -> String {
    let trial = &finding.trial;
    let listing = |title: String, text: &str, lines| format!("{title}\n{}", first_lines(text, lines));
    let mut parts = vec![
        finding.describe(to),
        listing(tr!("stress-input"), &trial.input(), INPUT_LINES),
        listing(tr!("stress-output"), &trial.output, OUTPUT_LINES),
    ];
    if !trial.errors.is_empty() {
        parts.push(listing(tr!("stress-errors"), &trial.errors, OUTPUT_LINES));
    }
    parts.push(Ruling::of_run(&trial.diagnosis, to).lines());
    parts.extend(finding.caveat.map(|caveat| caveat.describe(to)));
    parts.join("\n\n") + "\n"
}
