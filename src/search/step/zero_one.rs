//! 0-1 BFS: a move that costs nothing goes to the front of the queue, and any other to the back. The queue stays in the
//! order of cost only if every move costs 0 or 1.

use std::collections::VecDeque;

use super::{Log, SearchEnd};
use crate::maze::Movement;
use crate::progress::{Cancelled, Progress};

pub fn search(movement: &Movement, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut queue = VecDeque::from(log.add_starts());
    while let Some(entry) = queue.pop_front() {
        let visited_before = log.was_taken(log.state_of(entry));
        let state = log.take(entry, log.cost(entry), progress)?;
        if visited_before {
            continue;
        }
        if movement.is_finished(state) {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        for (made, transition) in movement.transitions(state) {
            let is_cheaper =
                |known| log.cost(entry) + transition.cost < log.cost(known) && !log.was_taken(transition.to);
            if log.latest_entry(transition.to).is_none_or(is_cheaper) {
                let added = log.add(made, transition, entry);
                if transition.cost == 0 { queue.push_front(added) } else { queue.push_back(added) }
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}
