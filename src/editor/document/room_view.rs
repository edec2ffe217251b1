//! The view of a thin-wall maze in rooms. The document and the tools keep to its blocks.

use super::identity::Revision;
use crate::maze::{Maze, rooms_in};

/// Each thin wall is drawn as a separate line, so more rooms would slow the window.
const MAX_ROOMS: usize = 1 << 17;

#[derive(Default)]
pub struct RoomView {
    pub is_wanted: bool,
    /// The revision of the blocks, and their rooms with a revision of their own.
    cache: Option<(Revision, Option<(Maze, Revision)>)>,
}

impl RoomView {
    /// Rebuilds the rooms if the blocks have changed. `blocks` is `None` for a judge's maze, which is never shown in
    /// rooms.
    pub fn update(&mut self, blocks: Option<(&Maze, Revision)>) {
        let blocks = blocks.filter(|(maze, _)| rooms_in(maze.size()).cells() <= MAX_ROOMS);
        if self.cache.as_ref().map(|made| made.0) != blocks.map(|(_, revision)| revision) {
            let rooms = |maze: &Maze| Some((maze.in_rooms()?, Revision::fresh()));
            self.cache = blocks.map(|(maze, revision)| (revision, rooms(maze)));
        }
    }

    fn possible(&self) -> Option<&(Maze, Revision)> {
        self.cache.as_ref()?.1.as_ref()
    }

    pub fn is_possible(&self) -> bool {
        self.possible().is_some()
    }

    pub fn shown(&self) -> Option<(&Maze, Revision)> {
        self.possible().filter(|_| self.is_wanted).map(|(maze, revision)| (maze, *revision))
    }
}
