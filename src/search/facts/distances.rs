//! The least cost of reaching each cell. On a plain maze, that is its steps from the start.

use crate::maze::{Maze, Movement, Pos, Size};
use crate::progress::Progress;
use crate::search::SolveError;
use crate::search::fast::Layers;
use crate::search::states::{Dijkstra, StopAt};

pub struct Distances {
    size: Size,
    /// Each cell holds one more than its distance, so that 0 means "not reached".
    cells: Vec<u64>,
    pub furthest: u64,
}

impl Distances {
    pub fn measure(maze: &Maze, progress: &Progress) -> Result<Self, SolveError> {
        let mut distances = Self { size: maze.size(), cells: vec![0; maze.size().cells()], furthest: 0 };
        if maze.is_plain() {
            let mut distance = 0;
            Layers::explore(maze, progress, |layer| {
                for &pos in layer {
                    distances.offer(pos, distance);
                }
                distance += 1;
                false
            })?;
        } else {
            let movement = Movement::new(maze);
            let search = Dijkstra::run(&movement, movement.starts(), StopAt::EmptyQueue, progress)?;
            for (state, score) in search.settled_states() {
                distances.offer(state.pos, score.cost);
            }
        }
        Ok(distances)
    }

    /// Distances must be offered in rising order.
    fn offer(&mut self, pos: Pos, distance: u64) {
        if self.get(pos).is_none() {
            self.cells[self.size.index(pos)] = distance + 1;
            self.furthest = distance;
        }
    }

    pub fn get(&self, pos: Pos) -> Option<u64> {
        self.cells[self.size.index(pos)].checked_sub(1)
    }
}
