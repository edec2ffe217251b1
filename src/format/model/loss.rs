//! What writing a maze in a dialect would lose.

use super::family::Family;
use crate::format::{ReadFault, Role};
use crate::maze::{End, Pos, Size, SizeError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Loss {
    /// The file would not open as this grid at all.
    Grid(Misfit),
    /// The file would open with this end elsewhere.
    End(End, Pos),
    /// It has no marks, and so only one of this end.
    FurtherEnds(End),
    /// The maze's own rules.
    Rules,
    Drops(Extra),
    /// Not a loss for Mazelens, but for a program that reads digits only.
    FirstMarks(Vec<String>),
    /// The same for a wall among costs.
    FirstWalls(String),
    StaleSize,
    /// A page shows an output for the maze, and the new one is not known.
    StaleOutput,
}

impl Loss {
    pub fn needs_other_layout(&self) -> bool {
        matches!(self, Self::Grid(_) | Self::End(..) | Self::FurtherEnds(_) | Self::Rules)
    }

    pub fn spoils_grid(&self) -> bool {
        matches!(self, Self::Grid(_))
    }
}

/// What only some layouts can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Costs,
    Keys,
    Portals,
    Fire,
}

/// Why a layout cannot hold a grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misfit {
    /// The header has one number.
    NotSquare(Size),
    TooManyPixels(SizeError),
    /// A drawing with thin walls has them only between its rooms.
    WallInRoom,
    /// Mazelens reads this layout, but does not write it.
    NotWritten(Family),
    /// The file's name has this extension, of another kind of file.
    Misnamed(&'static str),
    Lacks(Feature),
    WouldBeRefused(ReadFault),
    WouldOpenAs(Size),
    WouldOpenDifferently,
}

/// Something that a file holds besides the maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Extra {
    /// Further symbols for wall or for floor.
    OtherSymbols {
        role: Role,
        symbols: Vec<String>,
    },
    OtherMarks(End),
    OtherMazes,
    CommentsBetweenRows,
    /// Those of a file in Format 2.
    Comments,
    RowNumbers,
    UndecodableText,
    Colours,
    PictureFormat,
    PictureSize,
    /// The margins, marks and labels of an exported picture.
    Drawing,
}
