//! `mazelens check`

use std::io::Write;
use std::path::PathBuf;

use super::input::{MazeArgs, about_maze, bytes_of, is_standard_stream};
use super::options::CheckArgs;
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::report::{Failure, Success};
use crate::format::decode;
use crate::judge::check_several;
use crate::maze::Maze;
use crate::words::{Audience, Ruling, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    checking: CheckArgs,
    #[command(flatten)]
    input: MazeArgs,
    /// A file with what the program printed, or - for standard input
    #[arg(help_heading = None)]
    answer: PathBuf,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        if is_standard_stream(&self.input.file) && is_standard_stream(&self.answer) {
            return Err(Failure::Message(tr!("check-both-from-input")));
        }
        let mazes: Vec<Maze> = self.input.all()?.into_iter().map(|reading| reading.maze).collect();
        let bytes = bytes_of(&self.answer)?;
        let checking = self.checking.get(&self.input.rules);
        let verdicts = with_progress_bar(
            || tr!("progress-checking"),
            |progress| check_several(&mazes, &decode(&bytes).0, checking, progress),
        )?;
        to_stdout(|out| {
            for (index, verdict) in verdicts.iter().enumerate() {
                let ruling = Ruling::of(verdict, Audience::command_line(checking.notation));
                writeln!(out, "{}", about_maze(index, mazes.len(), ruling.lines()))?;
            }
            Ok(verdicts.iter().all(|verdict| verdict.judgement.is_ok()))
        })
    }
}
