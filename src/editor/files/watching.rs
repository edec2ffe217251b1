//! Notices when another program changes, renames or deletes the open file.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::editor::Workers;
use crate::editor::document::{Document, FileState};
use crate::editor::feedback::Feedback;
use crate::editor::identity::DocumentId;
use crate::editor::status::Status;
use crate::storage::{FileStamp, Watch};

#[derive(Default)]
pub struct Watching {
    watch: Option<Watch>,
    /// The file may have changed since it was last looked at.
    is_nudged: Arc<AtomicBool>,
    /// The document, and its file as it last read or wrote it. What follows is about these.
    subject: Option<(DocumentId, PathBuf, FileStamp)>,
    /// The file as it was last looked at.
    found: Option<FileStamp>,
    /// The last version by another program that was dealt with.
    dealt_with: Option<FileStamp>,
}

impl Watching {
    pub fn nudge(&self) {
        self.is_nudged.store(true, Relaxed);
    }

    /// Looks at the file if it may have changed. A pipe or a device has no stamp, and is not watched.
    pub fn poll(&mut self, document: &Document, workers: &Workers) {
        let Some((file, known)) = document.origin.file().zip(document.origin.stamp) else {
            *self = Self::default();
            return;
        };
        let subject = Some((document.id(), file.into(), known));
        if self.subject != subject {
            let (is_nudged, wake) = (Arc::clone(&self.is_nudged), workers.waker());
            self.watch = Watch::new(file, move || {
                is_nudged.store(true, Relaxed);
                wake();
            });
            self.subject = subject;
            self.dealt_with = None;
            self.nudge();
        }
        if self.is_nudged.swap(false, Relaxed) {
            if let Some(watch) = &mut self.watch {
                watch.renew();
            }
            self.found = FileStamp::of(file);
        }
    }

    pub fn file_state(&self) -> FileState {
        match (&self.subject, self.found) {
            (Some(_), None) => FileState::Gone,
            (Some((.., known)), Some(found)) if found != *known => FileState::Changed,
            _ => FileState::AsKnown,
        }
    }

    /// True once for each version that another program has written.
    pub fn take_change(&mut self) -> bool {
        let is_new = self.file_state() == FileState::Changed && self.found != self.dealt_with;
        if is_new {
            self.dealt_with = self.found;
        }
        is_new
    }

    /// Tells the document, and the user, whether its file still holds it.
    pub fn report(&self, document: &mut Document, feedback: &mut Feedback) {
        let (before, now) = (document.file_state, self.file_state());
        document.file_state = now;
        let gone = || Status::FileGone { name: document.origin.name.clone() };
        if now == FileState::Gone && before != now {
            feedback.say(gone());
        } else if before == FileState::Gone && before != now && feedback.status() == Some(&gone()) {
            feedback.clear_status();
        }
    }
}
