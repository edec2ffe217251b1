//! Notes and errors on standard error, and the exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::i18n::{Audience, Describe, file_error, tr};
use crate::maze::Notation;
use crate::progress::Cancelled;
use crate::search::SolveError;
use crate::storage::FileError;

const BAD_INPUT: u8 = 2;
/// What a shell reports for a program that Ctrl+C ended.
pub const INTERRUPTED: u8 = 130;

/// Whether there was a path, the answer was right, or the program passed.
pub type Success = bool;

pub enum CliError {
    Message(String),
    ClosedPipe,
    Interrupted,
}

impl CliError {
    pub fn writing(file: &str, error: &FileError) -> Self {
        match error {
            FileError::System { kind: io::ErrorKind::BrokenPipe, .. } => Self::ClosedPipe,
            FileError::Cancelled => Self::Interrupted,
            _ => Self::Message(tr!("cannot-write", file = file, cause = file_error(error))),
        }
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::writing(&tr!("standard-output"), &error.into())
    }
}

impl From<Cancelled> for CliError {
    fn from(_: Cancelled) -> Self {
        Self::Interrupted
    }
}

impl From<SolveError> for CliError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled => Self::Interrupted,
            // This message names no cell, so any notation will do.
            SolveError::TooManyStates(error) => {
                Self::Message(tr!("cannot-search", cause = error.describe(Audience::command_line(Notation::default()))))
            }
        }
    }
}

fn print_line(line: &str) {
    // With standard error closed there is no one to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn note(text: String) {
    print_line(&tr!("note-line", note = text));
}

pub fn exit_code(result: Result<Success, CliError>) -> ExitCode {
    match result {
        Ok(true) | Err(CliError::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(CliError::Interrupted) => INTERRUPTED.into(),
        Err(CliError::Message(message)) => {
            print_line(&tr!("error-line", error = message));
            BAD_INPUT.into()
        }
    }
}
