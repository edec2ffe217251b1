//! Walls scattered at random, and opening the fewest of them that stand between the ends.

use super::Random;
use crate::maze::{Grid, Maze, Size};
use crate::progress::{Cancelled, Progress};
use crate::search::fewest_walls;

pub fn scatter(size: Size, percent: u8, random: &mut Random) -> Grid {
    Grid::from_fn(size, |_| random.percent(percent.into()))
}

pub fn open_a_path(maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
    for wall in fewest_walls(maze, progress)? {
        maze.walls.set(wall, false);
    }
    Ok(())
}
