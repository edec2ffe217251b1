//! What a file, most often a picture, leaves open. The answer would depend on it, so the user is asked.

use crate::maze::Size;

/// A doubt lists no more colours than this, the commonest first.
pub const MAX_UNCLEAR_COLOURS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ReadDoubt {
    /// Each of `unclear` may be wall or floor.
    Colours { unclear: Vec<String>, walls: Vec<String> },
    /// The walls may be the dark parts or the light ones.
    Tone,
    /// The nearest grid, redrawn, is not the picture.
    Grid { size: Size },
    /// The picture is not plainly a whole number of pixels a cell, and is too large to search for a grid.
    TooLarge { max_pixels: usize },
    /// `missing` is for the start and for the goal.
    Ends { missing: [bool; 2], cause: MissingEnds },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MissingEnds {
    /// Among pixels, the default places for the ends mean nothing.
    NoGrid,
    /// The default place is a wall, or the other end, or is not on what is painted.
    NoDefaultPlace,
    /// These colours mark more than two cells.
    SeveralMarks(Vec<String>),
    /// This line of a text gives numbers for the ends that could not be read.
    Unread { line: usize },
}

/// The doubts in spite of which a picture is read. Each then becomes a note.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tolerance {
    #[default]
    None,
    /// Only the walls are wanted.
    MissingEnds,
    /// The user is looking at the reading, and takes it or changes it.
    All,
}

impl Tolerance {
    pub fn allows(self, doubt: &ReadDoubt) -> bool {
        self == Self::All || self == Self::MissingEnds && matches!(doubt, ReadDoubt::Ends { .. })
    }
}
