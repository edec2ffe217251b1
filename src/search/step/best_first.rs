//! The searches that take the entry of the least priority.
//!
//! Dijkstra's goes by the cost so far. A* adds an estimate of the rest, and if that is never too high, both find a
//! cheapest route. Greedy best-first goes by the estimate alone: it is quick, and promises nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Algorithm, Log, SearchEnd};
use crate::maze::Movement;
use crate::progress::{Cancelled, Progress};

pub fn search(movement: &Movement, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut queue: BinaryHeap<_> =
        log.add_starts().into_iter().map(|entry| Reverse((log.sort_key(entry), entry))).collect();
    while let Some(Reverse(((priority, _), entry))) = queue.pop() {
        let visited_before = log.was_taken(log.state_of(entry));
        let state = log.take(entry, priority, progress)?;
        if queue.peek().is_some_and(|Reverse(((next, _), _))| *next == priority) {
            log.note_tie();
        }
        if visited_before {
            continue;
        }
        if movement.is_finished(state) {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        for (made, transition) in movement.transitions(state) {
            let may_improve = log.method.algorithm != Algorithm::Greedy && !log.was_taken(transition.to);
            let is_cheaper = |known| may_improve && log.cost(entry) + transition.cost < log.cost(known);
            if log.latest_entry(transition.to).is_none_or(is_cheaper) {
                let added = log.add(made, transition, entry);
                queue.push(Reverse((log.sort_key(added), added)));
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}
