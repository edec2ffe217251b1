//! `mazelens check`

use std::io::Write;
use std::path::PathBuf;

use super::input::{MazeArgs, bytes_of, is_standard_stream, which};
use super::options::CheckArgs;
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::{Failure, Success};
use crate::format::decode;
use crate::judge::check_several;
use crate::maze::Maze;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    demands: CheckArgs,
    #[command(flatten)]
    input: MazeArgs,
    /// A file with what the program printed, or - for standard input
    #[arg(help_heading = None)]
    answer: PathBuf,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        if is_standard_stream(&self.input.file) && is_standard_stream(&self.answer) {
            return Err(Failure::of("the maze and the answer cannot both come from standard input"));
        }
        let mazes: Vec<Maze> = self.input.all()?.into_iter().map(|reading| reading.maze).collect();
        let (bytes, demands) = (bytes_of(&self.answer)?, self.demands.get(&self.input.rules));
        let verdicts =
            with_progress_bar("checking", |progress| check_several(&mazes, &decode(&bytes).0, demands, progress))?;
        to_stdout(|out| {
            for (index, verdict) in verdicts.iter().enumerate() {
                writeln!(out, "{}{verdict}", which(index, mazes.len()))?;
            }
            Ok(verdicts.iter().all(|verdict| verdict.fault.is_none()))
        })
    }
}
