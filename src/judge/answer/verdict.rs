//! What is found out about an answer.

use std::mem::discriminant;

use crate::maze::{Notation, Order, Pos, SignedPos};
use crate::problem::{BadStep, Difference, NoAnswer, PathFormat, StepFault};
use crate::search::NoPath;

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub judgement: Result<Accepted, Fault>,
    pub remarks: Vec<Remark>,
    /// The cells that the answer goes through, and the index of the first bad one.
    pub claimed: Vec<SignedPos>,
    pub bad_step: Option<usize>,
    /// How the problem prints a cell, if its template judged the answer. No setting can change such a verdict.
    pub fixed_notation: Option<Notation>,
}

/// What a right answer was right about. It is `Output` if it only has the judge's words, and `AnyPath` if the judge
/// takes any legal path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Accepted {
    NoPath(NoPath),
    Length { steps: usize },
    Path { steps: usize },
    Cost { cost: u64 },
    CheapestPath { cost: u64 },
    Distances,
    Output,
    LikeReference,
    AnyPath { steps: usize },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Unreadable(BadLine),
    BadStep(BadStep),
    TooLong {
        steps: usize,
        shortest: usize,
    },
    TooCostly {
        cost: u64,
        least: u64,
    },
    /// The answer says that there is no path, or `is_empty`, which means the same.
    MissedPath {
        steps: usize,
        is_empty: bool,
    },
    ImpossiblePath(NoPath),
    WrongLength {
        claimed: i64,
        right: Length,
    },
    /// A table of distances has a wrong one. `right` is `None` for a cell that cannot be reached.
    WrongDistance {
        cell: Pos,
        found: String,
        right: Option<u64>,
    },
    /// The answer is a shortest path, but not the one that was demanded.
    OtherPath {
        order: Order,
        divergence: Divergence,
    },
    WrongFormat(Difference),
    /// The output is not what the judge prints.
    OtherOutput(Mismatch),
}

/// The first word of an output that is not the judge's. The texts are excerpts, and empty where an output has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mismatch {
    /// The line number counts from 1.
    pub line: usize,
    pub found: String,
    pub expected: String,
    /// The cell whose distance is wrong, if the output is a table of distances.
    pub cell: Option<Pos>,
    /// The expected output is that of the user's reference program.
    pub is_by_reference: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Steps(usize),
    Cells(usize),
    Cost(u64),
}

/// `line` counts from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadLine {
    pub line: usize,
    pub excerpt: String,
    pub fault: LineFault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineFault {
    NotAnAnswer,
    NotUtf8,
    /// A drawing begins here, whose marked cells are not one line from the start.
    NotOnePath,
    AfterNoPath,
    OutOfPlace,
}

/// Where an answer leaves another shortest path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Divergence {
    pub step: usize,
    pub answer_goes_to: SignedPos,
    pub other_goes_to: Pos,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remark {
    SkippedWords {
        excerpt: String,
    },
    /// The `d` of each `(i, j, d)` was skipped.
    SkippedThirds,
    ReadAsDrawing {
        line: usize,
    },
    /// The answer is a bare yes.
    OnlyExistenceChecked,
    NoPathAtAll(NoPath),
    /// Why the judge prints its words for no path.
    NoAnswer(NoAnswer),
    /// The words are the judge's, but the white space is not.
    OtherSpacing,
    /// The number before a right list of cells is the count of those cells.
    LengthOfList {
        cells: usize,
    },
    CountsCells,
    CountsSteps,
    /// The answer gives the steps where the cost is asked for.
    StepsForCost,
    /// No best route begins where the answer does.
    WorseStart {
        start: SignedPos,
    },
    FirstCostlyStep {
        step: usize,
        from: SignedPos,
        to: SignedPos,
    },
    FirstDetour {
        step: usize,
        from: SignedPos,
        to: SignedPos,
    },
    NotAlphabetical(Divergence),
    OnlyWrongFormat(PathFormat),
    PrintingMistake(PrintingMistake),
    /// The variants from here on say what the answer is once its printing mistakes are undone.
    OtherwiseShortest,
    OtherwiseTooLong {
        steps: usize,
    },
    OtherwiseCheapest,
    OtherwiseTooCostly {
        cost: u64,
    },
    OtherwiseBad(BadStep),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrintingMistake {
    Reversed,
    OtherBase { from_one: bool },
    SwappedMoves,
    SwappedAxes { column_first: bool },
    StartLeftOut,
    GoalLeftOut,
}

/// An option to change, for a user who meant what was taken for a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckRemedy {
    Base { from_one: bool },
    Axes { column_first: bool },
    AllowDiagonals,
    Format(PathFormat),
    AnyFormat,
    AnyShortestPath,
    OuterWall,
}

impl Verdict {
    pub fn fault(&self) -> Option<&Fault> {
        self.judgement.as_ref().err()
    }

    pub fn remedies(&self) -> Vec<CheckRemedy> {
        let all =
            self.fault().and_then(Fault::remedy).into_iter().chain(self.remarks.iter().filter_map(Remark::remedy));
        let mut remedies = Vec::new();
        for remedy in all.filter(|_| self.fixed_notation.is_none()) {
            if !remedies.contains(&remedy) {
                remedies.push(remedy);
            }
        }
        remedies
    }
}

impl From<Result<Accepted, Fault>> for Verdict {
    fn from(judgement: Result<Accepted, Fault>) -> Self {
        Self { judgement, remarks: Vec::new(), claimed: Vec::new(), bad_step: None, fixed_notation: None }
    }
}

impl Fault {
    /// Whether both are the same kind of mistake, wherever it is made.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BadStep(one), Self::BadStep(other)) => match (one.fault, other.fault) {
                (StepFault::Blocked(one), StepFault::Blocked(other)) => discriminant(&one) == discriminant(&other),
                (one, other) => discriminant(&one) == discriminant(&other),
            },
            _ => discriminant(self) == discriminant(other),
        }
    }

    pub fn remedy(&self) -> Option<CheckRemedy> {
        match self {
            &Self::BadStep(bad) => CheckRemedy::for_step(bad),
            Self::OtherPath { .. } => Some(CheckRemedy::AnyShortestPath),
            _ => None,
        }
    }
}

impl CheckRemedy {
    pub fn for_step(bad: BadStep) -> Option<Self> {
        (bad.fault == StepFault::Diagonal).then_some(Self::AllowDiagonals)
    }
}

impl Remark {
    pub fn remedy(&self) -> Option<CheckRemedy> {
        match *self {
            Self::CountsCells => Some(CheckRemedy::Format(PathFormat::Cells)),
            Self::CountsSteps | Self::StepsForCost => Some(CheckRemedy::Format(PathFormat::Steps)),
            Self::OnlyWrongFormat(_) => Some(CheckRemedy::AnyFormat),
            Self::PrintingMistake(PrintingMistake::OtherBase { from_one }) => Some(CheckRemedy::Base { from_one }),
            Self::PrintingMistake(PrintingMistake::SwappedAxes { column_first }) => {
                Some(CheckRemedy::Axes { column_first })
            }
            Self::OtherwiseBad(bad) => CheckRemedy::for_step(bad),
            _ => None,
        }
    }
}
