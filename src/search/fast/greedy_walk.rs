//! The shortest path on open ground, found by always stepping toward the goal.
//!
//! **Why it is right.** If some path only ever moves toward the goal, then every shortest path does. This walk takes
//! the first such move that is open at each cell, so if it arrives, no shortest path comes before it in that order.

use crate::maze::{Maze, Path, Pos};

/// Returns `None` if walls stop the walk, which says nothing about other paths.
pub fn walk(maze: &Maze) -> Option<Path> {
    let left = |pos: Pos| {
        let (rows, cols) = (pos.row.abs_diff(maze.goal.row), pos.col.abs_diff(maze.goal.col));
        if maze.rules.has_diagonals() { rows.max(cols) } else { rows + cols }
    };
    let (mut at, mut moves) = (maze.start, Vec::new());
    while at != maze.goal {
        let (dir, next) = maze.rules.neighbours(&maze.walls, at).find(|&(_, next)| left(next) < left(at))?;
        moves.push(dir);
        at = next;
    }
    Some(Path::from_moves(maze.start, &moves))
}
