//! The maze file that a subcommand is given.

use std::path::{Path, PathBuf};

use super::progress_bar::with_progress_bar;
use super::report::{Failure, note};
use super::{ReadArgs, RuleArgs};
use crate::format::{self, Reading};
use crate::maze::{Maze, Notation};
use crate::search::NoPath;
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
        Ok(load(&self.file, &self.read, &self.rules, self.read.maze_index())?.0)
    }

    /// For a subcommand whose output holds one maze.
    pub fn first(&self) -> Result<Reading, Failure> {
        let (reading, count) = load_one(&self.file, &self.read, &self.rules)?;
        if count > 1 && self.read.maze_index().is_none() {
            note(tr!("took-first-maze", count = count.to_string()));
        }
        Ok(reading)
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

/// The maze that was asked for, or else the first, and how many the file has.
pub fn load_one(path: &Path, read: &ReadArgs, rules: &RuleArgs) -> Result<(Reading, usize), Failure> {
    let (mut mazes, count) = load(path, read, rules, read.maze_index().or(Some(0)))?;
    Ok((mazes.swap_remove(0), count))
}

/// Every maze or `only` one, and how many the file has. What was assumed is noted on the way.
fn load(path: &Path, read: &ReadArgs, rules: &RuleArgs, only: Option<usize>) -> Result<(Vec<Reading>, usize), Failure> {
    let (notation, bytes) = (rules.get().1, bytes_of(path)?);
    let (audience, options) = (Audience::command_line(notation), read.options(notation));
    let contents = with_progress_bar(
        || tr!("progress-reading"),
        |progress| match only {
            Some(index) => format::read_one(&bytes, &options, index, progress),
            None => format::read(&bytes, &options, progress),
        },
    );
    let format::Contents { mut mazes, notes, count: in_file, .. } = contents
        .map_err(|error| Failure::Message(tr!("in-file", file = name(path), message = error.describe(audience))))?;
    drop(bytes);
    for assumed in &notes {
        note(assumed.describe(audience));
    }
    if let Some(index) = only.filter(|&index| index >= in_file) {
        let (number, last) = ((index + 1).to_string(), in_file.to_string());
        return Err(Failure::Message(tr!("no-such-maze", file = name(path), number = number, last = last)));
    }
    let (count, mut said) = (mazes.len(), Vec::new());
    for (index, reading) in mazes.iter_mut().enumerate() {
        rules.override_moves(&mut reading.maze.special);
        // A run of mazes that are read the same way is noted once.
        for assumed in reading.notes.iter().filter(|assumed| !said.contains(*assumed)) {
            note(about_maze(index, count, assumed.describe(audience)));
        }
        said.clone_from(&reading.notes);
    }
    Ok((mazes, in_file))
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
