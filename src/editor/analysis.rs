//! What is worked out about the maze as it changes: the path, how many there are, and what blocks one.

use std::time::Instant;

use super::{Derived, Editor, Revision, Tab};
use crate::maze::{Maze, Pos, Rules};
use crate::named::Named;
use crate::progress::{Cancelled, Progress};
use crate::render::{Coverage, Trail};
use crate::search::step::{Algorithm, MarkTime, Steppable};
use crate::search::{Outcome, PathCount, cells_on_shortest_paths, count_shortest_paths, fewest_walls, solve};
use crate::words::counted;

/// Up to here, work is expected within the frame that asks for it.
const QUICK_CELLS: usize = 1 << 16;
/// Up to here, the path follows a drag; beyond it, the path is the maze's as it was before the drag.
const LIVE_DRAG_CELLS: usize = 1 << 20;
/// Beyond this, counting and finding the blocking walls take seconds, and wait to be asked for.
const UNASKED_CELLS: usize = 1 << 25;

pub(super) type Key = (Revision, Rules);

pub enum Solution {
    Found(Trail),
    /// Why there is none, and the cells that can be reached.
    None(Outcome, Option<Coverage>),
}

impl Solution {
    fn of(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Self, Cancelled> {
        Ok(match solve(maze, rules, progress)? {
            Outcome::Path(path) => Self::Found(Trail::new(path, maze.size(), progress)?),
            Outcome::CutOff(reached) => Self::None(Outcome::CutOff(reached.clone()), Some(Coverage::new(reached))),
            on_wall @ Outcome::EndOnWall(_) => Self::None(on_wall, None),
        })
    }

    pub fn trail(&self) -> Option<&Trail> {
        if let Self::Found(trail) = self { Some(trail) } else { None }
    }
}

/// One search's row in the table that compares them.
pub struct Comparison {
    pub algorithm: Algorithm,
    pub steps: Option<usize>,
    pub visited: u32,
    pub peak_queue: u32,
}

fn compare(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Vec<Comparison>, Cancelled> {
    let Ok(steppable) = Steppable::new(maze) else { return Ok(Vec::new()) };
    let row = |algorithm| {
        let log = steppable.run(algorithm, MarkTime::Enqueue, rules, progress)?;
        let (steps, visited) = (log.path().map(crate::maze::Path::steps), log.cells_visited(log.end()));
        Ok(Comparison { algorithm, steps, visited, peak_queue: log.peak_queue() })
    };
    Algorithm::ALL.iter().copied().map(row).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Count,
    BlockingWalls,
}

#[derive(Default)]
pub struct Analysis {
    /// Solve was pressed, and Clear Path has not been since.
    pub is_live: bool,
    pub shades_shortest: bool,
    pub solution: Derived<Key, Solution>,
    pub count: Derived<Key, PathCount>,
    pub shortest_cells: Derived<Key, Coverage>,
    pub blocking: Derived<Key, Vec<Pos>>,
    pub comparison: Derived<Key, Vec<Comparison>>,
    asked_for: Option<Key>,
}

impl Analysis {
    pub(super) fn solve(&mut self) {
        self.is_live = true;
        self.solution.resume();
    }

    pub(super) fn work_out(&mut self, fact: Fact) {
        self.asked_for = self.solution.key().copied();
        match fact {
            Fact::Count => self.count.resume(),
            Fact::BlockingWalls => self.blocking.resume(),
        }
    }

    pub(super) fn stop(&mut self) {
        self.is_live &= self.solution.running().is_none();
        self.shades_shortest &= self.shortest_cells.running().is_none();
        self.solution.stop();
        self.count.stop();
        self.blocking.stop();
    }

    pub(super) fn running(&self) -> Option<(&'static str, (f32, Instant))> {
        let all = [
            ("Solving", self.solution.running()),
            ("Counting paths", self.count.running()),
            ("Shading", self.shortest_cells.running()),
            ("Finding walls to remove", self.blocking.running()),
        ];
        all.into_iter().find_map(|(label, running)| Some((label, running?)))
    }
}

impl Editor {
    /// The maze that the analysis is of.
    pub(super) fn analysed(&self) -> (Maze, Key) {
        let draft = self.drawing.draft().filter(|(maze, _)| maze.size().cells() <= LIVE_DRAG_CELLS);
        let (maze, revision) = draft.unwrap_or((self.document.maze(), self.document.revision()));
        (maze.clone(), (revision, self.settings.rules))
    }

    pub(super) fn is_quick(&self) -> bool {
        self.document.maze().size().cells() <= QUICK_CELLS
    }

    pub(super) fn poll_analysis(&mut self) {
        let ((maze, key), is_quick) = (self.analysed(), self.is_quick());
        let (analysis, workers, wanted) =
            (&mut self.analysis, &self.workers, |is_wanted: bool| is_wanted.then_some(key));
        let is_needed = analysis.is_live || self.tab != Tab::Path;
        let solved = analysis.solution.update(wanted(is_needed), workers, is_quick, || on(&maze, key, Solution::of));

        // The rest waits for the path, so that it never delays Solve.
        let has_path = analysis.solution.value().map(|solution| solution.trail().is_some());
        let is_due =
            self.tab != Tab::Check && (maze.size().cells() <= UNASKED_CELLS || analysis.asked_for == Some(key));
        let shade =
            |maze: &Maze, rules, progress: &Progress| cells_on_shortest_paths(maze, rules, progress).map(Coverage::new);
        let results = [
            solved,
            analysis.count.update(wanted(is_due && has_path == Some(true)), workers, is_quick, || {
                on(&maze, key, count_shortest_paths)
            }),
            analysis
                .blocking
                .update(wanted(is_due && has_path == Some(false)), workers, is_quick, || on(&maze, key, fewest_walls)),
            analysis.shortest_cells.update(
                wanted(analysis.shades_shortest && has_path == Some(true)),
                workers,
                is_quick,
                || on(&maze, key, shade),
            ),
            analysis.comparison.update(
                wanted(self.tab == Tab::Search && has_path.is_some()),
                workers,
                is_quick,
                || on(&maze, key, compare),
            ),
        ];
        for result in results {
            self.report(result);
        }
    }

    /// The fewest walls whose removal opens a path, once they are known for the document as it stands.
    pub(super) fn blocking_walls(&self) -> Option<&[Pos]> {
        let is_current = self.analysis.blocking.key().is_some_and(|key| key.0 == self.document.revision());
        self.analysis.blocking.value().filter(|_| is_current).map(|walls| walls.as_slice())
    }

    pub(super) fn remove_blocking_walls(&mut self) {
        let (mut maze, walls) = (self.document.maze().clone(), self.blocking_walls().unwrap_or_default());
        for &wall in walls {
            maze.walls.set(wall, false);
        }
        let removed = format!("removed {}", counted(walls.len(), "wall"));
        self.commit(maze);
        self.say(removed);
    }
}

fn on<T, W>(maze: &Maze, (_, rules): Key, work: W) -> impl FnOnce(&Progress) -> Result<T, Cancelled> + use<T, W>
where
    W: FnOnce(&Maze, Rules, &Progress) -> Result<T, Cancelled>,
{
    let maze = maze.clone();
    move |progress| work(&maze, rules, progress)
}
