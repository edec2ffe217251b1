//! Writes the settings in the background whenever they change.

use std::time::Duration;

use crate::editor::events::{Feedback, Notice};
use crate::editor::workers::Job;
use crate::editor::{Folders, Settings, Status, Workers};
use crate::storage::FileError;

pub struct SettingsStore {
    folders: Option<Folders>,
    stored: Settings,
    writing: Option<Job<Result<(), FileError>>>,
}

impl SettingsStore {
    pub fn new(folders: Option<Folders>, stored: Settings) -> Self {
        Self { folders, stored, writing: None }
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
    }

    pub fn poll(&mut self, settings: &Settings, workers: &Workers, feedback: &mut Feedback) {
        if let Some(job) = &self.writing {
            match job.result(Duration::ZERO) {
                None => return,
                Some(Ok(Ok(()))) => {}
                Some(Ok(Err(error))) => feedback.set_status(Status::SettingsNotStored(error)),
                Some(Err(failure)) => feedback.notify(Notice::JobFailed(failure)),
            }
            self.writing = None;
        }
        if *settings != self.stored
            && let Some(folders) = self.folders.clone()
        {
            self.stored = settings.clone();
            let settings = settings.clone();
            self.writing = Some(workers.spawn(move |_| settings.store(&folders)));
        }
    }
}
