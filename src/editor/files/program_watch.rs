//! Notices when the source of a program that was tested is saved.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::editor::Workers;
use crate::judge::{source_in, split_command};
use crate::storage::{FileStamp, Watch};

pub struct ProgramWatch {
    command: String,
    file: PathBuf,
    /// The version that was last tested.
    tested: Option<FileStamp>,
    watch: Option<Watch>,
    is_nudged: Arc<AtomicBool>,
}

impl ProgramWatch {
    /// `None` if the command names no source file.
    pub fn of(command: &str, workers: &Workers) -> Option<Self> {
        let file = std::path::absolute(source_in(&split_command(command).ok()?)?.0).ok()?;
        // The first look starts the watch.
        let is_nudged = Arc::new(AtomicBool::new(true));
        let (flag, wake) = (Arc::clone(&is_nudged), workers.waker());
        let watch = Watch::new(&file, move || {
            flag.store(true, Relaxed);
            wake();
        });
        Some(Self { command: command.into(), tested: FileStamp::of(&file), file, watch, is_nudged })
    }

    pub fn nudge(&self) {
        self.is_nudged.store(true, Relaxed);
    }

    /// Whether there is a new version. A command that has been edited since is not run unasked.
    pub fn take_change(&mut self, command: &str) -> bool {
        if command != self.command || !self.is_nudged.swap(false, Relaxed) {
            return false;
        }
        if let Some(watch) = &mut self.watch {
            watch.renew();
        }
        // An editor may remove the file just before it writes it again.
        FileStamp::of(&self.file).is_some_and(|found| self.tested.replace(found) != Some(found))
    }
}
