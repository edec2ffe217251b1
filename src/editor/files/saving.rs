//! Saves run one at a time. A save stops to ask if something would be lost, or if the file has changed.

use std::collections::VecDeque;
use std::io::Write;
use std::path::Path;

use super::page_text::{PageText, PageToSave};
use crate::editor::document::{Document, FileState, OpenCase, Origin, SaveRequest, SavedFile, is_example};
use crate::editor::events::{Event, Feedback, JobKind, Jobs, Notice, SaveStop};
use crate::editor::{Revision, Settings};
use crate::format::{Dialect, FileExtra, Layout, LayoutMismatch, Loss};
use crate::maze::Maze;
use crate::problem::{SampleState, Violation};
use crate::progress::{Cancelled, Progress};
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
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct SaveJob {
    request: SaveRequest,
    maze: Maze,
    revision: Revision,
    dialect: Dialect,
    /// A new layout has no case and no sample.
    case: Option<OpenCase>,
    sample: SampleState,
    known_violation: Option<Violation>,
    index: usize,
    is_edited: bool,
    is_new_layout: bool,
    is_own_file: bool,
    /// The file that was opened will still have all that it held.
    keeps_original: bool,
    /// The maze did not come from a file or an example, so no file holds the other mazes of its source.
    is_only_copy: bool,
    /// The maze was opened or pasted, so a program of the user's may expect its layout.
    is_from_user: bool,
    mazes_in_file: usize,
    known_stamp: Option<FileStamp>,
}

impl SaveJob {
    fn of(request: SaveRequest, document: &Document, settings: &Settings) -> Self {
        let origin = &document.origin;
        let layout = request.layout.or_else(|| layout_named_by(&request.path, origin));
        let has_size_line = request.layout.is_some() && settings.size_line;
        let is_own_file = origin.is_file(&request.path);
        Self {
            maze: document.maze().clone(),
            revision: document.revision(),
            dialect: layout.map_or_else(|| origin.dialect.clone(), |layout| layout.dialect(has_size_line)),
            case: origin.case.clone().filter(|_| layout.is_none()),
            sample: if layout.is_none() { origin.sample } else { SampleState::None },
            known_violation: origin.known_violation,
            index: origin.index,
            is_edited: document.has_edits(),
            is_new_layout: layout.is_some(),
            is_own_file,
            keeps_original: !is_own_file && document.file_state == FileState::Unchanged,
            is_only_copy: origin.file().is_none() && !origin.source.as_ref().is_some_and(is_example),
            is_from_user: !origin.is_new_or_example,
            mazes_in_file: origin.count,
            known_stamp: origin.stamp,
            request,
        }
    }

    fn losses(&self, page: Option<&PageText>) -> Vec<Loss> {
        let mut losses = page.map_or_else(|| self.dialect.losses(&self.maze), |page| page.losses.clone());
        if self.keeps_original {
            losses.retain(|loss| !matches!(loss, Loss::Drops(_)));
        }
        if !self.is_from_user {
            losses.retain(|loss| !matches!(loss, Loss::FirstMarks(_) | Loss::FirstWalls(_)));
        }
        if self.is_new_layout && self.mazes_in_file > 1 && (!self.keeps_original || self.is_only_copy) {
            losses.push(Loss::Drops(FileExtra::OtherMazes));
        }
        if self.dialect.writes_text() && !self.is_own_file {
            losses.extend(
                Layout::binary_extension(&self.request.path).map(|name| Loss::Grid(LayoutMismatch::Misnamed(name))),
            );
        }
        losses
    }

    fn run(self, progress: &Progress) -> Result<Event, Cancelled> {
        let Self { maze, dialect, case, sample, index, is_edited, .. } = &self;
        let page =
            PageToSave { maze, dialect, case: case.as_ref(), sample: *sample, index: *index, is_edited: *is_edited };
        Ok(match page.text(progress)?.transpose() {
            Ok(page) => self.write(page, progress),
            Err(reason) => Event::SaveStopped(self.request, SaveStop::NotAnInput(reason)),
        })
    }

    fn write(self, page: Option<PageText>, progress: &Progress) -> Event {
        let (losses, violation) = (self.losses(page.as_ref()), page.as_ref().and_then(|page| page.violation));
        let new_breach = violation.filter(|_| violation != self.known_violation);
        let Self { request, maze, revision, mut dialect, is_new_layout, .. } = self;
        let is_accepted = request.accepts_losses && !losses.iter().any(Loss::spoils_grid);
        if (!losses.is_empty() || new_breach.is_some()) && !is_accepted {
            return Event::SaveStopped(request, SaveStop::WouldLose(losses, new_breach));
        }
        let found = FileStamp::of(&request.path);
        let is_expected = [None, self.known_stamp, request.overwrites].contains(&found);
        if self.is_own_file && !is_expected {
            return Event::SaveStopped(SaveRequest { overwrites: found, ..request }, SaveStop::FileChanged);
        }
        let written = storage::write_file(&request.path, |out| match page {
            Some(page) => out.write_all(&page.bytes),
            None => dialect.write(&maze, out, progress),
        });
        if let Err(error) = written {
            return Event::SaveStopped(request, SaveStop::Failed(error));
        }
        dialect.note_saved(&maze);
        let stamp = FileStamp::of(&request.path);
        Event::Saved(SavedFile { request, revision, dialect, is_new_layout, violation, stamp })
    }
}

/// The layout that a new name asks for, if it is not the one that the maze has.
fn layout_named_by(path: &Path, origin: &Origin) -> Option<Layout> {
    if Path::new(&origin.name).extension() == path.extension() {
        return None;
    }
    Layout::of_file(path).or((!origin.dialect.writes_text()).then_some(Layout::Spaced))
}
