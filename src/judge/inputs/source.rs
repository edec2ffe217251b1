//! What every source of inputs provides.

use crate::generate::Random;
use crate::maze::{Area, End, Size};
use crate::problem::Case;
use crate::progress::Progress;
use crate::search::SolveError;

/// The last tests are at the largest size, unless they would be more than a tenth of all.
pub const LARGEST_TESTS: usize = 7;

/// The index of the first of those.
pub fn first_largest(runs: usize) -> usize {
    runs - LARGEST_TESTS.min(runs / 10)
}

/// One run's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    /// There is at least one.
    pub cases: Vec<Case>,
    pub text: String,
}

impl Test {
    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.maze.size().cells()).sum()
    }

    /// Of its largest case.
    pub fn size(&self) -> Size {
        self.cases.iter().map(|case| case.maze.size()).max_by_key(|size| size.cells()).unwrap_or(Size::clamped(1, 1))
    }
}

/// What kind of maze a test is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CaseKind {
    Sample,
    Open,
    TwoPathsThatTie,
    LongestGoingLeft,
    LongestGoingUp,
    WallDownTheMiddle,
    AllWalls,
    Random,
    SeveralCases,
}

/// Gives the test with this index, or `None` if no legal one can be made.
pub type Tests<'a> = Box<dyn FnMut(usize, &Progress) -> Result<Option<(CaseKind, Test)>, SolveError> + 'a>;

pub trait Inputs: Send + Sync {
    /// Edge cases first, and then seeded random ones.
    fn tests(&self, seed: u64, runs: usize, progress: &Progress) -> Result<Tests<'_>, SolveError>;

    /// One of at most the size `most`, which need not be legal yet.
    fn random_case(&self, most: Size, random: &mut Random, progress: &Progress) -> Result<Option<Case>, SolveError>;

    /// These cases, changed as little as it takes to make them a legal input.
    fn legal(&self, cases: Vec<Case>, progress: &Progress) -> Result<Option<Test>, SolveError>;

    /// The least and the greatest sides.
    fn sizes(&self) -> [Size; 2];

    fn allows_size(&self, size: Size) -> bool;

    fn end_moves(&self, end: End) -> bool;

    /// The cells that are not an outer wall.
    fn interior(&self, size: Size) -> Option<Area>;
}

/// What an input has that the samples do not show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Novelty {
    Loop,
    /// Such as -1, from a reference.
    KindOfAnswer,
    SeveralCases,
    LargerNumber,
    /// Another symbol in a corner or on the border.
    Edge,
}
