//! The maze file that a subcommand is given.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::problem::ProblemArg;
use super::progress_bar::with_progress_bar;
use super::report::{CliError, note};
use super::source::{bytes_of, in_file, name};
use super::{ReadArgs, RuleArgs};
use crate::format::{FileContents, Note, ReadError, ReadFault, ReadOptions, Reading, Tolerance};
use crate::i18n::{Audience, Describe, problem_title, tr};
use crate::maze::{Maze, Notation, RuleOverrides, rooms_in};
use crate::problem::{Case, GivenOptions, LoadedMazes, MazesError, Problem, ReadBy, load_mazes};
use crate::search::NoPath;

#[derive(clap::Args)]
pub struct MazeArgs {
    /// The maze, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub problem: ProblemArg,
    /// Count a thin-wall maze's steps and coordinates in rooms, and draw its walls as lines
    #[arg(long)]
    pub rooms: bool,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The mazes that were asked for, and what they are solved under.
pub struct Loaded {
    pub cases: Vec<Case>,
    /// There is one reading for each case, unless a problem's file read them.
    pub readings: Vec<Reading>,
    /// The problem that was given, or the one that the page's sample shows.
    pub problem: Option<Arc<Problem>>,
    pub notation: Notation,
    in_file: usize,
    /// The file holds these mazes and nothing else.
    pub is_whole_file: bool,
}

impl Loaded {
    pub fn mazes(&self) -> impl Iterator<Item = &Maze> {
        self.cases.iter().map(|case| &case.maze)
    }

    pub fn stated_problem(&self) -> Option<&Arc<Problem>> {
        self.problem.as_ref().filter(|problem| problem.is_stated())
    }
}

impl MazeArgs {
    pub fn all(&self) -> Result<Loaded, CliError> {
        self.load(self.read.maze_index(), Tolerance::None)
    }

    /// For a subcommand that solves nothing, and so can do without the ends.
    pub fn all_unsolved(&self) -> Result<Loaded, CliError> {
        self.load(self.read.maze_index(), Tolerance::MissingEnds)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [self.file.as_path()].into_iter().chain(self.problem.file())
    }

    /// For a subcommand whose output holds one maze.
    pub fn first(&self) -> Result<Loaded, CliError> {
        let loaded = self.load(self.read.maze_index().or(Some(0)), Tolerance::None)?;
        if loaded.in_file > 1 && self.read.maze_index().is_none() {
            note(tr!("took-first-maze", count = loaded.in_file.to_string()));
        }
        Ok(loaded)
    }

    fn load(&self, only: Option<usize>, tolerance: Tolerance) -> Result<Loaded, CliError> {
        let loader = InputLoader {
            path: &self.file,
            read: &self.read,
            rules: &self.rules,
            only,
            in_rooms: self.rooms,
            tolerance,
        };
        let problem = self.problem.load()?;
        if problem.is_some() && self.rooms {
            return Err(CliError::Message(tr!("rooms-with-problem")));
        } else if problem.is_some() {
            refuse_options_with_problem(&self.read, &self.rules)?;
        }
        let loaded = loader.load(problem.as_ref())?;
        if self.problem.wants_sample() && loaded.problem.is_none() {
            return Err(CliError::Message(tr!("no-sample-output", file = name(&self.file))));
        }
        Ok(loaded)
    }
}

/// The maze that was asked for, or else the first.
pub fn load_one(path: &Path, read: &ReadArgs, rules: &RuleArgs) -> Result<Reading, CliError> {
    let only = read.maze_index().or(Some(0));
    let loader = InputLoader { path, read, rules, only, in_rooms: false, tolerance: Tolerance::MissingEnds };
    Ok(loader.load(None)?.readings.swap_remove(0))
}

/// Only the notation and the choice of a maze go with a problem.
pub fn refuse_options_with_problem(read: &ReadArgs, rules: &RuleArgs) -> Result<(), CliError> {
    let options = read.options(Notation::default());
    if options != options.without_overrides() || rules.overrides() != RuleOverrides::default() {
        return Err(CliError::Message(tr!("problem-with-options")));
    }
    Ok(())
}

/// Reads every maze or `only` one. What was assumed is noted on the way.
#[derive(Clone, Copy)]
struct InputLoader<'a> {
    path: &'a Path,
    read: &'a ReadArgs,
    rules: &'a RuleArgs,
    only: Option<usize>,
    in_rooms: bool,
    tolerance: Tolerance,
}

