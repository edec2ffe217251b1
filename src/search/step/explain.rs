//! What happened at one step of a search, and why.

use super::{Algorithm, Log, Moment, SearchEnd, Stage};
use crate::maze::{Dir, End, Pos};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Explanation {
    /// There is nothing to search.
    EndOnWall(End),
    Begins {
        start: Pos,
        algorithm: Algorithm,
    },
    BeginsAtBothEnds {
        start: Pos,
        goal: Pos,
    },
    Took(Taking),
    /// The last step of a search that finds no path.
    Emptied(Taking, Algorithm),
    ReachedGoal {
        goal: Pos,
        steps: usize,
    },
    /// The two halves of a search from both ends touch.
    Met {
        cell: Pos,
        steps: usize,
    },
    RanAway,
}

/// What became of a cell that was taken from the queue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Taking {
    /// It was visited while it waited.
    Dropped(Pos),
    Expanded {
        cell: Pos,
        is_again: bool,
        added: Vec<Pos>,
        refused: Vec<(Refusal, Vec<Dir>)>,
    },
}

/// Why a neighbour was not added.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    Wall,
    Corner,
    Waiting,
    Visited,
}

impl Log {
    pub fn explain(&self, now: Moment) -> Explanation {
        let Some(cell) = self.current(now) else { return self.opening() };
        if now < self.end() {
            return Explanation::Took(self.taking(cell, now));
        }
        match &self.ending {
            SearchEnd::Found(path) if self.algorithm == Algorithm::Bidirectional && path.steps() > 0 => {
                Explanation::Met { cell, steps: path.steps() }
            }
            SearchEnd::Found(path) => Explanation::ReachedGoal { goal: cell, steps: path.steps() },
            SearchEnd::Exhausted => Explanation::Emptied(self.taking(cell, now), self.algorithm),
            SearchEnd::Runaway => Explanation::RanAway,
        }
    }

    fn opening(&self) -> Explanation {
        let (start, goal) = (self.maze.start, self.maze.goal);
        match (self.entries_added(Moment(0)), self.maze.end_on_wall()) {
            (0, Some(end)) => Explanation::EndOnWall(end),
            (2, _) => Explanation::BeginsAtBothEnds { start, goal },
            _ => Explanation::Begins { start, algorithm: self.algorithm },
        }
    }

    fn taking(&self, cell: Pos, now: Moment) -> Taking {
        let is_again = self.cells_visited(now) == self.cells_visited(Moment(now.0 - 1));
        if is_again && self.algorithm != Algorithm::Bfs {
            return Taking::Dropped(cell);
        }
        let added: Vec<Pos> = self.just_added(now).map(|entry| self.pos(entry)).collect();
        let mut refused: Vec<(Refusal, Vec<Dir>)> = Vec::new();
        for dir in self.rules.dirs().filter(|&dir| !added.contains(&cell.step(dir))) {
            let refusal = self.refusal(cell, dir, now);
            match refused.iter_mut().find(|(known, _)| *known == refusal) {
                Some((_, dirs)) => dirs.push(dir),
                None => refused.push((refusal, vec![dir])),
            }
        }
        Taking::Expanded { cell, is_again, added, refused }
    }

    fn refusal(&self, cell: Pos, dir: Dir, now: Moment) -> Refusal {
        let (next, walls) = (cell.step(dir), &self.maze.walls);
        if !walls.size().contains(next) {
            Refusal::OffGrid
        } else if walls.get(next) {
            Refusal::Wall
        } else if self.rules.cuts_corner(walls, cell, dir) {
            Refusal::Corner
        } else if self.state(next, now).is_some_and(|state| state.stage == Stage::Queued) {
            Refusal::Waiting
        } else {
            Refusal::Visited
        }
    }
}
