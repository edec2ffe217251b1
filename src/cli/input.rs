//! The maze file that a subcommand is given.

use std::path::{Path, PathBuf};

use super::progress_bar::with_progress_bar;
use super::{Failure, ReadArgs, RuleArgs, note};
use crate::format::{self, Reading};
use crate::maze::Notation;
use crate::search::nearest;
use crate::storage;
use crate::words::{Audience, Describe, file_error};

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
            note(format!("took the first of {} mazes; --maze N changes that", readings.len()));
        }
        Ok(readings.swap_remove(0))
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn bytes_of(path: &Path) -> Result<storage::Bytes, Failure> {
    let bytes = with_progress_bar("reading", |progress| {
        if is_standard_stream(path) {
            storage::read_stream(std::io::stdin(), progress)
        } else {
            storage::read_file(path, progress)
        }
    });
    bytes.map_err(|error| Failure::of(format!("cannot read {}: {}", name(path), file_error(&error))))
}

/// At least one maze. What was assumed is noted on the way.
pub fn load(path: &Path, read: &ReadArgs, rules: &RuleArgs) -> Result<Vec<Reading>, Failure> {
    let ((rules, notation), bytes) = (rules.get(), bytes_of(path)?);
    let audience = Audience::command_line(notation);
    let contents = with_progress_bar("reading", |progress| format::read(&bytes, &read.options(notation), progress));
    let format::Contents { mut mazes, notes, .. } =
        contents.map_err(|error| Failure::of(format!("{}: {}", name(path), error.describe(audience))))?;
    drop(bytes);
    for assumed in &notes {
        note(assumed.describe(audience));
    }
    match read.maze_index() {
        Some(index) if index < mazes.len() => mazes = vec![mazes.swap_remove(index)],
        Some(index) => {
            return Err(Failure::of(format!("{} has no maze {}; its last is {}", name(path), index + 1, mazes.len())));
        }
        None => {}
    }
    let (count, mut said) = (mazes.len(), Vec::new());
    for (index, reading) in mazes.iter_mut().enumerate() {
        if !reading.goals.is_empty() {
            reading.choose_goal(with_progress_bar("solving", |progress| {
                nearest(&reading.maze, &reading.goals, rules, progress)
            })?);
        }
        // A run of mazes that are read the same way is noted once.
        for assumed in reading.notes.iter().filter(|assumed| !said.contains(*assumed)) {
            note(format!("{}{}", which(index, count), assumed.describe(audience)));
        }
        said.clone_from(&reading.notes);
    }
    Ok(mazes)
}

/// What starts a message about one maze of several.
pub fn which(index: usize, count: usize) -> String {
    if count > 1 { format!("maze {}: ", index + 1) } else { String::new() }
}

/// An end on a wall is a surprise worth a note; being cut off is an ordinary answer.
pub fn note_end_on_wall(maze: &crate::maze::Maze, notation: Notation, prefix: &str) {
    let why = maze.end_on_wall().and_then(|end| crate::search::Outcome::EndOnWall(end).why_no_path(maze, notation));
    if let Some(why) = why {
        note(format!("{prefix}no path, because {why}; --start, --goal or --walls changes that"));
    }
}
