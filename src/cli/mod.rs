//! The command line. Results go to standard output; errors, notes and progress go to standard error.

mod check;
mod convert;
mod generate;
mod info;
mod input;
#[cfg(test)]
mod manual;
mod options;
mod output;
mod progress_bar;
mod render;
mod solve;
mod stress;
mod trace;
mod values;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

pub use options::{ReadArgs, RuleArgs};

use crate::progress::Cancelled;
use crate::storage::FileError;
use crate::words::file_error;

/// A maze editor that solves with BFS, shows why the answer is the answer, and checks yours.
///
/// With no subcommand it opens the window.
#[derive(Parser)]
#[command(name = "mazelens", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Exit codes: 0 solved, accepted or no failure found; 1 no path, wrong answer or a failure \
                        found; 2 bad input or usage.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A maze to open in the window
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the shortest path
    Solve(solve::Args),
    /// Say how a file was read, its steps and its number of shortest paths
    Info(info::Args),
    /// Write a maze in another layout
    Convert(convert::Args),
    /// Print the queue before each removal
    Trace(trace::Args),
    /// Judge a printed answer
    Check(check::Args),
    /// Find a small maze on which a program fails
    Stress(stress::Args),
    /// Make a maze from a seed
    Generate(generate::Args),
    /// Draw a maze as PNG, SVG or PDF, or its search as a GIF
    Render(render::Args),
}

/// Whether there was a path, the answer was right, or the program passed.
type Success = bool;

enum Failure {
    Message(String),
    ClosedPipe,
    Interrupted,
}

impl Failure {
    fn of(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    fn writing(target: impl Display, error: &FileError) -> Self {
        match error {
            FileError::System { kind: io::ErrorKind::BrokenPipe, .. } => Self::ClosedPipe,
            _ => Self::of(format!("cannot write {target}: {}", file_error(error))),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::writing("the output", &error.into())
    }
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::Interrupted
    }
}

fn note(text: impl Display) {
    // With standard error closed there is no one to tell.
    let _ = writeln!(io::stderr(), "note: {text}");
}

pub fn fail(message: impl Display) -> ExitCode {
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(2)
}

impl Command {
    pub fn run(self) -> ExitCode {
        let result = match self {
            Self::Solve(args) => args.run(),
            Self::Info(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Trace(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Stress(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Render(args) => args.run(),
        };
        match result {
            Ok(true) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::FAILURE,
            Err(Failure::Interrupted) => ExitCode::from(130),
            Err(Failure::Message(message)) => fail(message),
        }
    }
}