impl InputLoader<'_> {
    fn audience(self) -> Audience {
        Audience::command_line(self.rules.notation())
    }

    fn load(self, problem: Option<&Arc<Problem>>) -> Result<Loaded, CliError> {
        let (rules, notation, bytes) = (self.rules.overrides(), self.rules.notation(), bytes_of(self.path)?);
        let options = &mut ReadOptions { tolerance: self.tolerance, ..self.read.options(notation) };
        if self.in_rooms {
            options.take_ends_as_rooms();
        }
        let scope = GivenOptions { options, rules, has_chosen_neighbours: rules.diagonals.is_some() };
        let (mazes, notes) = with_progress_bar(
            || tr!("progress-reading"),
            |progress| load_mazes(&bytes, problem, scope, self.only, progress),
        );
        self.note_all(&notes);
        let LoadedMazes { problem, cases, count, read_by, .. } = mazes.map_err(|error| self.refusal(error))?;
        let loaded = Loaded { cases, readings: Vec::new(), problem, notation, in_file: count, is_whole_file: false };
        match read_by {
            ReadBy::Detectors { contents, .. } => self.with_readings(loaded, contents),
            ReadBy::Problem { notes, .. } => {
                self.refuse_missing_maze(count)?;
                self.note_each(notes.iter());
                Ok(loaded)
            }
        }
    }

    fn with_readings(self, mut loaded: Loaded, contents: FileContents) -> Result<Loaded, CliError> {
        let is_whole_file = contents.has_only_its_mazes();
        let FileContents { mazes: mut readings, notes, count, .. } = contents;
        self.note_all(&notes);
        self.refuse_missing_maze(count)?;
        // A sample that is reproduced shows where the ends are.
        let is_open = |note: &&Note| matches!(note, Note::Doubt(doubt) if !self.tolerance.allows(doubt));
        if let Some(doubt) =
            readings.iter().flat_map(|reading| &reading.notes).find(is_open).filter(|_| loaded.problem.is_none())
        {
            return Err(in_file(self.path, doubt.describe(self.audience())));
        }
        for (reading, case) in readings.iter_mut().zip(&mut loaded.cases) {
            reading.maze.rules = self.rules.apply_to(reading.maze.rules);
            if self.in_rooms {
                let blocks = reading.maze.size();
                reading.notes = reading.notes.iter().map(|note| note.in_rooms(blocks)).collect();
                reading.maze = reading.maze.in_rooms().ok_or_else(|| in_file(self.path, tr!("not-rooms")))?;
            }
            case.maze = reading.maze.clone();
        }
        self.note_each(readings.iter().map(|reading| &reading.notes));
        Ok(Loaded { readings, is_whole_file, ..loaded })
    }

    fn refusal(self, error: MazesError) -> CliError {
        in_file(
            self.path,
            match error {
                MazesError::Read(error) => self.as_typed(error).describe(self.audience()),
                MazesError::NotItsInput(problem, error) => {
                    tr!("not-its-input", title = problem_title(&problem), cause = error.describe(self.audience()))
                }
            },
        )
    }

    /// An end that was typed in rooms is refused in rooms.
    fn as_typed(self, mut error: ReadError) -> ReadError {
        if let (ReadFault::EndOutside { typed, notation, size, .. }, true) = (&mut error.fault, self.in_rooms) {
            *typed = notation.printed(notation.row_col(*typed).map(|block| block.div_euclid(2)));
            *size = rooms_in(*size);
        }
        error
    }

    fn refuse_missing_maze(self, count: usize) -> Result<(), CliError> {
        let Some(index) = self.only.filter(|&index| index >= count) else { return Ok(()) };
        let (number, last) = ((index + 1).to_string(), count.to_string());
        Err(CliError::Message(tr!("no-such-maze", file = name(self.path), number = number, last = last)))
    }

    fn note_all(self, notes: &[impl Describe]) {
        for each in notes {
            note(each.describe(self.audience()));
        }
    }

    /// A run of mazes with the same note has it once.
    fn note_each<'n, N: Describe + PartialEq + 'n>(self, of_mazes: impl ExactSizeIterator<Item = &'n Vec<N>>) {
        let count = of_mazes.len();
        let mut said: &[N] = &[];
        for (index, notes) in of_mazes.enumerate() {
            for each in notes.iter().filter(|each| !said.contains(each)) {
                note(about_maze(index, count, each.describe(self.audience())));
            }
            said = notes;
        }
    }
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
