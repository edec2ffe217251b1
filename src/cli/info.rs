//! `mazelens info`

use std::io::Write;

use super::input::MazeArgs;
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::{Failure, Success};
use crate::format::json_facts;
use crate::search::{PathCount, count_shortest_paths, solve};
use crate::words::{dialect_summary, role_name, symbol_name};

#[derive(clap::Args)]
pub struct Args {
    /// One JSON object a line, always 0-based [row, col]
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: MazeArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        let ((rules, notation), readings) = (self.input.rules.get(), self.input.all()?);
        to_stdout(|out| {
            let mut all_solved = true;
            for (index, reading) in readings.iter().enumerate() {
                let maze = &reading.maze;
                let outcome = with_progress_bar("solving", |progress| solve(maze, rules, progress))?;
                let count = with_progress_bar("counting", |progress| count_shortest_paths(maze, rules, progress))?;
                all_solved &= outcome.path().is_some();
                let exact = if let PathCount::Exact(count) = &count { Some(count.to_string()) } else { None };
                if self.json {
                    writeln!(
                        out,
                        "{{{},\"shortest_paths\":{}}}",
                        json_facts(maze, outcome.path()),
                        serde_json::json!(exact)
                    )?;
                    continue;
                }
                if readings.len() > 1 {
                    writeln!(out, "{}maze {} of {}", if index > 0 { "\n" } else { "" }, index + 1, readings.len())?;
                }
                writeln!(out, "read as: {}", dialect_summary(&reading.dialect, maze.size()))?;
                let symbols: Vec<_> = reading
                    .symbols
                    .iter()
                    .map(|used| format!("{} = {}", symbol_name(&used.symbol), role_name(used.role)))
                    .collect();
                if !symbols.is_empty() {
                    writeln!(out, "symbols: {}", symbols.join(", "))?;
                }
                writeln!(out, "start: {}\ngoal: {}", notation.label(maze.start), notation.label(maze.goal))?;
                match outcome.path() {
                    Some(path) => writeln!(out, "steps: {}", path.steps()),
                    None => writeln!(
                        out,
                        "steps: no path, because {}",
                        outcome.why_no_path(maze, notation).unwrap_or_default()
                    ),
                }?;
                let unique = if count.is_one() { " (unique)" } else { "" };
                writeln!(out, "shortest paths: {}{unique}", exact.as_deref().unwrap_or("more than one"))?;
            }
            Ok(all_solved)
        })
    }
}
