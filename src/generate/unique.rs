//! Leaves one shortest path, or one route of any length, by walling off the others.

use std::collections::VecDeque;

use crate::maze::{Grid, Maze, Pos, Rules};
use crate::progress::{Cancelled, Progress};
use crate::search::{Outcome, forks, solve_plain};

pub fn keep_one_shortest_path(maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
    let rules = maze.rules;
    // One round is enough, unless a new wall forbids one of the path's own diagonals.
    while let Outcome::Path(path) = solve_plain(maze, progress)? {
        let forks = forks(maze, &path, progress)?;
        for &fork in &forks {
            maze.walls.set(fork, true);
        }
        if forks.is_empty() || !rules.has_diagonals() || rules.corner_cutting {
            break;
        }
    }
    Ok(())
}

/// Grows a tree of floor from a shortest path, and walls up each cell that would close a loop.
pub fn remove_loops(maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
    let (rules, mut is_in_tree) = (Rules::default(), Grid::new(maze.size()));
    let outcome = solve_plain(&Maze { rules: maze.rules.saved(), ..maze.clone() }, progress)?;
    let mut queue: VecDeque<Pos> = outcome.path().map_or([maze.start].into(), |path| path.cells().collect());
    for &pos in &queue {
        is_in_tree.set(pos, true);
    }
    while let Some(pos) = queue.pop_front() {
        let onward: Vec<Pos> =
            rules.neighbours(&maze.walls, pos).map(|(_, next)| next).filter(|&next| !is_in_tree.get(next)).collect();
        for next in onward {
            if rules.neighbours(&maze.walls, next).filter(|&(_, other)| is_in_tree.get(other)).count() == 1 {
                is_in_tree.set(next, true);
                queue.push_back(next);
            } else {
                maze.walls.set(next, true);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Path;
    use crate::maze::testing::{mazes, seeded};
    use crate::progress::without_progress;
    use crate::search::has_loop;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn no_loop_is_left_and_the_path_is_as_short(mut maze in mazes(1..9_u32)) {
            let steps = |maze: &Maze| without_progress(|progress| solve_plain(maze, progress)).path().map(Path::steps);
            let before = steps(&maze);
            without_progress(|progress| remove_loops(&mut maze, progress));
            prop_assert_eq!((has_loop(&maze), steps(&maze)), (false, before));
        }
    }
}
