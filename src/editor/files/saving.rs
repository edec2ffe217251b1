//! Saves run one at a time. A save stops to ask if something would be lost, or if the file has changed.

use std::collections::VecDeque;
use std::io::Write;
use std::path::Path;

use super::page_text::{PageText, PageToSave};
use crate::editor::document::{Document, FileState, Origin, SaveRequest, SavedFile, is_example};
use crate::editor::events::{Event, Feedback, JobKind, JobResult, Jobs, Notice};
use crate::editor::{Prompt, Revision, Settings};
use crate::format::{FileExtra, Layout, LayoutMismatch, Loss};
use crate::maze::Maze;
use crate::problem::SampleState;
use crate::progress::Progress;
use crate::storage::{self, FileStamp};

#[derive(Default)]
pub struct Saving {
    waiting: VecDeque<SaveRequest>,
}

impl Saving {
    pub fn request(&mut self, request: SaveRequest) {
        // One save writes the latest maze, however often it was asked for.
        self.waiting.retain(|other| other.document != request.document || other.path != request.path);
        self.waiting.push_back(request);
    }

    pub fn poll(&mut self, document: &Document, settings: &Settings, jobs: &mut Jobs, feedback: &mut Feedback) {
        while !jobs.is_running(JobKind::Saving)
            && let Some(mut request) = self.waiting.pop_front()
        {
            if request.document != document.id() {
                feedback.notify(Notice::ClosedBeforeWriting { name: request.name() });
                continue;
            }
            // The path is fixed from here on, so that any question about this save is about one file.
            if let Some(file) = document.origin.file().filter(|_| request.is_in_place) {
                request.path = file.into();
                request.is_in_place = false;
            }
            let save = SaveJob::of(request, document, settings);
            jobs.start(JobKind::Saving, document.id(), |progress| save.run(progress));
        }
    }
}

/// All that the job needs of the document.
struct SaveJob {
    request: SaveRequest,
    maze: Maze,
    revision: Revision,
    /// For a new layout, the origin has that layout's dialect, and no case or sample.
    origin: Origin,
    file_state: FileState,
    is_edited: bool,
    is_new_layout: bool,
    is_own_file: bool,
}

impl SaveJob {
    fn of(request: SaveRequest, document: &Document, settings: &Settings) -> Self {
        let mut origin = document.origin.clone();
        let layout = request.layout.or_else(|| layout_named_by(&request.path, &origin));
        if let Some(layout) = layout {
            let dialect = layout.dialect(request.layout.is_some() && settings.size_line);
            origin = Origin { dialect, case: None, sample: SampleState::None, ..origin };
        }
        Self {
            maze: document.maze().clone(),
            revision: document.revision(),
            file_state: document.file_state,
            is_edited: document.has_edits(),
            is_new_layout: layout.is_some(),
            is_own_file: origin.is_file(&request.path),
            origin,
            request,
        }
    }

    fn losses(&self, page: Option<&PageText>) -> Vec<Loss> {
        let origin = &self.origin;
        let mut losses = page.map_or_else(|| origin.dialect.losses(&self.maze), |page| page.losses.clone());
        // Nothing is dropped if the file that was opened will still have all that it held.
        let keeps_original = !self.is_own_file && self.file_state == FileState::Unchanged;
        if keeps_original {
            losses.retain(|loss| !matches!(loss, Loss::Drops(_)));
        }
        if origin.is_new_or_example {
            losses.retain(|loss| !matches!(loss, Loss::FirstMarks(_) | Loss::FirstWalls(_)));
        }
        // If the maze did not come from a file or an example, no file holds the other mazes of its source.
        let is_only_copy = origin.file().is_none() && !origin.source.as_ref().is_some_and(is_example);
        if self.is_new_layout && origin.count > 1 && (!keeps_original || is_only_copy) {
            losses.push(Loss::Drops(FileExtra::OtherMazes));
        }
        if origin.dialect.writes_text() && !self.is_own_file {
            let extension = Layout::binary_extension(&self.request.path);
            losses.extend(extension.map(|extension| Loss::Grid(LayoutMismatch::Misnamed(extension))));
        }
        losses
    }

    fn run(self, progress: &Progress) -> JobResult {
        let name = self.request.name();
        let stop = |question| Ok(Event::SaveStopped(name, question));
        let page = PageToSave { maze: &self.maze, origin: &self.origin, is_edited: self.is_edited };
        let page = match page.text(progress)?.transpose() {
            Ok(page) => page,
            Err(reason) => return stop(Prompt::NotAnInput { request: self.request, reason }),
        };
        let (losses, violation) = (self.losses(page.as_ref()), page.as_ref().and_then(|page| page.violation));
        let Self { request, maze, revision, origin, is_new_layout, .. } = self;
        let breach = violation.filter(|_| violation != origin.known_violation);
        let is_accepted = request.accepts_losses && !losses.iter().any(Loss::spoils_grid);
        if (!losses.is_empty() || breach.is_some()) && !is_accepted {
            let needs_format_two = !maze.is_walls_only() && losses.iter().any(Loss::needs_other_layout);
            return stop(Prompt::SaveWouldLose { request, losses, breach, needs_format_two });
        }
        let found = FileStamp::of(&request.path);
        let is_expected = [None, origin.stamp, request.overwrites].contains(&found);
        if self.is_own_file && !is_expected {
            return stop(Prompt::Overwrite(SaveRequest { overwrites: found, ..request }));
        }
        let mut dialect = origin.dialect;
        let written = storage::write_file(&request.path, |out| match page {
            Some(page) => out.write_all(&page.bytes),
            None => dialect.write(&maze, out, progress),
        });
        if let Err(error) = written {
            return stop(Prompt::SaveFailed { request, error });
        }
        dialect.note_saved(&maze);
        let stamp = FileStamp::of(&request.path);
        Ok(Event::Saved(SavedFile { request, revision, dialect, is_new_layout, violation, stamp }))
    }
}

/// The layout that a new name asks for, if it is not the one that the maze has.
fn layout_named_by(path: &Path, origin: &Origin) -> Option<Layout> {
    if Path::new(&origin.name).extension() == path.extension() {
        return None;
    }
    Layout::of_file(path).or((!origin.dialect.writes_text()).then_some(Layout::Spaced))
}
