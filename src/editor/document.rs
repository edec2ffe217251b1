//! The maze being edited: only what undo restores, and where it came from.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Origin;
use super::history::History;
use crate::maze::Maze;

/// Names one state of one maze. No other state ever gets the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct Document {
    pub origin: Origin,
    maze: Maze,
    revision: Revision,
    /// The revision that it was opened as, which tells it from other documents.
    identity: Revision,
    /// The revision that was last read or written.
    pub(super) saved: Option<Revision>,
    history: History,
}

impl Document {
    pub(super) fn new(maze: Maze, origin: Origin) -> Self {
        let revision = Revision::fresh();
        Self { origin, maze, revision, identity: revision, saved: Some(revision), history: History::default() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn identity(&self) -> Revision {
        self.identity
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision)
    }

    /// One undo step, unless nothing differs. `revision` is the one that `maze` had as a preview, or a fresh one.
    pub(super) fn commit(&mut self, maze: Maze, revision: Revision) {
        if maze != self.maze {
            self.history.record(&self.maze, self.revision, &maze);
            (self.maze, self.revision) = (maze, revision);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        self.history.travel(true, &mut self.maze, &mut self.revision);
    }

    pub(super) fn redo(&mut self) {
        self.history.travel(false, &mut self.maze, &mut self.revision);
    }
}
