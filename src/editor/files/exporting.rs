//! Exports the path as text, and pictures. Each job solves its own copy of the maze, so no stale path is exported.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use crate::editor::document::{DocumentId, OpenCase};
use crate::editor::events::{Event, JobKind, Jobs, Notice};
use crate::editor::{Status, file_name};
use crate::format::OriginalPicture;
use crate::i18n::tr;
use crate::maze::{Maze, Notation, Path};
use crate::problem::PathFormat;
use crate::progress::Cancelled;
use crate::render::picture::{PictureKind, PictureOptions, PicturePlan, write_on_original, write_picture};
use crate::search::{Outcome, SolveError, TooManyStates, solve};
use crate::storage::{self, Sink};

const MAX_COPIED_STEPS: usize = 2_000_000;
/// Roughly the size of the text for `MAX_COPIED_STEPS` steps.
const MAX_COPIED_MEGABYTES: usize = 32;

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

/// All that a job needs to give the path, or the judge's output in its place.
pub struct PathExport {
    pub maze: Maze,
    pub open_case: Option<OpenCase>,
    pub format: PathFormat,
    pub notation: Notation,
}

pub fn export_path(file: PathBuf, export: PathExport, document: DocumentId, jobs: &mut Jobs) {
    let PathExport { maze, open_case, format, notation } = export;
    jobs.start(JobKind::Exporting, document, move |progress| {
        if let Some(open_case) = open_case {
            let text = open_case.output(&maze, progress)?.text.map_err(Notice::NoOutput);
            return Ok(Event::Exported(text.and_then(|text| write(&file, |out| out.write_all(text.as_bytes())))));
        }
        let outcome = SolveError::split(solve(&maze, progress))?;
        let export =
            |path| write(&file, |out| format.write(&maze, path, notation, &mut progress.cancellable_writer(out)));
        Ok(Event::Exported(exportable(&outcome, &maze, format).and_then(export)))
    });
}

pub fn copy_path(export: PathExport, document: DocumentId, jobs: &mut Jobs) {
    let PathExport { maze, open_case, format, notation } = export;
    jobs.start(JobKind::Exporting, document, move |progress| {
        if let Some(open_case) = open_case {
            return Ok(Event::Copied(match open_case.output(&maze, progress)?.text {
                Ok(text) if text.len() > MAX_COPIED_MEGABYTES * 1_000_000 => {
                    Err(Notice::OutputTooLongToCopy { max_megabytes: MAX_COPIED_MEGABYTES })
                }
                text => text.map(|text| (text, Status::CopiedOutput)).map_err(Notice::NoOutput),
            }));
        }
        let outcome = SolveError::split(solve(&maze, progress))?;
        let copy = |path: Option<&Path>| {
            if path.is_some_and(|path| path.steps() > MAX_COPIED_STEPS) && !format.is_count() {
                return Err(Notice::PathTooLongToCopy { max_steps: MAX_COPIED_STEPS });
            }
            Ok((format.text(&maze, path, notation), Status::CopiedPath))
        };
        Ok(Event::Copied(exportable(&outcome, &maze, format).and_then(copy)))
    });
}

pub fn export_picture(
    file: PathBuf,
    mut options: PictureOptions,
    export: PathExport,
    document: DocumentId,
    jobs: &mut Jobs,
) {
    options.kind = PictureKind::of_file(&file).unwrap_or(options.kind);
    let picture = PicturePlan::plan(export.maze, export.notation, options);
    let heading = tr!("picture-answer-heading");
    jobs.start(JobKind::Exporting, document, move |progress| {
        let export = |picture: PicturePlan| {
            let written = |overlays| write(&file, |out| write_picture(&picture, &overlays, &heading, out, progress));
            Ok::<_, Cancelled>(picture.compute_overlays(progress)?.map_err(Notice::PictureRefused).and_then(written))
        };
        Ok(Event::Exported(picture.map_or_else(|error| Ok(Err(Notice::PictureRefused(error))), export)?))
    });
}

pub fn export_on_original(
    file: PathBuf,
    original: Arc<OriginalPicture>,
    export: PathExport,
    document: DocumentId,
    jobs: &mut Jobs,
) {
    let PathExport { maze, .. } = export;
    jobs.start(JobKind::Exporting, document, move |progress| {
        let outcome = SolveError::split(solve(&maze, progress))?.map_err(Notice::CannotSearch);
        Ok(Event::Exported(outcome.and_then(|outcome| {
            let path = outcome.path_or_reason(&maze).map_err(Notice::NoPath)?;
            write(&file, |out| write_on_original(&original, &maze, path, out))
        })))
    });
}
