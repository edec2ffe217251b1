//! Why a program cannot be tested. Nothing is then known about it.

use std::io;
use std::path::PathBuf;

use crate::maze::{End, Size};
use crate::progress::Cancelled;
use crate::search::SolveError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StressError {
    Cancelled,
    NoProgram,
    UnclosedQuote,
    NotStarted {
        program: PathBuf,
        cause: io::ErrorKind,
        advice: LaunchAdvice,
    },
    /// The sample is a picture or a drawing.
    SampleNotCells,
    SampleHasUnreadNumbers,
    /// Tests are made only of plain mazes.
    NotPlain,
    TooLarge {
        size: Size,
        most_cells: usize,
    },
    NoRoomForEnds {
        size: Size,
    },
    NoMazeFits,
    /// The input has no size header, and the maze that it should hold has another size.
    SizeIsFixed {
        input: Size,
        maze: Size,
    },
    NotSquare {
        maze: Size,
    },
    EndIsFixed(End),
}

/// What is likely to make a program start.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LaunchAdvice {
    CheckName,
    Compile { compile: String, run: String },
    RunAs(String),
    NameTheFolder,
    CheckExecutable,
}

impl From<Cancelled> for StressError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<SolveError> for StressError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled => Self::Cancelled,
            SolveError::TooManyStates(_) => Self::NotPlain,
        }
    }
}
