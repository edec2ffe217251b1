//! The path as text, and pictures. Each job solves the maze that it was given, so nothing stale gets out.

use std::io;
use std::path::PathBuf;

use crate::editor::Settings;
use crate::editor::document::Document;
use crate::editor::event::Event;
use crate::editor::jobs::{JobKind, Jobs};
use crate::editor::prompt::Notice;
use crate::editor::source::file_name;
use crate::editor::status::Status;
use crate::format::PathFormat;
use crate::maze::{Maze, Path};
use crate::progress::Cancelled;
use crate::render::picture::{Picture, PictureKind, PictureOptions};
use crate::search::{Outcome, solve};
use crate::search::{SolveError, TooManyStates};
use crate::storage::{self, Sink};
use crate::words::tr;

const MOST_COPIED_STEPS: usize = 2_000_000;

/// With no path there is nothing to export, unless the format has a way to say so.
fn exportable<'a>(
    outcome: &'a Result<Outcome, TooManyStates>,
    maze: &Maze,
    format: PathFormat,
) -> Result<Option<&'a Path>, Notice> {
    match outcome.as_ref().map_err(|&error| Notice::CannotSearch(error))?.path_or_reason(maze) {
        Err(reason) if format.is_blank_without_path() => Err(Notice::NoPath(reason)),
        path => Ok(path.ok()),
    }
}

fn write(file: &std::path::Path, contents: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<Status, Notice> {
    let name = file_name(file);
    match storage::write_file(file, contents) {
        Ok(()) => Ok(Status::Exported { name }),
        Err(error) => Err(Notice::NotWritten { name, error }),
    }
}

pub fn export_path(file: PathBuf, document: &Document, settings: &Settings, jobs: &mut Jobs) {
    let maze = document.maze().clone();
    let &Settings { path_format, rules, notation, .. } = settings;
    jobs.start(JobKind::Exporting, document.id(), move |progress| {
        let outcome = SolveError::split(solve(&maze, rules, progress))?;
        let export =
            |path| write(&file, |out| path_format.write(&maze, path, rules, notation, &mut progress.guarding(out)));
        Ok(Event::Exported(exportable(&outcome, &maze, path_format).and_then(export)))
    });
}

pub fn copy_path(document: &Document, settings: &Settings, jobs: &mut Jobs) {
    let maze = document.maze().clone();
    let &Settings { path_format, rules, notation, .. } = settings;
    jobs.start(JobKind::Exporting, document.id(), move |progress| {
        let outcome = SolveError::split(solve(&maze, rules, progress))?;
        let copy = |path: Option<&Path>| {
            if path.is_some_and(|path| path.steps() > MOST_COPIED_STEPS) && !path_format.is_count() {
                return Err(Notice::PathTooLongToCopy { most_steps: MOST_COPIED_STEPS });
            }
            Ok((path_format.text(&maze, path, rules, notation), Status::CopiedPath))
        };
        Ok(Event::Copied(exportable(&outcome, &maze, path_format).and_then(copy)))
    });
}

pub fn export_picture(
    file: PathBuf,
    mut options: PictureOptions,
    document: &Document,
    settings: &Settings,
    jobs: &mut Jobs,
) {
    options.kind = PictureKind::of_file(&file).unwrap_or(options.kind);
    let picture = Picture::plan(document.maze().clone(), settings.rules, settings.notation, options);
    let heading = tr!("picture-answer-heading");
    jobs.start(JobKind::Exporting, document.id(), move |progress| {
        let export = |picture: Picture| {
            let written = |overlays| write(&file, |out| picture.write(&overlays, &heading, out, progress));
            Ok::<_, Cancelled>(picture.work_out(progress)?.map_err(Notice::PictureRefused).and_then(written))
        };
        Ok(Event::Exported(picture.map_or_else(|error| Ok(Err(Notice::PictureRefused(error))), export)?))
    });
}
