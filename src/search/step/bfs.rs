//! Breadth-first search with a queue, as in the textbook. Solve's path is by definition the one that this finds.

use std::collections::VecDeque;

use super::{Log, MarkTime, SearchEnd};
use crate::maze::{End, Maze, Rules};
use crate::progress::{Cancelled, Progress};

/// Marking too late is stopped after this many repeated entries, because they can double with every layer.
pub const MAX_DUPLICATES: usize = 100_000;

pub fn search(
    maze: &Maze,
    rules: Rules,
    mark: MarkTime,
    log: &mut Log,
    progress: &Progress,
) -> Result<SearchEnd, Cancelled> {
    let mut queue = VecDeque::from([log.add_root(End::Start)]);
    while let Some(entry) = queue.pop_front() {
        let pos = log.take(entry, log.depth(entry), progress)?;
        if pos == maze.goal {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        for (_, next) in rules.neighbours(&maze.walls, pos) {
            let marked = match mark {
                MarkTime::Enqueue => log.latest_entry(next).is_some(),
                MarkTime::Dequeue => log.was_taken(next),
            };
            if !marked {
                queue.push_back(log.add(next, entry));
            }
        }
        if log.duplicates() > MAX_DUPLICATES {
            return Ok(SearchEnd::Runaway);
        }
    }
    Ok(SearchEnd::Exhausted)
}
