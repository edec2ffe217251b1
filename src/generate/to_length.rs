//! A maze with one best route, of a chosen number of steps.
//!
//! Scattered walls nearly always leave the straightest route open. So this moves one wall at a time, and keeps each
//! change that leaves the route no further from its length.

use super::{Random, keep_one_shortest_path, scatter};
use crate::maze::{Maze, Path, Pos};
use crate::progress::Progress;
use crate::search::{PathCount, SolveError, count_shortest_paths, solve};

/// The share of walls grows from the first to the second as the changes run out, since long routes need more.
const WALL_PERCENTS: [usize; 2] = [28, 44];
const MIN_CHANGES: usize = 1500;
const CHANGES_PER_CELL: usize = 4;

/// How far a maze is from what is wanted: in steps, and then by the bits in its count of best routes.
type Gap = (usize, u64);
const NO_GAP: Gap = (0, 1);

struct Attempt {
    maze: Maze,
    path: Option<Path>,
    gap: Gap,
}

impl Attempt {
    fn new(maze: Maze, steps: usize, progress: &Progress) -> Result<Self, SolveError> {
        let attempt = Self::measured(maze, steps, progress)?;
        if attempt.gap.0 > 0 || attempt.gap == NO_GAP || !attempt.maze.is_plain() {
            return Ok(attempt);
        }
        let mut pruned = attempt.maze.clone();
        keep_one_shortest_path(&mut pruned, progress)?;
        // Where corners may not be cut, the new walls can block the route itself.
        let pruned = Self::measured(pruned, steps, progress)?;
        Ok(if pruned.gap < attempt.gap { pruned } else { attempt })
    }

    fn measured(maze: Maze, steps: usize, progress: &Progress) -> Result<Self, SolveError> {
        let path = solve(&maze, progress)?.path().cloned();
        let mut gap = (path.as_ref().map_or(usize::MAX, |path| path.steps().abs_diff(steps)), u64::MAX);
        if gap.0 == 0
            && let PathCount::Exact(count) = count_shortest_paths(&maze, progress)?
        {
            gap.1 = count.bits();
        }
        Ok(Self { maze, path, gap })
    }

    fn mutated(&self, max_walls: usize, random: &mut Random) -> Maze {
        let (mut maze, size) = (self.maze.clone(), self.maze.size());
        let anywhere = size.pos(random.below(size.cells()));
        let on_path = self.path.as_ref().and_then(|path| path.cells().nth(random.below(path.steps() + 1)));
        let added = on_path.filter(|_| random.percent(50)).unwrap_or(anywhere);
        let walls: Vec<Pos> = size.area().cells().filter(|&pos| maze.walls.get(pos)).collect();
        if !walls.is_empty() && (walls.len() >= max_walls || random.percent(30)) {
            maze.walls.set(walls[random.below(walls.len())], false);
        }
        if maze.end_at(added).is_none() {
            maze.walls.set(added, true);
        }
        maze
    }
}

/// The maze has the size, the ends and the rules of `blank`. Returns `None` if none is found, though one may exist.
pub fn with_steps(
    blank: &Maze,
    steps: usize,
    random: &mut Random,
    progress: &Progress,
) -> Result<Option<(Maze, Path)>, SolveError> {
    let ([sparse, dense], cells) = (WALL_PERCENTS, blank.size().cells());
    let mut first = Maze { walls: scatter(blank.size(), sparse as u8, random), ..blank.clone() };
    for end in [first.start, first.goal] {
        first.walls.set(end, false);
    }
    let mut best = Attempt::new(first, steps, progress)?;
    let changes = MIN_CHANGES + CHANGES_PER_CELL * cells;
    for change in 0..changes {
        if best.gap == NO_GAP {
            break;
        }
        let max_walls = cells * (sparse + (dense - sparse) * change / changes) / 100;
        let next = Attempt::new(best.mutated(max_walls, random), steps, progress)?;
        if next.gap <= best.gap {
            best = next;
        }
    }
    Ok(best.path.filter(|_| best.gap == NO_GAP).map(|path| (best.maze, path)))
}
