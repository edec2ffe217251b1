//! `mazelens convert`

use super::input::MazeArgs;
use super::output::LayoutArgs;
use super::report::{Failure, Success};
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
        let mazes: Vec<Maze> = readings.into_iter().map(|reading| reading.maze).collect();
        self.layout.write(&mazes, self.input.rules.get().1).map(|()| true)
    }
}
