//! Mazes and paths from and to bytes.
//!
//! Text is read in three steps: [`find`] locates the grid, [`split`] turns its rows into symbols, and [`legend`]
//! decides what they mean. The outcome is a maze, the [`Dialect`] that writes it back, and notes on what was assumed.

mod census;
mod conventions;
mod dialect;
mod ends;
mod find;
mod header;
mod holding;
mod illustration;
mod layout;
mod legend;
mod message;
mod path_text;
mod picture;
mod source;
mod split;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use dialect::Dialect;
pub use holding::Loss;
pub use illustration::write_illustration;
pub use layout::Layout;
pub use legend::{Role, SymbolUse};
pub use message::{Note, ReadError};
pub use path_text::{PathFormat, json_facts};
pub use picture::{Shade, write_png};
pub use source::decode;

use crate::maze::{End, Maze, Notation, Pos, Size};
use crate::progress::Progress;

pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// What the user says about a file, which overrides what the reader would assume.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Once one symbol is named as a wall, those not named are floor or marks.
    pub roles: Vec<(String, Role)>,
    /// The start and the goal as they were typed.
    pub ends: [Option<[i64; 2]>; 2],
    pub size: Option<Size>,
    pub notation: Notation,
}

impl ReadOptions {
    /// With nothing said about the file. The notation stays, as it is only how cells are named.
    pub fn untouched(&self) -> Self {
        Self { notation: self.notation, ..Self::default() }
    }

    fn names_walls(&self) -> bool {
        self.roles.iter().any(|(_, role)| *role == Role::Wall)
    }

    fn places(&self, end: End) -> bool {
        self.ends[end as usize].is_some() || self.roles.iter().any(|(_, role)| *role == Role::Mark(end))
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub maze: Maze,
    /// Every goal mark, if there are several. The maze has the first until [`Self::choose_goal`] is called.
    pub goals: Vec<Pos>,
    pub dialect: Dialect,
    pub symbols: Vec<SymbolUse>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// `nearest` is the one of [`Self::goals`] that is fewest steps away, if any can be reached.
    pub fn choose_goal(&mut self, nearest: Option<Pos>, notation: Notation) {
        self.maze.goal = nearest.unwrap_or(self.maze.goal);
        let which = if nearest.is_some() { "the nearest" } else { "as none can be reached, the first" };
        let text = format!("of {} goal marks, took {which}, {}", self.goals.len(), notation.label(self.maze.goal));
        self.notes.push(Note::new(text).changed_by("--goal ROW,COL"));
    }
}

/// The mazes of one file; there is at least one.
#[derive(Debug)]
pub struct Contents<'a> {
    text: std::borrow::Cow<'a, str>,
    pub mazes: Vec<Reading>,
    /// About the file as a whole.
    pub notes: Vec<Note>,
}

impl Contents<'_> {
    /// One maze, with the file's notes and a dialect that writes back all that stands around it.
    pub fn take(mut self, index: usize) -> Reading {
        let index = index.min(self.mazes.len() - 1);
        let mut reading = self.mazes.swap_remove(index);
        reading.dialect.surround(&self.text, index);
        reading.notes.splice(0..0, self.notes);
        reading
    }
}

pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions, progress: &Progress) -> Result<Contents<'a>, ReadError> {
    if let Some(reading) = picture::read(bytes, options, progress)? {
        return Ok(Contents { text: "".into(), mazes: vec![reading], notes: Vec::new() });
    }
    source::refuse_binary(bytes)?;
    let (text, encoding) = decode(bytes);
    let (mut mazes, notes) = text::read(source::SourceText::new(&text)?, options, progress)?;
    for reading in &mut mazes {
        reading.dialect.encoding = encoding;
    }
    Ok(Contents { text, mazes, notes })
}
