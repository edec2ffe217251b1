//! What reading a file gives.

use std::ops::Range;
use std::sync::Arc;

use crate::format::{Dialect, LayoutFamily, Note, OriginalPicture, SymbolUse};
use crate::maze::Maze;

#[derive(Debug, Clone)]
pub struct Reading {
    pub maze: Maze,
    pub dialect: Dialect,
    pub symbols: Vec<SymbolUse>,
    pub notes: Vec<Note>,
    /// The bytes of the decoded text that are the maze's header, rows and ends, in order.
    pub used: Vec<Range<usize>>,
    pub original: Option<Arc<OriginalPicture>>,
}

/// The mazes that were read from one file; there is at least one.
#[derive(Debug)]
pub struct FileContents<'a> {
    pub text: std::borrow::Cow<'a, str>,
    pub mazes: Vec<Reading>,
    /// The index in the file of the first of `mazes`, and how many the file has.
    pub first: usize,
    pub count: usize,
    /// These notes are about the file as a whole.
    pub notes: Vec<Note>,
}

impl FileContents<'_> {
    pub fn of_one(reading: Reading) -> Self {
        Self { text: "".into(), mazes: vec![reading], first: 0, count: 1, notes: Vec::new() }
    }

    /// Whether writing these mazes over their file would lose nothing but their layout.
    pub fn has_only_its_mazes(&self) -> bool {
        let is_plain = |Reading { dialect, .. }: &Reading| dialect.writes_text() && dialect.extras.is_empty();
        let used = self.mazes.iter().flat_map(|reading| &reading.used).map(|span| [span.start, span.end]);
        let mut from = 0;
        let mut between = used.chain([[self.text.len(); 2]]).map(|[start, end]| {
            let text = self.text.get(std::mem::replace(&mut from, end)..start);
            text.unwrap_or_default()
        });
        let is_punctuation = |text: &str| text.chars().all(|c| c.is_whitespace() || "[]{}(),;\"'".contains(c));
        self.mazes.len() == self.count
            && self.mazes.iter().all(is_plain)
            && (between.all(is_punctuation)
                || matches!(&self.mazes[..], [only] if only.dialect.family == LayoutFamily::FormatTwo))
    }

    /// The first maze, with the file's notes and a dialect that writes back all that stands around it.
    pub fn take_first(mut self) -> Reading {
        let mut reading = self.mazes.swap_remove(0);
        reading.dialect.surround(&self.text, self.first);
        reading.notes.splice(0..0, self.notes);
        reading
    }
}
