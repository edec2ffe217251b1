//! Breadth-first search with a queue, as in the textbook. Where no move costs more than another, Solve's path is by
//! definition the one that this finds.

use std::collections::VecDeque;

use super::{Log, MarkTime, SearchEnd};
use crate::maze::Movement;
use crate::progress::{Cancelled, Progress};

/// Marking too late is stopped after this many repeated entries, because they can double with every layer.
pub const MAX_DUPLICATES: usize = 100_000;

pub fn search(movement: &Movement, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut queue = VecDeque::from(log.add_starts());
    while let Some(entry) = queue.pop_front() {
        let state = log.take(entry, log.depth(entry).into(), progress)?;
        if movement.is_finished(state) {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        for (made, transition) in movement.transitions(state) {
            let marked = match log.method.mark {
                MarkTime::Enqueue => log.latest_entry(transition.to).is_some(),
                MarkTime::Dequeue => log.was_taken(transition.to),
            };
            if !marked {
                queue.push_back(log.add(made, transition, entry));
            }
        }
        if log.duplicates > MAX_DUPLICATES {
            return Ok(SearchEnd::Runaway);
        }
    }
    Ok(SearchEnd::Exhausted)
}
