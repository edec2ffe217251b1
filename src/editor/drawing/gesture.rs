//! The drag, selection or paste that is in progress.

use super::block::{Lifted, settle_marks};
use super::paint::Coat;
use crate::editor::document::Document;
use crate::editor::identity::Revision;
use crate::maze::{Area, End, Maze, Pos, Spot};

#[derive(Default)]
pub enum Gesture {
    #[default]
    None,
    Selecting {
        from: Pos,
    },
    Dragging {
        drag: Drag,
        draft: Draft,
    },
    /// A pasted block that waits to be placed.
    Floating {
        block: Lifted,
        draft: Draft,
    },
    /// A block that was put down, which made this revision. Moving it again uncovers what was under it.
    PutDown {
        block: Lifted,
        revision: Revision,
    },
}

pub enum Drag {
    Stroke {
        last: Spot,
        coat: Coat,
    },
    Line {
        from: Spot,
        coat: Coat,
    },
    Rectangle {
        from: Pos,
        coat: Coat,
    },
    /// A start or a goal is being dragged, and is now at `at`.
    Mark {
        end: End,
        at: Pos,
    },
    /// `from` is where the block is in this revision of the document.
    Move {
        block: Box<Lifted>,
        grabbed: Spot,
        from: Area,
        revision: Revision,
    },
}

/// The maze as a gesture would leave it.
pub struct Draft {
    pub maze: Maze,
    pub revision: Revision,
}

impl Draft {
    pub fn of(document: &Document) -> Self {
        Self { maze: document.maze().clone(), revision: document.revision() }
    }

    pub fn set(&mut self, mut maze: Maze, document: &Document) {
        settle_marks(document.maze(), &mut maze);
        if maze != self.maze {
            *self = Self { maze, revision: Revision::fresh() };
        }
    }
}

impl Gesture {
    pub fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Dragging { draft, .. } | Self::Floating { draft, .. } => Some(draft),
            Self::None | Self::Selecting { .. } | Self::PutDown { .. } => None,
        }
    }
}
