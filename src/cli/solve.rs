//! `mazelens solve`

use super::input::{MazeArgs, about_maze, end_on_wall_note};
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::report::{Failure, Success, note};
use crate::format::PathFormat;
use crate::search::{NoPath, solve};
use crate::words::{Audience, Describe, tr};

#[derive(clap::Args)]
pub struct Args {
    /// How the path is printed
    #[arg(long, default_value = "coords")]
    format: PathFormat,
    #[command(flatten)]
    input: MazeArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let ((rules, notation), readings) = (self.input.rules.get(), self.input.all()?);
        to_stdout(|out| {
            let mut all_solved = true;
            for (index, maze) in readings.iter().map(|reading| &reading.maze).enumerate() {
                let outcome = with_progress_bar(|| tr!("progress-solving"), |progress| solve(maze, rules, progress))?;
                self.format.write(maze, outcome.path(), rules, notation, out)?;
                all_solved &= outcome.path().is_some();
                // A format that prints nothing would leave a person wondering.
                let reason = outcome.path_or_reason(maze).err().filter(|_| self.format.is_blank_without_path());
                let because =
                    |reason: NoPath| tr!("no-path-because", reason = reason.describe(Audience::command_line(notation)));
                if let Some(message) = end_on_wall_note(maze, notation).or_else(|| reason.map(because)) {
                    note(about_maze(index, readings.len(), message));
                }
            }
            Ok(all_solved)
        })
    }
}
