//! The text before and after a grid, with the numbers in it that describe the maze.

use crate::maze::{End, Maze};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeaderField {
    Rows,
    Cols,
    /// The length of a C string that holds a row.
    ColsPlusOne,
    /// The one number of a square, which is both its rows and its columns.
    Side,
    /// `Row` and `Col` count from 1.
    Row(End),
    Col(End),
    RowFromZero(End),
    ColFromZero(End),
}

impl HeaderField {
    pub fn counted_from_zero(self) -> Self {
        match self {
            Self::Row(end) => Self::RowFromZero(end),
            Self::Col(end) => Self::ColFromZero(end),
            _ => self,
        }
    }

    fn places(self, end: End) -> bool {
        self == Self::Row(end) || self == Self::RowFromZero(end)
    }

    pub fn value(self, maze: &Maze) -> u32 {
        match self {
            Self::Rows | Self::Side => maze.size().rows(),
            Self::Cols => maze.size().cols(),
            Self::ColsPlusOne => maze.size().cols() + 1,
            Self::Row(end) => maze.end(end).row + 1,
            Self::Col(end) => maze.end(end).col + 1,
            Self::RowFromZero(end) => maze.end(end).row,
            Self::ColFromZero(end) => maze.end(end).col,
        }
    }
}

/// Each field with the text that follows it, up to the next field or the first cell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Header(pub Vec<(HeaderField, String)>);

impl Header {
    pub fn has(&self, wanted: HeaderField) -> bool {
        self.0.iter().any(|&(field, _)| field == wanted)
    }

    pub fn places(&self, end: End) -> bool {
        self.0.iter().any(|(field, _)| field.places(end))
    }

    pub fn text(&self, maze: &Maze) -> String {
        self.0.iter().flat_map(|(field, after)| [field.value(maze).to_string(), after.clone()]).collect()
    }
}

/// Each field after the grid with the text before it, from the last cell or the field before.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trailer(pub Vec<(String, HeaderField)>);

impl Trailer {
    pub fn places(&self, end: End) -> bool {
        self.0.iter().any(|(_, field)| field.places(end))
    }

    pub fn text(&self, maze: &Maze) -> String {
        self.0.iter().flat_map(|(before, field)| [before.clone(), field.value(maze).to_string()]).collect()
    }
}
