//! Depth-first search with a stack. It visits cells in the same order as the recursive version, and its path is
//! seldom the shortest.

use super::{Log, SearchEnd};
use crate::maze::{End, Movement};
use crate::progress::{Cancelled, Progress};

pub fn search(movement: &Movement, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    // The starts and the moves are pushed in reverse, so that the first ends up on top.
    let mut stack: Vec<_> = movement.starts().into_iter().rev().map(|start| log.add_root(start, End::Start)).collect();
    // A dive, up to the next dead end, stands in for a layer.
    let mut dive = 0;
    while let Some(entry) = stack.pop() {
        let visited_before = log.was_taken(log.state_of(entry));
        let state = log.take(entry, dive, progress)?;
        if visited_before {
            continue;
        }
        if movement.is_finished(state) {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        let height = stack.len();
        for (made, transition) in movement.transitions(state).rev() {
            if !log.was_taken(transition.to) {
                stack.push(log.add(made, transition, entry));
            }
        }
        dive += u64::from(stack.len() == height);
    }
    Ok(SearchEnd::Exhausted)
}
