//! Making a failing maze smaller, in rows, columns and walls, while it fails the same way and keeps the promises.

use std::time::{Duration, Instant};

use super::cases::random_maze;
use super::{Promises, StressError, Trial};
use crate::generate::Random;
use crate::maze::{Dir, End, Grid, Maze, Pos, Size};
use crate::progress::Progress;

/// Each smaller maze that still times out costs a whole time limit, so shrinking has a limit of its own.
const TIME_ALLOWED: Duration = Duration::from_secs(15);
const FRESH_DRAWS: usize = 80;

/// `run` tries the program on a maze.
pub fn shrink(
    failing: Trial,
    promises: &Promises,
    seed: u64,
    run: impl FnMut(Maze) -> Result<Trial, StressError>,
    progress: &Progress,
) -> Result<Trial, StressError> {
    let mut shrinker =
        Shrinker { promises, run, best: failing, began: Instant::now(), bar: progress, progress: &progress.quiet() };
    let mut random = Random::new(seed);
    loop {
        let lost_lines = shrinker.drop_lines()?;
        let lost_walls = shrinker.drop_walls()?;
        let moved_ends = shrinker.move_ends()?;
        let is_stuck = !lost_lines && !lost_walls && !moved_ends;
        if is_stuck && !shrinker.draw_afresh(&mut random)? {
            return Ok(shrinker.best);
        }
    }
}

/// Smaller is simpler: the cells, then the walls, then how far apart the ends are.
fn weight(maze: &Maze) -> (usize, usize, u32) {
    let apart = maze.start.row.abs_diff(maze.goal.row) + maze.start.col.abs_diff(maze.goal.col);
    (maze.size().cells(), maze.walls.count(), apart)
}

/// `count`, its half, and so on down to 1.
fn halvings(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count).filter(|&count| count > 0), |&count| (count > 1).then(|| count.div_ceil(2)))
}

struct Shrinker<'a, R> {
    promises: &'a Promises,
    run: R,
    best: Trial,
    began: Instant,
    /// Shows the time used, as the number of steps cannot be known.
    bar: &'a Progress,
    progress: &'a Progress,
}

