//! `mazelens solve`

use super::input::{MazeArgs, note_end_on_wall, which};
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::{Failure, Success, note};
use crate::format::PathFormat;
use crate::search::{Outcome, solve};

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
                let outcome = with_progress_bar("solving", |progress| solve(maze, rules, progress))?;
                self.format.write(maze, outcome.path(), rules, notation, out)?;
                all_solved &= outcome.path().is_some();
                let prefix = which(index, readings.len());
                note_end_on_wall(maze, notation, &prefix);
                // A format that prints nothing would leave a person wondering.
                if matches!(outcome, Outcome::CutOff(_)) && self.format.is_blank_without_path() {
                    note(format!(
                        "{prefix}no path, because {}",
                        outcome.why_no_path(maze, notation).unwrap_or_default()
                    ));
                }
            }
            Ok(all_solved)
        })
    }
}
