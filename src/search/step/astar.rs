//! A*: takes the cell whose steps so far plus the steps left on an open grid are fewest. The estimate is never too
//! high, so the path is a shortest one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Log, SearchEnd};
use crate::maze::{End, Maze, Pos, Rules};
use crate::progress::{Cancelled, Progress};

/// The estimated length of the whole path, and on a tie the part of it that is left.
pub fn priority(maze: &Maze, rules: Rules, pos: Pos, depth: u32) -> (u32, u32) {
    let (rows, cols) = (pos.row.abs_diff(maze.goal.row), pos.col.abs_diff(maze.goal.col));
    let left = if rules.diagonals { rows.max(cols) } else { rows + cols };
    (depth + left, left)
}

pub fn search(maze: &Maze, rules: Rules, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut queue = BinaryHeap::from([Reverse((priority(maze, rules, maze.start, 0), log.add_root(End::Start)))]);
    while let Some(Reverse(((estimate, _), entry))) = queue.pop() {
        let visited_before = log.was_taken(log.pos(entry));
        let pos = log.take(entry, estimate, progress)?;
        if visited_before {
            continue;
        }
        if pos == maze.goal {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        let depth = log.depth(entry) + 1;
        for (_, next) in rules.neighbours(&maze.walls, pos) {
            if log.latest_entry(next).is_none_or(|known| depth < log.depth(known)) {
                queue.push(Reverse((priority(maze, rules, next, depth), log.add(next, entry))));
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}
