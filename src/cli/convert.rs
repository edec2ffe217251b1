//! `mazelens convert`

use super::input::MazeArgs;
use super::output::LayoutArgs;
use super::report::{Failure, Success};
use crate::format::Layout;
use crate::maze::Maze;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    layout: LayoutArgs,
    #[command(flatten)]
    input: MazeArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let readings = self.input.all()?;
        let mut mazes: Vec<Maze> = readings.into_iter().map(|reading| reading.maze).collect();
        let (rules, notation) = self.input.rules.get();
        if self.layout.layout_for(&mazes[0]) == Layout::Maze {
            mazes.iter_mut().for_each(|maze| maze.special = maze.special.with_moves_of(rules));
        }
        self.layout.write(&mazes, notation).map(|()| true)
    }
}
