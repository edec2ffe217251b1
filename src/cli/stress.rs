//! `mazelens stress`

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::options::CheckArgs;
use super::output::{to_file, to_stdout};
use super::progress_bar::with_progress_bar;
use super::{Failure, ReadArgs, RuleArgs, Success, input, note};
use crate::format::{Dialect, decode};
use crate::generate::fresh_seed;
use crate::judge::{Finding, InputOptions, Promises, Stress, StressError};
use crate::maze::{Maze, Size};

use crate::words::first_lines;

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
    demands: CheckArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration =
        text.trim_end_matches('s').parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}

impl From<StressError> for Failure {
    fn from(error: StressError) -> Self {
        match error {
            StressError::Setup(message) => Self::Message(message),
            StressError::Cancelled(_) => Self::Interrupted,
        }
    }
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let stress = self.stress()?;
        let tests = stress.describe();
        if let Some(folder) = &self.write_tests {
            with_progress_bar("writing", |progress| {
                stress.write_tests(
                    |name, bytes| {
                        crate::storage::write_into_folder(folder, name, bytes).map_err(|error| {
                            format!("cannot write to {}: {}", folder.display(), crate::words::file_error(&error))
                        })
                    },
                    progress,
                )
            })?;
            return to_stdout(|out| Ok(writeln!(out, "Wrote {tests} to {}.", folder.display()).map(|()| true)?));
        }
        let finding = with_progress_bar("testing", |progress| {
            // The program has a process group of its own, which Ctrl+C does not reach.
            let interrupted = progress.clone();
            ctrlc::set_handler(move || interrupted.cancel())
                .unwrap_or_else(|_| note("Ctrl+C will not end the program"));
            stress.run(progress)
        })?;
        let Some(finding) = finding else {
            return to_stdout(|out| Ok(writeln!(out, "No failure found in {tests}.").map(|()| true)?));
        };
        to_stdout(|out| Ok(out.write_all(report(&finding).as_bytes())?))?;
        self.output.iter().try_for_each(|path| to_file(path, |out| out.write_all(&finding.trial.input())))?;
        Ok(false)
    }

    fn stress(&self) -> Result<Stress, Failure> {
        let demands = self.demands.get(&self.rules);
        let (maze, dialect) = if let Some(path) = &self.like {
            input::load(path, &self.read, &self.rules)
                .map(|mut all| all.swap_remove(0))
                .map(|first| (first.maze, first.dialect))?
        } else {
            let (open, reading) =
                (Maze::open(self.read.size.unwrap_or(Promises::plain_size())), self.read.options(demands.notation));
            if reading.ends != [None; 2] || !reading.roles.is_empty() {
                return Err(Failure::of("--start, --goal and --walls describe a sample; give one with --like"));
            }
            (open, Dialect::default())
        };
        if self.max_size.is_some() && !dialect.states_size() {
            note(format!("the input has no size header, so every maze is {}; --like SAMPLE changes that", maze.size()));
        }
        let Self { unsolvable, unique, outer_wall, .. } = *self;
        let options = InputOptions {
            max_size: self.max_size.unwrap_or(InputOptions::default().max_size),
            unsolvable,
            unique,
            outer_wall,
        };
        let promises = Promises::new(&maze, &dialect, options, demands.rules).map_err(Failure::of)?;
        let (seed, runs) = (self.seed.unwrap_or_else(fresh_seed), self.runs as usize);
        Ok(Stress { command: self.command.clone(), promises, demands, seed, runs, time_limit: self.time_limit })
    }
}

fn report(finding: &Finding) -> String {
    let Finding { trial, origin, caveat } = finding;
    let mut parts = vec![
        origin.clone(),
        format!("Input:\n{}", first_lines(&decode(&trial.input()).0, 120)),
        format!("Output:\n{}", first_lines(&trial.run.output, 40)),
    ];
    parts.extend((!trial.run.errors.is_empty()).then(|| format!("Errors:\n{}", first_lines(&trial.run.errors, 40))));
    parts.push(trial.diagnosis());
    parts.extend(caveat.map(String::from));
    parts.join("\n\n") + "\n"
}
