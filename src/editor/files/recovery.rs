//! Keeps a recovery copy of an unsaved maze, and offers those that earlier windows left.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::stored_case::StoredCase;
use crate::editor::document::{Document, Origin};
use crate::editor::events::{Feedback, Notice};
use crate::editor::workers::Job;
use crate::editor::{MazeSource, Prompt, Revision, Status, Workers};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::storage::{self, FileError, FileStamp, Orphan, RecoveryCopy, RecoverySlot};

/// A running job owns the slot, so that writing and removing cannot overtake each other.
enum SlotState {
    Idle(Option<RecoverySlot>),
    Busy(Job<SlotUpdate>),
}

struct SlotUpdate {
    slot: Option<RecoverySlot>,
    error: Option<FileError>,
}

/// All that a copy depends on. A save that ends after a further edit changes the file, but not the revision.
type CopyVersion = (Revision, Option<PathBuf>, Option<FileStamp>, Option<Arc<Problem>>);

fn version_of(document: &Document) -> CopyVersion {
    let origin = &document.origin;
    (document.revision(), origin.file().map(PathBuf::from), origin.stamp, origin.stated_problem().cloned())
}

pub struct Recovery {
    folder: Option<PathBuf>,
    slot: SlotState,
    /// What the slot holds, or will once its job has ended.
    copied: Option<CopyVersion>,
    /// The copies that earlier windows left. The first is the one being offered.
    orphans: VecDeque<Orphan>,
}

impl Recovery {
    /// Nothing is kept or offered when `folder` is `None`.
    pub fn new(folder: Option<PathBuf>, feedback: &mut Feedback) -> Self {
        let (orphans, unusable) = folder.as_deref().map(storage::find_orphans).unwrap_or_default();
        for copy in unusable {
            feedback.notify(Notice::UnusableCopy(copy));
        }
        let recovery = Self { folder, slot: SlotState::Idle(None), copied: None, orphans: orphans.into() };
        recovery.offer(feedback);
        recovery
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.slot, SlotState::Busy(_))
    }

    /// `unsaved` is the document, if it needs a copy.
    pub fn poll(&mut self, unsaved: Option<&Document>, workers: &Workers, feedback: &mut Feedback) {
        self.take_result(feedback);
        let wanted = unsaved.map(version_of);
        if wanted != self.copied
            && let (SlotState::Idle(slot), Some(folder)) = (&mut self.slot, self.folder.clone())
        {
            let (slot, copy) = (slot.take(), unsaved.map(copy_of));
            self.slot = SlotState::Busy(workers.spawn(move |_| update(slot, copy.as_ref(), &folder)));
            self.copied = wanted;
        }
    }

    fn take_result(&mut self, feedback: &mut Feedback) {
        let SlotState::Busy(job) = &self.slot else { return };
        match job.result(Duration::ZERO) {
            None => {}
            Some(Ok(SlotUpdate { slot, error })) => {
                self.slot = SlotState::Idle(slot);
                if let Some(error) = error {
                    feedback.set_status(Status::NoRecoveryCopy(error));
                }
            }
            Some(Err(failure)) => {
                self.slot = SlotState::Idle(None);
                feedback.notify(Notice::JobFailed(failure));
            }
        }
    }

    fn offer(&self, feedback: &mut Feedback) {
        if let Some(Orphan { copy, .. }) = self.orphans.front() {
            let has_others = self.orphans.len() > 1;
            feedback.ask(Prompt::Restore { name: copy.name.clone(), size: copy.maze.size(), has_others });
        }
    }

    /// The copy on offer becomes this window's own. The others are left to the next window.
    pub fn restore(&mut self) -> Option<Document> {
        let Orphan { slot, copy } = self.orphans.pop_front()?;
        self.orphans.clear();
        let document = document_of(copy);
        self.slot = SlotState::Idle(Some(slot));
        self.copied = Some(version_of(&document));
        Some(document)
    }

    pub fn discard(&mut self, feedback: &mut Feedback) {
        if let Some(orphan) = self.orphans.pop_front() {
            orphan.slot.discard();
        }
        self.offer(feedback);
    }

    pub fn leave_for_later(&mut self, feedback: &mut Feedback) {
        self.orphans.pop_front();
        self.offer(feedback);
    }
}

/// Stores `copy` in the slot, or removes the slot when `copy` is `None`.
fn update(slot: Option<RecoverySlot>, copy: Option<&RecoveryCopy>, folder: &Path) -> SlotUpdate {
    let Some(copy) = copy else {
        if let Some(slot) = slot {
            slot.discard();
        }
        return SlotUpdate { slot: None, error: None };
    };
    match slot.map_or_else(|| RecoverySlot::create(folder), Ok) {
        Ok(slot) => SlotUpdate { error: slot.store(copy).err(), slot: Some(slot) },
        Err(error) => SlotUpdate { slot: None, error: Some(error.into()) },
    }
}

fn copy_of(document: &Document) -> RecoveryCopy {
    let origin = &document.origin;
    RecoveryCopy {
        name: origin.name.clone(),
        file: origin.file().map(PathBuf::from),
        stamp: origin.stamp,
        dialect: origin.dialect.clone(),
        mazes_in_file: origin.count,
        judging: serde_json::to_value(StoredCase::of(origin)).unwrap_or_default(),
        maze: document.maze().clone(),
    }
}

fn document_of(copy: RecoveryCopy) -> Document {
    let RecoveryCopy { name, file, stamp, dialect, mazes_in_file: count, judging, maze } = copy;
    let stored: StoredCase = serde_json::from_value(judging).unwrap_or_default();
    let ((options, index), sample, case) =
        (dialect.reread_options(maze.size()), stored.sample, stored.restore(&maze, &dialect));
    let index = case.as_ref().and_then(|case| case.surrounding.as_ref()).map_or(index, |around| around.index);
    // With no file, the other mazes are reached through the text that was kept around this one.
    let as_input = || case.as_ref()?.input_text(&maze);
    let text = || as_input().unwrap_or_else(|| Ok(dialect.to_text(&maze))).ok();
    let kept_text = || (count > 1).then(text)?.map(|text| MazeSource::text(&name, text.as_bytes()));
    let source = file.map(MazeSource::File).or_else(kept_text);
    let page_of = |source: &MazeSource| Some(source.page(&source.read_text(&Progress::default()).ok()?, &options));
    let page =
        source.as_ref().filter(|_| case.as_ref().is_some_and(|case| !case.problem.is_stated())).and_then(page_of);
    let is_new_or_example = source.is_none();
    let origin = Origin::untitled(name, dialect);
    Document::unsaved(
        maze,
        Origin { source, is_new_or_example, stamp, options, case, sample, page, index, count, ..origin },
    )
}
