//! What is kept up in the background: the recovery copy, the settings file, and the watch on the open file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{MazeSource, Origin, Replacement, SaveRequest};
use crate::editor::jobs::Job;
use crate::editor::tasks::Doing;
use crate::editor::{Action, Editor, Effect, Folders, Prompt, Revision, Settings};
use crate::storage::{self, FileStamp, Orphan, RecoveryCopy, RecoverySlot, Watch};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recovery {
    Restore,
    Discard,
    Later,
}

type Written = Result<(), storage::FileError>;

pub struct Keeper {
    pub is_quitting: bool,
    /// A save that waits for the one before it, and the document that it is for.
    pub(super) next_save: Option<(Revision, SaveRequest)>,
    folders: Option<Folders>,
    /// The job has the slot while it runs, so that writing and removing cannot overtake each other.
    slot: Option<RecoverySlot>,
    copying: Option<Job<(Option<RecoverySlot>, Written)>>,
    copied: Option<Revision>,
    orphans: Vec<Orphan>,
    storing: Option<Job<Written>>,
    stored: Settings,
    watch: Option<(PathBuf, Option<Watch>)>,
    is_nudged: Arc<AtomicBool>,
    /// The last version of the file by another program that was dealt with.
    seen: Option<FileStamp>,
}

impl Keeper {
    pub fn new(folders: Option<Folders>, settings: &Settings) -> Self {
        let (is_quitting, next_save, slot, copying, copied, orphans, storing, watch, is_nudged, seen) =
            Default::default();
        Self {
            is_quitting,
            next_save,
            folders,
            slot,
            copying,
            copied,
            orphans,
            storing,
            stored: settings.clone(),
            watch,
            is_nudged,
            seen,
        }
    }
}

impl Editor {
    pub(in crate::editor) fn poll_keeper(&mut self) {
        let is_free = !self.is_doing(Doing::Saving);
        if let Some((document, request)) = self.keeper.next_save.take_if(|_| is_free)
            && document == self.document.identity()
        {
            self.save(request);
        }
        self.keep_recovery_copy();
        self.keep_settings();
        self.keep_watch();
        let keeper = &self.keeper;
        if keeper.is_quitting && keeper.copying.is_none() && keeper.storing.is_none() && !self.has_work_outside() {
            self.effects.push(Effect::Quit);
        }
    }

    fn keep_recovery_copy(&mut self) {
        if let Some(job) = &self.keeper.copying {
            let Some(result) = job.result(Duration::ZERO) else { return };
            let (slot, written) = result.unwrap_or_else(|panicked| (None, Err(io::Error::other(panicked).into())));
            (self.keeper.slot, self.keeper.copying) = (slot, None);
            written.unwrap_or_else(|error| {
                self.say(format!("no recovery copy can be kept: {}", crate::words::file_error(&error)));
            });
        }
        let (document, keeper) = (&self.document, &mut self.keeper);
        let wanted = (document.is_unsaved() && !keeper.is_quitting).then(|| document.revision());
        let Some(folder) =
            keeper.folders.as_ref().filter(|_| wanted != keeper.copied).map(|folders| folders.recovery.clone())
        else {
            return;
        };
        let Origin { name, stamp, dialect, .. } = document.origin.clone();
        let copy = RecoveryCopy {
            name,
            file: document.origin.file().map(Into::into),
            stamp,
            dialect,
            maze: document.maze().clone(),
        };
        let slot = keeper.slot.take();
        keeper.copied = wanted;
        keeper.copying = Some(self.workers.spawn(move |_| {
            if wanted.is_none() {
                slot.into_iter().for_each(RecoverySlot::discard);
                return (None, Ok(()));
            }
            match slot.map_or_else(|| RecoverySlot::create(&folder), Ok) {
                Ok(slot) => {
                    let written = slot.store(&copy);
                    (Some(slot), written)
                }
                Err(error) => (None, Err(error.into())),
            }
        }));
    }

