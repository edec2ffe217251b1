//! `mazelens convert`

use super::input::MazeArgs;
use super::output::LayoutArgs;
use super::report::{Failure, Success, note};
use crate::maze::Maze;
use crate::words::tr;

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
            note(tr!("convert-other-goals"));
        }
        let mazes: Vec<Maze> = readings.into_iter().map(|reading| reading.maze).collect();
        self.layout.write(&mazes, self.input.rules.get().1).map(|()| true)
    }
}
