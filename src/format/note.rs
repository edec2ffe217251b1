//! What the reader assumed.

use super::ReadRemedy;
use crate::maze::{End, Pos, Size};

/// Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// The user named a wall that no cell has.
    NoSuchWall {
        symbol: String,
    },
    /// Of these, all but the wall were read as floor.
    SeveralFloors {
        symbols: Vec<String>,
    },
    /// The user named the walls, and these are floor for want of a name.
    UnnamedFloors {
        symbols: Vec<String>,
    },
    AssumedWall {
        wall: String,
        floor: String,
    },
    BorderOfZeros,
    CornersOfOnes,
    AssumedEnd {
        end: End,
        at: Pos,
        basis: EndBasis,
    },
    AssumedEnds {
        start: Pos,
        goal: Pos,
        basis: EndBasis,
    },
    NearestGoal {
        marks: usize,
        at: Pos,
    },
    /// None of the goal marks can be reached.
    FirstGoal {
        marks: usize,
        at: Pos,
    },
    /// The goal is the nearest of the gaps in the outer wall.
    NearestExit {
        exits: usize,
        at: Pos,
    },
    /// None of the gaps can be reached.
    FirstExit {
        exits: usize,
        at: Pos,
    },
    /// Words around an array may give the ends.
    UnreadEnds,
    PictureScale {
        pixels: u32,
        size: Size,
    },
    /// Nothing in the picture is thinner than this many pixels.
    MayBeEnlarged {
        thinnest: u32,
    },
    SmallerThanDeclared {
        declared: [usize; 2],
        written: [usize; 2],
    },
    HeaderHasColumnsFirst,
    HeaderCountsFromZero,
    SkippedLines {
        line: usize,
        excerpt: String,
        others: usize,
    },
    SkippedNumbers {
        line: usize,
    },
    SplitIntoMazes {
        count: usize,
    },
    LeftOutLabels,
}

/// Where an end with no mark was put, if not in its corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndBasis {
    GapInOuterWall,
    InsideOuterWall,
    OnOtherEnd,
}

impl Note {
    pub fn remedy(&self) -> Option<ReadRemedy> {
        match self {
            Self::SeveralFloors { .. } | Self::UnnamedFloors { .. } | Self::AssumedWall { .. } => {
                Some(ReadRemedy::NameRoles)
            }
            Self::BorderOfZeros | Self::CornersOfOnes => Some(ReadRemedy::ZeroIsWall),
            Self::AssumedEnd { .. } | Self::AssumedEnds { .. } | Self::UnreadEnds => Some(ReadRemedy::PlaceEitherEnd),
            Self::NearestGoal { .. } | Self::FirstGoal { .. } | Self::NearestExit { .. } | Self::FirstExit { .. } => {
                Some(ReadRemedy::Place(End::Goal))
            }
            Self::PictureScale { .. } | Self::MayBeEnlarged { .. } | Self::SplitIntoMazes { .. } => {
                Some(ReadRemedy::GiveSize)
            }
            Self::NoSuchWall { .. }
            | Self::SmallerThanDeclared { .. }
            | Self::HeaderHasColumnsFirst
            | Self::HeaderCountsFromZero
            | Self::SkippedLines { .. }
            | Self::SkippedNumbers { .. }
            | Self::LeftOutLabels => None,
        }
    }

    pub fn is_about_ends(&self) -> bool {
        matches!(self.remedy(), Some(ReadRemedy::Place(_) | ReadRemedy::PlaceEitherEnd))
    }
}
