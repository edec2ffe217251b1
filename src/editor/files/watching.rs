//! Notices when another program changes the open file.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::editor::Workers;
use crate::editor::source::Origin;
use crate::storage::{FileStamp, Watch};

#[derive(Default)]
pub struct Watching {
    file: Option<PathBuf>,
    watch: Option<Watch>,
    /// The file may have changed.
    is_nudged: Arc<AtomicBool>,
    /// The last version of the file by another program that was dealt with.
    seen: Option<FileStamp>,
}

impl Watching {
    pub fn follow(&mut self, origin: &Origin, workers: &Workers) {
        if origin.file() == self.file.as_deref() {
            return;
        }
        let (is_nudged, wake) = (Arc::clone(&self.is_nudged), workers.waker());
        let nudge = move || {
            is_nudged.store(true, Relaxed);
            wake();
        };
        self.file = origin.file().map(PathBuf::from);
        self.watch = origin.file().and_then(|file| Watch::new(file, nudge));
        self.is_nudged.store(true, Relaxed);
    }

    /// Says so once for each version of the file.
    pub fn has_changed(&mut self, origin: &Origin) -> bool {
        let Some(file) = origin.file().filter(|_| self.is_nudged.swap(false, Relaxed)) else { return false };
        let found = FileStamp::of(file);
        let is_new = ![None, origin.stamp, self.seen].contains(&found);
        if is_new {
            self.seen = found;
        }
        is_new
    }
}
