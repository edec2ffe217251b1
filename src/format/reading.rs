//! What reading a file gives.

use super::{Dialect, Note, Role, SymbolUse};
use crate::maze::{End, Maze, Pos};

#[derive(Debug, Clone)]
pub struct Reading {
    pub maze: Maze,
    /// Every goal mark or exit, if there are several. The maze has the first until [`Self::choose_goal`] is called.
    pub goals: Vec<Pos>,
    pub dialect: Dialect,
    pub symbols: Vec<SymbolUse>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// `nearest` is the one of [`Self::goals`] that is fewest steps away, if any can be reached.
    pub fn choose_goal(&mut self, nearest: Option<Pos>) {
        let count = self.goals.len();
        let at = nearest.unwrap_or(self.maze.goal);
        self.maze.goal = at;
        let are_marked = self.symbols.iter().any(|used| used.role == Role::Mark(End::Goal));
        self.notes.push(match (are_marked, nearest) {
            (true, Some(_)) => Note::NearestGoal { marks: count, at },
            (true, None) => Note::FirstGoal { marks: count, at },
            (false, Some(_)) => Note::NearestExit { exits: count, at },
            (false, None) => Note::FirstExit { exits: count, at },
        });
    }
}

/// The mazes of one file; there is at least one.
#[derive(Debug)]
pub struct Contents<'a> {
    pub(super) text: std::borrow::Cow<'a, str>,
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
