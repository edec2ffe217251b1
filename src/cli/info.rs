//! `mazelens info`

use std::io::Write;

use super::input::MazeArgs;
use super::output::to_stdout;
use super::progress_bar::with_progress_bar;
use super::report::{Failure, Success};
use crate::format::{Reading, SymbolUse, json_facts};
use crate::search::{Outcome, PathCount, count_shortest_paths, solve};
use crate::words::rule_names;
use crate::words::{Audience, Describe, dialect_summary, in_series, role_name, symbol_name, tr};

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
                let outcome = with_progress_bar(|| tr!("progress-solving"), |progress| solve(maze, rules, progress))?;
                let count = with_progress_bar(
                    || tr!("progress-counting"),
                    |progress| count_shortest_paths(maze, rules, progress),
                )?;
                all_solved &= outcome.path().is_some();
                if self.json {
                    let exact = if let PathCount::Exact(count) = &count { Some(count.to_string()) } else { None };
                    let facts = json_facts(maze, outcome.path());
                    writeln!(out, "{{{facts},\"shortest_paths\":{}}}", serde_json::json!(exact))?;
                    continue;
                }
                if index > 0 {
                    writeln!(out)?;
                }
                if readings.len() > 1 {
                    let (number, count) = ((index + 1).to_string(), readings.len().to_string());
                    writeln!(out, "{}", tr!("info-maze", number = number, count = count))?;
                }
                for line in facts(reading, &outcome, &count, Audience::command_line(notation)) {
                    writeln!(out, "{line}")?;
                }
            }
            Ok(all_solved)
        })
    }
}

/// The numbers are not grouped, as programs read them.
fn facts(reading: &Reading, outcome: &Outcome, count: &PathCount, to: Audience) -> Vec<String> {
    let maze = &reading.maze;
    let mut lines = vec![tr!("info-reading", summary = dialect_summary(&reading.dialect, maze.size()))];
    let meaning =
        |used: &SymbolUse| tr!("info-symbol", symbol = symbol_name(&used.symbol), role = role_name(used.role));
    let symbols: Vec<String> = reading.symbols.iter().map(meaning).collect();
    if !symbols.is_empty() {
        lines.push(tr!("info-symbols", symbols = in_series(&symbols)));
    }
    let rules = rule_names(maze.special);
    if !rules.is_empty() {
        lines.push(tr!("info-rules", rules = in_series(&rules)));
    }
    let [start, goal] = maze.ends_of(outcome.path());
    lines.extend(start.map(|start| tr!("info-start", cell = to.cell(start))));
    lines.extend(goal.map(|goal| tr!("info-goal", cell = to.cell(goal))));
    lines.extend(
        outcome.path().filter(|_| maze.has_costs()).map(|path| tr!("info-cost", cost = path.cost().to_string())),
    );
    lines.push(match outcome.path_or_reason(maze) {
        Ok(path) => tr!("info-steps", steps = path.steps().to_string()),
        Err(reason) => tr!("info-no-path", reason = reason.describe(to)),
    });
    lines.push(match count {
        _ if count.is_one() => tr!("info-one-path"),
        PathCount::Exact(count) => tr!("info-paths", count = count.to_string()),
        PathCount::MoreThanOne => tr!("info-many-paths"),
    });
    lines
}
