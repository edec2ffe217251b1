//! The maze file that a subcommand is given.

use std::path::{Path, PathBuf};

use super::progress_bar::with_progress_bar;
use super::report::{Failure, note};
use super::{ReadArgs, RuleArgs};
use crate::format::{self, Reading};
use crate::maze::{Maze, Notation};
use crate::search::{NoPath, nearest};
use crate::storage;
use crate::words::{Audience, Describe, file_error, tr};

#[derive(clap::Args)]
pub struct MazeArgs {
    /// The maze, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl MazeArgs {
    pub fn all(&self) -> Result<Vec<Reading>, Failure> {
        load(&self.file, &self.read, &self.rules)
    }

    /// For a subcommand whose output holds one maze.
    pub fn first(&self) -> Result<Reading, Failure> {
        let mut readings = self.all()?;
        if readings.len() > 1 {
            note(tr!("took-first-maze", count = readings.len().to_string()));
        }
        Ok(readings.swap_remove(0))
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> String {
    if is_standard_stream(path) { tr!("standard-input") } else { path.display().to_string() }
}

pub fn bytes_of(path: &Path) -> Result<storage::Bytes, Failure> {
    let bytes = with_progress_bar(
        || tr!("progress-reading"),
        |progress| {
            if is_standard_stream(path) {
                storage::read_stream(std::io::stdin(), progress)
            } else {
                storage::read_file(path, progress)
            }
        },
    );
    bytes.map_err(|error| Failure::Message(tr!("cannot-read", file = name(path), cause = file_error(&error))))
}

/// At least one maze. What was assumed is noted on the way.
pub fn load(path: &Path, read: &ReadArgs, rules: &RuleArgs) -> Result<Vec<Reading>, Failure> {
    let ((rules, notation), bytes) = (rules.get(), bytes_of(path)?);
    let audience = Audience::command_line(notation);
    let contents = with_progress_bar(
        || tr!("progress-reading"),
        |progress| format::read(&bytes, &read.options(notation), progress),
    );
    let format::Contents { mut mazes, notes, .. } = contents
        .map_err(|error| Failure::Message(tr!("in-file", file = name(path), message = error.describe(audience))))?;
    drop(bytes);
    for assumed in &notes {
        note(assumed.describe(audience));
    }
    match read.maze_index() {
        Some(index) if index < mazes.len() => mazes = vec![mazes.swap_remove(index)],
        Some(index) => {
            let (number, last) = ((index + 1).to_string(), mazes.len().to_string());
            return Err(Failure::Message(tr!("no-such-maze", file = name(path), number = number, last = last)));
        }
        None => {}
    }
    let (count, mut said) = (mazes.len(), Vec::new());
    for (index, reading) in mazes.iter_mut().enumerate() {
        if !reading.goals.is_empty() {
            reading.choose_goal(with_progress_bar(
                || tr!("progress-solving"),
                |progress| nearest(&reading.maze, &reading.goals, rules, progress),
            )?);
        }
        // A run of mazes that are read the same way is noted once.
        for assumed in reading.notes.iter().filter(|assumed| !said.contains(*assumed)) {
            note(about_maze(index, count, assumed.describe(audience)));
        }
        said.clone_from(&reading.notes);
    }
    Ok(mazes)
}

/// Of several mazes, a message says which it is about.
pub fn about_maze(index: usize, count: usize, message: String) -> String {
    if count > 1 { tr!("about-maze", number = (index + 1).to_string(), message = message) } else { message }
}

/// An end on a wall is a surprise worth a note; being cut off is an ordinary answer.
pub fn end_on_wall_note(maze: &Maze, notation: Notation) -> Option<String> {
    let end = maze.end_on_wall()?;
    let reason = NoPath::EndOnWall(end, maze.end(end)).describe(Audience::command_line(notation));
    Some(tr!("no-path-end-flags", reason = reason))
}
