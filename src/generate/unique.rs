//! Leaves one shortest path by walling off each place where another would part from it.

use crate::maze::{Maze, Rules};
use crate::progress::{Cancelled, Progress};
use crate::search::{Outcome, forks, solve_plain};

pub fn keep_one_shortest_path(maze: &mut Maze, rules: Rules, progress: &Progress) -> Result<(), Cancelled> {
    // One round is enough, unless a new wall forbids one of the path's own diagonals.
    while let Outcome::Path(path) = solve_plain(maze, rules, progress)? {
        let forks = forks(maze, rules, &path, progress)?;
        for &fork in &forks {
            maze.walls.set(fork, true);
        }
        if forks.is_empty() || !rules.diagonals || rules.corner_cutting {
            break;
        }
    }
    Ok(())
}
