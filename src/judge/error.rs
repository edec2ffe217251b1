//! Why a program cannot be tested. Nothing is then known about it.

use super::program::ProgramError;
use super::reference::Unanswered;
use crate::maze::{End, Size};
use crate::problem::{ProblemNote, Unfit};
use crate::progress::Cancelled;
use crate::search::{SolveError, TooManyStates};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StressError {
    Cancelled,
    Program(ProgramError),
    /// The sample is a picture or a drawing.
    SampleNotCells,
    SampleHasUnreadNumbers,
    SampleLayoutUnknown,
    /// With the built-in problems that fit, if any do.
    SampleNotReproduced(Vec<ProblemNote>),
    /// It does not show what is printed for a maze that has one.
    SampleHasNoPath,
    /// The program prints just what the sample has, and Mazelens would have called that wrong.
    SampleMisread,
    ReferenceFailsSample,
    ReferenceAlwaysFails(Unanswered),
    /// Every test had the same answer, such as a bare yes.
    AlwaysSameAnswer,
    /// With no problem, tests are made only of plain mazes.
    NotPlain,
    PathIsPromised,
    TooLarge {
        size: Size,
        most_cells: usize,
    },
    TooManyStates(TooManyStates),
    NoRoomForEnds {
        size: Size,
    },
    NoSizeFits,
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
    Unfit(Unfit),
    /// The open maze is not one that the problem could give.
    NotLegal,
}

impl From<Cancelled> for StressError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<ProgramError> for StressError {
    fn from(error: ProgramError) -> Self {
        if error == ProgramError::Cancelled { Self::Cancelled } else { Self::Program(error) }
    }
}

impl From<SolveError> for StressError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled => Self::Cancelled,
            SolveError::TooManyStates(error) => Self::TooManyStates(error),
        }
    }
}
