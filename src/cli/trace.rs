//! `mazelens trace`

use std::io::Write;

use super::input::{MazeArgs, note_end_on_wall, which};
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::{Failure, Success, note};
use crate::search::step::{Algorithm, Log, MarkTime, Steppable};

#[derive(clap::Args)]
pub struct Args {
    /// The search to trace
    #[arg(long, default_value = "bfs")]
    algorithm: Algorithm,
    /// When BFS marks a cell as seen
    #[arg(long, default_value = "enqueue")]
    mark: MarkTime,
    #[command(flatten)]
    input: MazeArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let ((rules, notation), readings) = (self.input.rules.get(), self.input.all()?);
        if self.mark == MarkTime::Dequeue && self.algorithm != Algorithm::Bfs {
            note("--mark applies only to --algorithm bfs");
        }
        to_stdout(|out| {
            let mut all_solved = true;
            for (index, maze) in readings.iter().map(|reading| &reading.maze).enumerate() {
                let steppable = Steppable::new(maze).map_err(Failure::of)?;
                let log = with_progress_bar("searching", |progress| {
                    steppable.run(self.algorithm, self.mark, rules, progress)
                })?;
                if log.ran_away() {
                    return Err(Failure::of(format!("{} Use a smaller maze, or --mark enqueue.", Log::runaway())));
                }
                out.write_all(if index > 0 { b"\n" } else { b"" })?;
                log.write_table(notation, out)?;
                note_end_on_wall(maze, notation, &which(index, readings.len()));
                all_solved &= log.path().is_some();
            }
            Ok(all_solved)
        })
    }
}
