//! What the reader assumed.

use std::ops::Range;

use crate::format::{ReadDoubt, ReadRemedy, WallStyle};
use crate::maze::{End, KeySet, Notation, Pos, Size, room_of};

/// Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// The user named a wall that no cell has.
    NoSuchWall {
        symbol: String,
    },
    /// The user gave a cost or the fire a symbol that no cell has.
    NoSuchSymbol {
        symbol: String,
    },
    /// The conventional mark of this end is a door or a portal here.
    MarkTakenAsItem {
        end: End,
        symbol: String,
    },
    /// The aim is the last key, but the maze has no keys.
    NoKeys,
    /// All of these symbols but the wall were read as floor.
    SeveralFloors {
        symbols: Vec<String>,
    },
    /// The user named the walls, and these symbols were read as floor because they were not named.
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
    /// An end has several marks, and every one of them counts.
    SeveralMarks {
        end: End,
        count: usize,
    },
    /// The goal is any of the gaps in the outer wall.
    AnyExit {
        exits: usize,
    },
    /// These capitals were taken for doors, though they have no keys.
    DoorsWithoutKeys(KeySet),
    /// Words beside the grid may give the ends.
    UnreadEnds {
        line: usize,
    },
    PictureScale {
        pixels: u32,
        size: Size,
    },
    /// `size` is in cells.
    PictureGrid {
        style: WallStyle,
        size: Size,
        has_light_walls: bool,
    },
    /// The picture was read in spite of this doubt.
    Doubt(ReadDoubt),
    WallColours {
        symbols: Vec<String>,
    },
    NoGrid {
        is_outside_closed: bool,
    },
    Dot {
        end: End,
        at: Pos,
        colour: String,
    },
    /// A map's grey was read as wall.
    UnknownGround,
    LeftOutPictureMargin {
        size: Size,
    },
    SmallerThanDeclared {
        declared: [usize; 2],
        written: [usize; 2],
    },
    /// A Moving AI map's published lengths are for other moves than Mazelens makes.
    MovingAiMoves,
    HeaderHasColumnsFirst,
    HeaderCountsFromZero,
    /// The ends are numbers beside the grid, which were taken to be in this notation.
    EndsBesideGrid {
        notation: Notation,
        /// The line is left out where several mazes have such ends, so that one note does for all.
        line: Option<usize>,
    },
    /// These lines could be part of a maze. `excerpt` is from the first.
    SkippedLines {
        lines: Vec<Range<usize>>,
        excerpt: String,
    },
    /// A grid that starts on this line was not taken for a maze.
    OtherGrid {
        line: usize,
        sides: [usize; 2],
        reason: SkipReason,
    },
    SplitIntoMazes {
        count: usize,
        /// The mazes are equally wide, and only blank lines part them.
        could_be_one: bool,
    },
    /// The rows above and below a blank line were read as one maze, for the first time before this line.
    JoinedOverBlankLine {
        line: usize,
    },
    /// Every row has a wider gap here, which may part two mazes.
    JoinedOverGap {
        cells_before: usize,
    },
    /// A line of spaces above or below a drawing was taken as a row of floor.
    EdgeOfSpaces {
        line: usize,
    },
    /// The spaces before or after every row were left out of a drawing that has no outer wall on that side.
    LeftOutSpaces,
    LeftOutLabels,
    LeftOutTableHeader,
    /// The empty cells around an outer wall were left out.
    LeftOutMargin,
    /// The text is not UTF-8, which may be why some of it was skipped.
    TextNotUtf8,
    /// An outer row or column of a sheet has only separators, as a slip in saving leaves too.
    EmptyEdgeIsFloor,
    /// A workbook's empty cells were read as floor, up to the last filled row and column.
    EmptyCellsAreFloor,
}

/// Why a grid is not one of the file's mazes, from the weakest reason to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkipReason {
    Unlike,
    AllOneValue,
    Positions,
    Directions,
    SolvedCopy,
    /// The grid's name or heading says that it is an answer.
    Answer,
    CommentedOut,
    /// The grid is on a problem's page, but in no sample's input.
    OutsideSamples,
}

/// Where an end with no mark was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndBasis {
    GapInOuterWall,
    InsideOuterWall,
    OnOtherEnd,
    /// The corner gets a note only where numbers gave the other end.
    Corner,
}

impl Note {
    pub fn remedy(&self) -> Option<ReadRemedy> {
        match self {
            Self::SeveralFloors { .. }
            | Self::UnnamedFloors { .. }
            | Self::AssumedWall { .. }
            | Self::WallColours { .. } => Some(ReadRemedy::NameRoles),
            Self::BorderOfZeros | Self::CornersOfOnes => Some(ReadRemedy::ZeroIsWall),
            Self::AssumedEnd { .. }
            | Self::AssumedEnds { .. }
            | Self::UnreadEnds { .. }
            | Self::Doubt(ReadDoubt::Ends { .. })
            | Self::EndsBesideGrid { .. } => Some(ReadRemedy::PlaceEitherEnd),
            &Self::SeveralMarks { end, .. } | &Self::Dot { end, .. } | &Self::MarkTakenAsItem { end, .. } => {
                Some(ReadRemedy::Place(end))
            }
            Self::PictureGrid { .. } | Self::NoGrid { .. } | Self::Doubt(_) => Some(ReadRemedy::AdjustPicture),
            Self::UnknownGround => Some(ReadRemedy::UnknownIsFloor),
            Self::AnyExit { .. } => Some(ReadRemedy::Place(End::Goal)),
            Self::PictureScale { .. } | Self::SplitIntoMazes { could_be_one: true, .. } => Some(ReadRemedy::GiveSize),
            Self::NoSuchWall { .. }
            | Self::NoSuchSymbol { .. }
            | Self::NoKeys
            | Self::DoorsWithoutKeys(_)
            | Self::SmallerThanDeclared { .. }
            | Self::MovingAiMoves
            | Self::HeaderHasColumnsFirst
            | Self::HeaderCountsFromZero
            | Self::SkippedLines { .. }
            | Self::OtherGrid { .. }
            | Self::SplitIntoMazes { could_be_one: false, .. }
            | Self::JoinedOverBlankLine { .. }
            | Self::JoinedOverGap { .. }
            | Self::EdgeOfSpaces { .. }
            | Self::LeftOutTableHeader
            | Self::LeftOutMargin
            | Self::TextNotUtf8
            | Self::LeftOutPictureMargin { .. }
            | Self::EmptyEdgeIsFloor
            | Self::EmptyCellsAreFloor
            | Self::LeftOutSpaces
            | Self::LeftOutLabels => None,
        }
    }

    /// The same note, with its cells given as the rooms of a maze whose size is `blocks`.
    pub fn in_rooms(&self, blocks: Size) -> Self {
        let mut note = self.clone();
        match &mut note {
            Self::AssumedEnd { at, .. } | Self::Dot { at, .. } => *at = room_of(*at, blocks),
            Self::AssumedEnds { start, goal, .. } => [*start, *goal] = [*start, *goal].map(|at| room_of(at, blocks)),
            _ => {}
        }
        note
    }

    pub fn is_about_ends(&self) -> bool {
        matches!(self.remedy(), Some(ReadRemedy::Place(_) | ReadRemedy::PlaceEitherEnd))
    }
}
