//! BFS from both ends, a whole layer in turn, until they touch.
//!
//! While one side grows a layer the other holds every cell within its radius, so the first touch is a shortest path.

use std::collections::VecDeque;

use super::{Log, SearchEnd};
use crate::maze::{End, Maze, Rules};
use crate::progress::{Cancelled, Progress};

pub fn search(maze: &Maze, rules: Rules, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    if maze.walls.get(maze.goal) {
        return Ok(SearchEnd::Exhausted);
    }
    let start = log.add_root(End::Start);
    if maze.start == maze.goal {
        log.take(start, 0, progress)?;
        return Ok(SearchEnd::Found(log.path_to(start)));
    }
    let mut queues = [VecDeque::from([start]), VecDeque::from([log.add_root(End::Goal)])];
    let mut turn = 0;
    while queues.iter().all(|queue| !queue.is_empty()) {
        let queue = &mut queues[turn as usize % 2];
        for entry in std::mem::take(queue) {
            let pos = log.take(entry, turn, progress)?;
            for (_, next) in rules.neighbours(&maze.walls, pos) {
                match log.latest_entry(next) {
                    None => queue.push_back(log.add(next, entry)),
                    Some(other) if log.side(other) != log.side(entry) => {
                        return Ok(SearchEnd::Found(log.path_through(entry, other)));
                    }
                    Some(_) => {}
                }
            }
        }
        turn += 1;
    }
    Ok(SearchEnd::Exhausted)
}
