//! How many shortest paths there are, and which cells they cover.
//!
//! On a plain maze, both walk back from the goal a layer at a time, so they hold only one layer's cells and counts.
//! With rules, they are about the best routes: those with the least cost, and of them the fewest steps.

use num_bigint::BigUint;

use crate::maze::{Grid, Maze, Movement, Path, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::SolveError;
use crate::search::fast::Layers;
use crate::search::states::Dijkstra;

/// The work allowed for one count, in additions of 64 bits: a few seconds' worth. Counting work instead of time
/// gives the same answer on every machine.
const MAX_WORK: u64 = 3_000_000_000;
/// What it costs to copy and sort one count, in the same unit.
const WORK_PER_COUNT: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PathCount {
    Exact(BigUint),
    /// There are too many paths to count in a few seconds.
    MoreThanOne,
}

impl PathCount {
    pub fn is_several(&self) -> bool {
        !self.is_one() && *self != Self::Exact(BigUint::ZERO)
    }

    pub fn is_one(&self) -> bool {
        *self == Self::Exact(1_u8.into())
    }
}

pub fn count_shortest_paths(maze: &Maze, progress: &Progress) -> Result<PathCount, SolveError> {
    if maze.is_plain() {
        return Ok(count_within(MAX_WORK, maze, progress)?);
    }
    let (count, _) = best_routes(maze, progress)?;
    Ok(if count == u64::MAX { PathCount::MoreThanOne } else { PathCount::Exact(count.into()) })
}

fn best_routes(maze: &Maze, progress: &Progress) -> Result<(u64, Grid), SolveError> {
    let movement = Movement::new(maze);
    Ok(Dijkstra::to_finish(&movement, progress)?.best_routes(progress)?)
}

fn count_within(mut work: u64, maze: &Maze, progress: &Progress) -> Result<PathCount, Cancelled> {
    let layers = Layers::to_finish(maze, progress)?;
    let Some(steps) = layers.stopped_at else { return Ok(PathCount::Exact(BigUint::ZERO)) };
    let mut layer = layers.finishes.iter().map(|&pos| (pos, BigUint::from(1_u8))).collect::<Vec<_>>();
    let mut moves = Vec::new();
    for distance in (0..steps).rev() {
        progress.report(steps - distance, steps)?;
        moves.clear();
        for (index, &(from, _)) in layer.iter().enumerate() {
            moves.extend(nearer(maze, &layers, from, distance).map(|to| (to, index)));
        }
        if let [(to, _)] = moves[..] {
            layer[0].0 = to;
            continue;
        }
        let cost = moves.len() as u64 * (WORK_PER_COUNT + layer[layer.len() / 2].1.bits() / 64);
        let Some(left) = work.checked_sub(cost) else { return Ok(PathCount::MoreThanOne) };
        work = left;
        moves.sort_unstable();
        let sum = |moves: &[(Pos, usize)]| (moves[0].0, moves.iter().map(|&(_, index)| &layer[index].1).sum());
        layer = moves.chunk_by(|a, b| a.0 == b.0).map(sum).collect();
    }
    Ok(PathCount::Exact(layer.into_iter().map(|(_, count)| count).sum()))
}

fn nearer(maze: &Maze, layers: &Layers, from: Pos, distance: usize) -> impl Iterator<Item = Pos> {
    maze.rules.neighbours(&maze.walls, from).map(|(_, to)| to).filter(move |&to| layers.is_at(to, distance))
}

pub fn cells_on_shortest_paths(maze: &Maze, progress: &Progress) -> Result<Grid, SolveError> {
    if !maze.is_plain() {
        return Ok(best_routes(maze, progress)?.1);
    }
    Ok(covered(maze, &Layers::to_finish(maze, progress)?, progress)?)
}

fn covered(maze: &Maze, layers: &Layers, progress: &Progress) -> Result<Grid, Cancelled> {
    let mut cells = Grid::new(maze.size());
    let Some(steps) = layers.stopped_at else { return Ok(cells) };
    let (mut layer, mut next) = (layers.finishes.clone(), Vec::new());
    for &finish in &layer {
        cells.set(finish, true);
    }
    for distance in (0..steps).rev() {
        progress.report(steps - distance, steps)?;
        for to in layer.drain(..).flat_map(|from| nearer(maze, layers, from, distance)) {
            if !cells.get(to) {
                cells.set(to, true);
                next.push(to);
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(cells)
}

/// The cells by which other shortest paths leave the shortest path `path`.
pub fn forks(maze: &Maze, path: &Path, progress: &Progress) -> Result<Vec<Pos>, Cancelled> {
    let layers = Layers::to_finish(maze, progress)?;
    let covered = covered(maze, &layers, progress)?;
    let mut forks = Vec::new();
    for (distance, (from, next)) in (1..).zip(path.cells().zip(path.cells().skip(1))) {
        let onward = maze.rules.neighbours(&maze.walls, from).map(|(_, to)| to);
        forks.extend(onward.filter(|&to| to != next && covered.get(to) && layers.is_at(to, distance)));
    }
    Ok(forks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Size;
    use crate::maze::testing::{drawn, poj};
    use crate::progress::without_progress;

    fn count(maze: &Maze) -> PathCount {
        without_progress(|progress| count_shortest_paths(maze, progress))
    }

    #[test]
    fn open_grids_have_the_binomial_coefficient() {
        for (rows, cols) in [(1, 1), (1, 9), (2, 2), (8, 8), (35, 35), (90, 70)] {
            let binomial = (1..rows).fold(BigUint::from(1_u8), |product, k| product * (cols - 1 + k) / k);
            assert_eq!(binomial.bits() > 128, rows == 90);
            assert_eq!(count(&Maze::all_floor(Size::clamped(rows, cols))), PathCount::Exact(binomial));
        }
    }

    #[test]
    fn the_sample_has_one_and_a_blocked_maze_none() {
        assert!(count(&poj()).is_one());
        assert_eq!(count(&drawn(".#/#.")), PathCount::Exact(BigUint::ZERO));
        assert_eq!(count(&drawn("#./..")), PathCount::Exact(BigUint::ZERO));
    }

    #[test]
    fn only_a_choice_of_paths_uses_up_the_allowed_work() {
        let within_nothing = |maze: &Maze| without_progress(|progress| count_within(0, maze, progress));
        assert!(within_nothing(&poj()).is_one());
        assert_eq!(within_nothing(&drawn("../..")), PathCount::MoreThanOne);
    }

    #[test]
    fn dead_ends_are_on_no_shortest_path() {
        let maze = drawn("..../.#.#/..G.");
        let cells = without_progress(|progress| cells_on_shortest_paths(&maze, progress));
        assert_eq!(cells, drawn("###./#.#./###.").walls);
    }
}
