//! The cells of a plain maze at each distance from the start, one layer after another.

use crate::maze::{End, Grid, Maze, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// Each reached cell's distance from the start, modulo 3, in two bits. Neighbours differ by at most one step, so
/// that is enough to tell nearer from further.
pub struct Layers {
    size: Size,
    /// A cell's two bits are 0 if it was not reached, and otherwise 1 plus the remainder.
    bits: Vec<u8>,
    /// The distance of the layer that ended the search, if one did.
    pub stopped_at: Option<usize>,
    /// The cells of that layer where a route may end, in the order of the queue.
    pub finishes: Vec<Pos>,
}

impl Layers {
    /// Passes each layer to `is_last`, until that returns true or there are no more.
    pub fn explore(
        maze: &Maze,
        progress: &Progress,
        mut is_last: impl FnMut(&[Pos]) -> bool,
    ) -> Result<Self, Cancelled> {
        let (size, rules) = (maze.size(), maze.rules);
        let mut layers = Self { size, bits: vec![0; size.cells().div_ceil(4)], stopped_at: None, finishes: Vec::new() };
        let (mut layer, mut next) = (Vec::new(), Vec::new());
        for start in maze.ends(End::Start).into_iter().filter(|&pos| !maze.walls.get(pos)) {
            layers.reach(start, 0);
            layer.push(start);
        }
        let dirs: Vec<_> = rules.dirs().collect();
        let (mut distance, mut reached) = (0, 0);
        while !layer.is_empty() {
            if is_last(&layer) {
                layers.stopped_at = Some(distance);
                break;
            }
            (distance, reached) = (distance + 1, reached + layer.len());
            progress.report(reached, size.cells())?;
            for from in layer.drain(..) {
                for to in dirs.iter().filter_map(|&dir| rules.step(&maze.walls, from, dir)) {
                    if layers.code(to) == 0 {
                        layers.reach(to, distance);
                        next.push(to);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(layers)
    }

    pub fn to_finish(maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let mut finishes = Vec::new();
        let layers = Self::explore(maze, progress, |layer| {
            finishes.extend(layer.iter().filter(|&&pos| maze.is_finish(pos)));
            !finishes.is_empty()
        })?;
        Ok(Self { finishes, ..layers })
    }

    pub fn reached(&self) -> Grid {
        Grid::from_fn(self.size, |pos| self.code(pos) != 0)
    }

    fn code(&self, pos: Pos) -> u8 {
        let index = self.size.index(pos);
        self.bits[index / 4] >> (index % 4 * 2) & 3
    }

    fn reach(&mut self, pos: Pos, distance: usize) {
        let index = self.size.index(pos);
        self.bits[index / 4] |= (1 + (distance % 3) as u8) << (index % 4 * 2);
    }

    /// Whether a cell is `distance` from the start. It must be beside a cell that is one step from that distance.
    pub fn is_at(&self, pos: Pos, distance: usize) -> bool {
        self.code(pos) == 1 + (distance % 3) as u8
    }
}
