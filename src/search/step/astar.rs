//! A*: takes the cell whose steps so far plus the steps left on an open grid are fewest. The estimate is never too
//! high, so the path is a shortest one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::algorithm::astar_priority;
use super::{Log, SearchEnd};
use crate::maze::{End, Maze, Rules};
use crate::progress::{Cancelled, Progress};

pub fn search(maze: &Maze, rules: Rules, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut queue = BinaryHeap::from([Reverse((astar_priority(maze, rules, maze.start, 0), log.add_root(End::Start)))]);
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
                queue.push(Reverse((astar_priority(maze, rules, next, depth), log.add(next, entry))));
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}
