//! Notices when another program changes, renames or deletes the open file.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::editor::document::{Document, DocumentId, FileState};
use crate::editor::events::Feedback;
use crate::editor::{Status, Workers};
use crate::storage::{FileStamp, Watch};

/// An editor or a script may remove a file just before it writes it again, which is no more than a change.
const MAX_BRIEF_ABSENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Watching {
    watch: Watch,
    /// The document, its file, and the file's stamp when it was last read or written. The fields below describe this
    /// file.
    watched: Option<(DocumentId, PathBuf, FileStamp)>,
    /// The file as it was last looked at.
    found: Option<FileStamp>,
    /// The last version from another program that was reloaded or asked about.
    last_handled: Option<FileStamp>,
    gone_since: Option<Instant>,
    was_deleted: bool,
}

impl Watching {
    pub fn request_check(&self) {
        self.watch.nudge();
    }

    /// Looks at the file if it may have changed. A pipe or a device has no stamp, and is not watched.
    pub fn poll(&mut self, document: &Document, workers: &Workers) {
        let Some((file, known)) = document.origin.file().zip(document.origin.stamp) else {
            *self = Self::default();
            return;
        };
        let subject = Some((document.id(), file.into(), known));
        if self.watched != subject {
            self.watch = Watch::new(file, workers.waker());
            self.watched = subject;
            self.last_handled = None;
            self.gone_since = None;
            self.was_deleted = false;
        }
        if self.watch.take_nudge() {
            self.found = FileStamp::of(file);
            self.track_absence();
        }
    }

    fn track_absence(&mut self) {
        match self.file_state() {
            FileState::Gone => self.gone_since = self.gone_since.or_else(|| Some(Instant::now())),
            FileState::Changed => {
                self.was_deleted |= self.gone_since.take().is_some_and(|since| since.elapsed() >= MAX_BRIEF_ABSENCE);
            }
            FileState::Unchanged => (self.gone_since, self.was_deleted) = (None, false),
        }
    }

    /// Whether the file was gone for so long that what now has its name may be an unrelated one.
    pub fn was_deleted(&self) -> bool {
        self.was_deleted
    }

    /// Fakes how long the file has been gone, so that no test depends on the clock.
    #[cfg(test)]
    pub fn pretend_absence(&mut self, is_long: bool) {
        let hour = Duration::from_hours(1);
        self.gone_since =
            if is_long { Instant::now().checked_sub(MAX_BRIEF_ABSENCE) } else { Some(Instant::now() + hour) };
    }

    pub fn file_state(&self) -> FileState {
        match (&self.watched, self.found) {
            (Some(_), None) => FileState::Gone,
            (Some((.., known)), Some(found)) if found != *known => FileState::Changed,
            _ => FileState::Unchanged,
        }
    }

    /// True once for each version that another program has written.
    pub fn take_change(&mut self) -> bool {
        let is_new = self.file_state() == FileState::Changed && self.found != self.last_handled;
        if is_new {
            self.last_handled = self.found;
        }
        is_new
    }

    /// Tells the document, and the user, whether its file still holds it.
    pub fn report(&self, document: &mut Document, feedback: &mut Feedback) {
        let (before, now) = (document.file_state, self.file_state());
        document.file_state = now;
        let gone = || Status::FileGone { name: document.origin.name.clone() };
        if now == FileState::Gone && before != now {
            feedback.set_status(gone());
        } else if before == FileState::Gone && before != now && feedback.status == Some(gone()) {
            feedback.clear_status();
        }
    }
}