    pub(in crate::editor) fn offer_recovery(&mut self) {
        let (orphans, problems) =
            self.keeper.folders.as_ref().map(|folders| storage::find_orphans(&folders.recovery)).unwrap_or_default();
        self.prompts.extend(problems.into_iter().map(|problem| {
            let why = match &problem.cause {
                storage::BadCopy::Damaged => "it is damaged".into(),
                storage::BadCopy::FromLaterRelease => "a later release of Mazelens wrote it".into(),
                storage::BadCopy::Unreadable(error) => crate::words::file_error(error),
            };
            let kept = problem.kept_as.display();
            Prompt::notice(
                "A recovery copy is damaged",
                format!("A recovery copy cannot be restored, because {why}. It is kept as {kept}."),
            )
        }));
        self.keeper.orphans = orphans;
        self.offer_next_orphan();
    }

    fn offer_next_orphan(&mut self) {
        let Some((Orphan { copy, .. }, others)) = self.keeper.orphans.split_first() else { return };
        let more = if others.is_empty() { "" } else { " There are other copies; the next window offers them." };
        let choices = [("Restore", Recovery::Restore), ("Discard", Recovery::Discard), ("Not Now", Recovery::Later)];
        self.prompts.push_front(Prompt {
            title: format!("Restore {}?", copy.name),
            body: format!("Mazelens stopped while this {} maze had unsaved changes.{more}", copy.maze.size()),
            choices: choices.map(|(label, choice)| (label, Action::Recovery(choice))).into(),
        });
    }

    pub(in crate::editor) fn recover(&mut self, choice: Recovery) {
        let mut orphans = std::mem::take(&mut self.keeper.orphans).into_iter();
        let Some(Orphan { slot, copy }) = orphans.next() else { return };
        if choice == Recovery::Restore {
            let RecoveryCopy { name, file, stamp, dialect, maze } = copy;
            let (options, index) = dialect.rereading(maze.size());
            let source = file.map(MazeSource::File);
            self.show(
                maze,
                Origin { source, stamp, options, index, count: index + 1, ..Origin::untitled(name, dialect) },
            );
            self.document.saved = None;
            (self.keeper.slot, self.keeper.copied) = (Some(slot), Some(self.document.revision()));
            return self.effects.push(Effect::CloseForm);
        } else if choice == Recovery::Discard {
            slot.discard();
        }
        self.keeper.orphans = orphans.collect();
        self.offer_next_orphan();
    }

    fn keep_settings(&mut self) {
        if let Some(job) = &self.keeper.storing {
            let Some(result) = job.result(Duration::ZERO) else { return };
            self.keeper.storing = None;
            let written = result.unwrap_or_else(|panicked| Err(io::Error::other(panicked).into()));
            written.unwrap_or_else(|error| {
                self.say(format!("the settings cannot be saved: {}", crate::words::file_error(&error)));
            });
        }
        if self.settings != self.keeper.stored
            && let Some(folders) = self.keeper.folders.clone()
        {
            let settings = self.settings.clone();
            self.keeper.stored = settings.clone();
            self.keeper.storing = Some(self.workers.spawn(move |_| settings.store(&folders)));
        }
    }

    fn keep_watch(&mut self) {
        let file = self.document.origin.file();
        if file != self.keeper.watch.as_ref().map(|(watched, _)| watched.as_path()) {
            let (is_nudged, wake) = (Arc::clone(&self.keeper.is_nudged), self.workers.waker());
            let nudge = move || {
                is_nudged.store(true, Relaxed);
                wake();
            };
            self.keeper.watch = file.map(|file| (file.into(), Watch::new(file, nudge)));
            self.keeper.is_nudged.store(true, Relaxed);
        }
        let is_free = self.is_editable()
            && !self.is_doing(Doing::Saving)
            && self.drawing.draft().is_none()
            && self.prompts.is_empty();
        let Some(file) = file.filter(|_| is_free && self.keeper.is_nudged.swap(false, Relaxed)) else { return };
        let found = FileStamp::of(file);
        if found.is_none()
            || found == self.document.origin.stamp
            || std::mem::replace(&mut self.keeper.seen, found) == found
        {
            return;
        }
        if self.document.is_unsaved() {
            let title = format!("Another program has changed {}", self.document.origin.name);
            let choices = [("Keep My Edits", Action::Nothing), ("Reload", Action::DiscardAnd(Replacement::Reload))];
            self.prompts.push_back(Prompt::question(title, "Reloading it loses your unsaved edits.", choices));
        } else {
            self.replace(Replacement::Reload);
        }
    }
}
