//! BFS from both ends, a whole layer in turn, until they touch. It needs moves that can be taken back.
//!
//! While one side grows a layer the other holds every cell within its radius, so the first touch is a shortest path.

use std::collections::VecDeque;

use super::{Log, SearchEnd};
use crate::maze::{End, Movement, State};
use crate::progress::{Cancelled, Progress};

pub fn search(movement: &Movement, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    if movement.maze.end_on_wall().is_some() {
        return Ok(SearchEnd::Exhausted);
    }
    let starts = log.add_starts();
    if let Some(&start) = starts.iter().find(|&&start| movement.is_finished(log.state_of(start))) {
        log.take(start, 0, progress)?;
        return Ok(SearchEnd::Found(log.path_to(start)));
    }
    let goals = movement.maze.finishes().map(|pos| log.add_root(State { pos, ..State::default() }, End::Goal));
    let mut queues = [VecDeque::from(starts), goals.collect()];
    let mut turn = 0;
    while queues.iter().all(|queue| !queue.is_empty()) {
        let queue = &mut queues[turn as usize % 2];
        for entry in std::mem::take(queue) {
            let state = log.take(entry, turn, progress)?;
            for (made, transition) in movement.transitions(state) {
                match log.latest_entry(transition.to) {
                    None => queue.push_back(log.add(made, transition, entry)),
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
