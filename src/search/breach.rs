//! The fewest walls whose removal opens a path: a BFS in which floor is free and a wall costs one.

use std::collections::VecDeque;

use crate::maze::{Dir, Maze, Pos, Rules};
use crate::progress::{Cancelled, Progress};

/// In order from the start. Empty if there is a path already.
pub fn fewest_walls(maze: &Maze, rules: Rules, progress: &Progress) -> Result<Vec<Pos>, Cancelled> {
    let size = maze.size();
    // A diagonal that needs floor on both sides opens nothing that straight moves do not.
    let dirs = if rules.diagonals && rules.corner_cutting { &Dir::ALL[..] } else { &Dir::STRAIGHT[..] };
    let mut arrival: Vec<Option<Dir>> = vec![None; size.cells()];
    arrival[size.index(maze.start)] = Some(Dir::Down);
    let mut free = VecDeque::from([maze.start]);
    let mut one_wall_more = VecDeque::new();
    let mut taken = 0_usize;
    while arrival[size.index(maze.goal)].is_none() {
        let Some(from) = free.pop_front() else {
            std::mem::swap(&mut free, &mut one_wall_more);
            continue;
        };
        taken += 1;
        if taken.is_multiple_of(1 << 16) {
            progress.report(taken, size.cells())?;
        }
        for &dir in dirs {
            let to = from.step(dir);
            if size.contains(to) && arrival[size.index(to)].is_none() {
                arrival[size.index(to)] = Some(dir);
                if maze.walls.get(to) { &mut one_wall_more } else { &mut free }.push_back(to);
            }
        }
    }
    let back = |&pos: &Pos| arrival[size.index(pos)].filter(|_| pos != maze.start).map(|dir| pos.step(dir.opposite()));
    let mut walls: Vec<Pos> = std::iter::successors(Some(maze.goal), back).filter(|&pos| maze.walls.get(pos)).collect();
    walls.reverse();
    Ok(walls)
}
