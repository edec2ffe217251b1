//! Whether a plain maze has more than one route to anywhere.

use crate::maze::{Grid, Maze, Rules};

/// Whether some floor can be reached from the start in two ways.
pub fn has_loop(maze: &Maze) -> bool {
    let (mut is_seen, mut stack) = (Grid::new(maze.size()), vec![(maze.start, maze.start)]);
    while let Some((pos, parent)) = stack.pop() {
        if is_seen.get(pos) {
            return true;
        }
        is_seen.set(pos, true);
        let onward = Rules::default().neighbours(&maze.walls, pos).filter(|&(_, next)| next != parent);
        stack.extend(onward.map(|(_, next)| (next, pos)));
    }
    false
}