impl<R: FnMut(Maze) -> Result<Trial, StressError>> Shrinker<'_, R> {
    fn has_time(&self) -> bool {
        self.began.elapsed() < TIME_ALLOWED
    }

    /// Takes `maze`, made legal, as the best so far if it is simpler and fails the same way.
    fn attempt(&mut self, maze: Maze) -> Result<bool, StressError> {
        self.bar.report(self.began.elapsed().as_millis() as usize, TIME_ALLOWED.as_millis() as usize)?;
        let legal = self.promises.made_legal(maze, self.progress)?;
        let Some(maze) = legal.filter(|maze| weight(maze) < weight(&self.best.maze)) else { return Ok(false) };
        let trial = (self.run)(maze)?;
        let is_same = trial.fails_like(&self.best);
        if is_same {
            self.best = trial;
        }
        Ok(is_same)
    }

    fn drop_lines(&mut self) -> Result<bool, StressError> {
        let (size, mut improved) = (self.best.maze.size(), false);
        for count in halvings(size.rows().max(size.cols()) as usize / 2).map(|count| count as u32) {
            for [rows, cols] in [[count, count], [count, 0], [0, count]] {
                let mut first = 0;
                while self.has_time() && first + count <= self.best.maze.size().rows().max(self.best.maze.size().cols())
                {
                    let smaller = without_lines(&self.best.maze, first, rows, cols);
                    let is_allowed =
                        |maze: &Maze| self.promises.nearest_size(maze.size().rows(), maze.size().cols()) == maze.size();
                    match smaller.filter(is_allowed) {
                        Some(maze) if self.attempt(maze.clone())? => improved = true,
                        _ => first += count,
                    }
                }
            }
        }
        Ok(improved)
    }

    fn drop_walls(&mut self) -> Result<bool, StressError> {
        let (maze, mut improved) = (self.best.maze.clone(), false);
        let interior = self.promises.interior(maze.size()).unwrap_or(maze.size().area());
        let walls: Vec<Pos> = interior.cells().filter(|&pos| maze.walls.get(pos)).collect();
        for chunk in halvings(walls.len()).flat_map(|count| walls.chunks(count)) {
            if !self.has_time() {
                break;
            }
            let mut fewer = self.best.maze.clone();
            for &pos in chunk {
                fewer.walls.set(pos, false);
            }
            if fewer != self.best.maze {
                improved |= self.attempt(fewer)?;
            }
        }
        Ok(improved)
    }

    fn move_ends(&mut self) -> Result<bool, StressError> {
        let mut improved = false;
        for (end, dir) in End::BOTH.into_iter().flat_map(|end| Dir::STRAIGHT.map(|dir| (end, dir))) {
            let (mut maze, pos) = (self.best.maze.clone(), self.best.maze.end(end).step(dir));
            if self.has_time() && self.promises.end_moves(end) && maze.size().contains(pos) {
                maze.set_end(end, pos);
                improved |= self.attempt(maze)?;
            }
        }
        Ok(improved)
    }

    /// Removing things gets stuck where a smaller maze with other walls would fail too.
    fn draw_afresh(&mut self, random: &mut Random) -> Result<bool, StressError> {
        for _ in 0..FRESH_DRAWS {
            let maze = random_maze(self.promises, self.best.maze.size(), random, self.progress)?;
            if !self.has_time() {
                break;
            } else if let Some(maze) = maze
                && self.attempt(maze)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The maze less `rows` rows and `cols` columns, both from line `first` on.
fn without_lines(maze: &Maze, first: u32, rows: u32, cols: u32) -> Option<Maze> {
    let left = |side: u32, dropped: u32| (dropped == 0 || first + dropped <= side).then(|| (side - dropped) as usize);
    let size = Size::new(left(maze.size().rows(), rows)?, left(maze.size().cols(), cols)?).ok()?;
    let old = |at: u32, dropped: u32| if at < first { at } else { at + dropped };
    let new = |at: u32, dropped: u32| i64::from(if at < first { at } else { at.saturating_sub(dropped).max(first) });
    let walls = Grid::from_fn(size, |pos| maze.walls.get(Pos::new(old(pos.row, rows), old(pos.col, cols))));
    let [start, goal] = [maze.start, maze.goal].map(|pos| size.nearest([new(pos.row, rows), new(pos.col, cols)]));
    Some(Maze::new(walls, start, goal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{ReadOptions, read};
    use crate::generate::{Generator, Recipe};
    use crate::judge::{Crash, Diagnosis, InputOptions};
    use crate::maze::Rules;
    use crate::maze::testing::drawn;
    use crate::progress::unwatched;

    const SIZED: &str = "2 2\n..\n..\n";

    fn promises(sample: &str, options: InputOptions) -> Promises {
        let sample = read(sample.as_bytes(), &ReadOptions::default(), &Progress::default()).unwrap().take_first();
        Promises::new(&sample.maze, &sample.dialect, options, Rules::default()).unwrap()
    }

    /// `program` is a stand-in that gives its exit code for a maze. Every maze that it gets must keep the promises.
    fn shrunk(promises: &Promises, size: Size, program: impl Fn(&Maze) -> i32) -> Maze {
        let run = |maze: Maze| {
            assert!(unwatched(|progress| promises.are_kept_by(&maze, progress)), "{maze:?}");
            assert_eq!(promises.admit(&maze), Ok(()));
            let diagnosis = Diagnosis::Crashed(Crash::ExitCode(program(&maze)));
            Ok(Trial {
                maze,
                dialect: promises.dialect.clone(),
                output: String::new(),
                errors: String::new(),
                diagnosis,
            })
        };
        let large = unwatched(|progress| Recipe::new(Generator::Random, size, 1).generate(progress));
        let failing = run(unwatched(|progress| promises.made_legal(large, progress)).unwrap()).unwrap();
        shrink(failing, promises, 1, run, &Progress::default()).unwrap().maze
    }

    #[test]
    fn all_that_the_failure_does_not_need_is_taken_away() {
        let is_wide = |maze: &Maze| i32::from(maze.size().cols() >= 4);
        assert_eq!(shrunk(&promises(SIZED, InputOptions::default()), Size::clamped(20, 30), is_wide), drawn("...."));
    }

    #[test]
    fn another_kind_of_failure_is_not_followed() {
        let code = |maze: &Maze| if maze.walls.count() >= 2 { 1 } else { 2 };
        let maze = shrunk(&promises(SIZED, InputOptions::default()), Size::clamped(20, 30), code);
        assert_eq!((maze.walls.count(), maze.size().cells()), (2, 6));
    }

    #[test]
    fn a_size_that_the_input_cannot_state_is_kept() {
        let promises = promises(".....\n.#...\n.....\n", InputOptions::default());
        assert_eq!(shrunk(&promises, Size::clamped(3, 5), |_| 1), drawn("...../...../....."));
    }

    #[test]
    fn an_outer_wall_is_kept_and_marked_ends_come_together() {
        let promises =
            promises("3 4\n####\n#SG#\n####\n", InputOptions { outer_wall: true, ..InputOptions::default() });
        let maze = shrunk(&promises, Size::clamped(15, 15), |_| 1);
        assert_eq!((maze.size().cells(), maze.walls.count()), (12, 10));
    }

    #[test]
    fn the_ends_stay_on_their_cells_when_lines_go() {
        assert_eq!(without_lines(&drawn("S#../.#../.#G."), 1, 1, 1), Some(drawn("S../.G.")));
        assert_eq!(without_lines(&drawn("../.."), 1, 2, 0), None);
    }
}
