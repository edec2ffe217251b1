//! Depth-first search with a stack. It visits cells in the same order as the recursive version, and its path is
//! seldom the shortest.

use super::{Log, SearchEnd};
use crate::maze::{End, Maze, Rules};
use crate::progress::{Cancelled, Progress};

pub fn search(maze: &Maze, rules: Rules, log: &mut Log, progress: &Progress) -> Result<SearchEnd, Cancelled> {
    let mut stack = vec![log.add_root(End::Start)];
    // A dive, up to the next dead end, stands in for a layer.
    let mut dive = 0;
    while let Some(entry) = stack.pop() {
        let visited_before = log.was_taken(log.pos(entry));
        let pos = log.take(entry, dive, progress)?;
        if visited_before {
            continue;
        }
        if pos == maze.goal {
            return Ok(SearchEnd::Found(log.path_to(entry)));
        }
        let height = stack.len();
        // Last first, so that the first direction ends up on top.
        for next in rules.dirs().rev().filter_map(|dir| rules.step(&maze.walls, pos, dir)) {
            if !log.was_taken(next) {
                stack.push(log.add(next, entry));
            }
        }
        dive += u32::from(stack.len() == height);
    }
    Ok(SearchEnd::Exhausted)
}
