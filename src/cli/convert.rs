//! `mazelens convert`

use super::input::{Loaded, MazeArgs};
use super::output::LayoutArgs;
use super::report::{Failure, Success};
use crate::format::Layout;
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
        if self.input.rooms {
            return Err(Failure::Message(tr!("convert-rooms")));
        }
        let Loaded { cases, rules, notation, .. } = self.input.all_unsolved()?;
        let mut mazes: Vec<Maze> = cases.into_iter().map(|case| case.maze).collect();
        if self.layout.layout_for(&mazes[0]) == Layout::Maze {
            for maze in &mut mazes {
                maze.special = maze.special.with_moves_of(rules);
            }
        }
        self.layout.write(&mazes, notation).map(|()| true)
    }
}
