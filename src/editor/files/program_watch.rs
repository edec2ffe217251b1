//! Notices when the source of a program that was tested is saved.

use std::path::PathBuf;

use crate::editor::Workers;
use crate::judge::{source_in, split_command};
use crate::storage::{FileStamp, Watch};

pub struct ProgramWatch {
    command: String,
    file: PathBuf,
    /// The version that was last tested.
    tested: Option<FileStamp>,
    watch: Watch,
}

impl ProgramWatch {
    /// `None` if the command names no source file.
    pub fn of(command: &str, workers: &Workers) -> Option<Self> {
        let file = std::path::absolute(source_in(&split_command(command).ok()?)?.0).ok()?;
        let watch = Watch::new(&file, workers.waker());
        Some(Self { command: command.into(), tested: FileStamp::of(&file), file, watch })
    }

    pub fn request_check(&self) {
        self.watch.nudge();
    }

    /// Whether the source file has changed since the last call. It is `false` if the user has edited the command, so
    /// that a new command never runs unasked.
    pub fn take_change(&mut self, command: &str) -> bool {
        if command != self.command || !self.watch.take_nudge() {
            return false;
        }
        // An editor may remove the file just before it writes it again.
        FileStamp::of(&self.file).is_some_and(|found| self.tested.replace(found) != Some(found))
    }
}
