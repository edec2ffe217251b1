//! `mazelens convert`

use super::input::MazeArgs;
use super::output::LayoutArgs;
use super::{Failure, Success, note};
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
        if readings.iter().any(|reading| !reading.goals.is_empty()) {
            note("the other goal marks are written as floor");
        }
        let mazes: Vec<Maze> = readings.into_iter().map(|reading| reading.maze).collect();
        self.layout.write(&mazes, self.input.rules.get().1).map(|()| true)
    }
}
