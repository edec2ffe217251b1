//! What reading a file gives.

use std::ops::Range;
use std::sync::Arc;

use super::{Dialect, Note, Original, SymbolUse};
use crate::maze::Maze;

#[derive(Debug, Clone)]
pub struct Reading {
    pub maze: Maze,
    pub dialect: Dialect,
    pub symbols: Vec<SymbolUse>,
    pub notes: Vec<Note>,
    /// The bytes of the decoded text that are its header, rows and ends, in order.
    pub used: Vec<Range<usize>>,
    pub original: Option<Arc<Original>>,
}

/// The mazes that were read from one file; there is at least one.
#[derive(Debug)]
pub struct Contents<'a> {
    pub(super) text: std::borrow::Cow<'a, str>,
    pub mazes: Vec<Reading>,
    /// Which of the file's mazes the first of those is, and how many the file has.
    pub first: usize,
    pub count: usize,
    /// About the file as a whole.
    pub notes: Vec<Note>,
}

impl Contents<'_> {
    pub(super) fn of_one(reading: Reading) -> Self {
        Self { text: "".into(), mazes: vec![reading], first: 0, count: 1, notes: Vec::new() }
    }

    /// The first maze, with the file's notes and a dialect that writes back all that stands around it.
    pub fn take_first(mut self) -> Reading {
        let mut reading = self.mazes.swap_remove(0);
        reading.dialect.surround(&self.text, self.first);
        reading.notes.splice(0..0, self.notes);
        reading
    }
}
