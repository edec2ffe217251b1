//! Portals, by their letters.

use crate::maze::{Item, Letter, Maze, Pos};

/// The cells of each letter, in reading order.
#[derive(Default)]
pub struct Portals([Vec<Pos>; Letter::COUNT]);

impl Portals {
    pub fn of(maze: &Maze) -> Self {
        let mut portals = Self::default();
        for (pos, item) in maze.items.non_default_cells() {
            if let Some(Item::Portal(letter)) = item {
                portals.0[letter.index()].push(pos);
            }
        }
        portals
    }

    pub fn of_letter(&self, letter: Letter) -> &[Pos] {
        &self.0[letter.index()]
    }

    /// Where a forced portal leads: to the next portal of its letter, and from the last to the first. A lone portal
    /// leads nowhere, and acts as floor.
    pub fn destination(&self, letter: Letter, pos: Pos) -> Option<Pos> {
        let all = self.of_letter(letter);
        let next = all[(all.binary_search(&pos).ok()? + 1) % all.len()];
        (next != pos).then_some(next)
    }
}
