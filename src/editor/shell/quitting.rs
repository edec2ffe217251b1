//! Closing the window, which waits for what must not be cut off.

use crate::editor::events::{JobKind, Jobs};

#[derive(Default)]
pub struct Quitting {
    has_begun: bool,
}

impl Quitting {
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn begin(&mut self, jobs: &mut Jobs) {
        jobs.cancel(|kind| !kind.writes_output() || kind == JobKind::WritingTests);
        self.has_begun = true;
    }

    pub fn cancel(&mut self) {
        self.has_begun = false;
    }

    /// `is_storing` is whether the settings or the recovery copy are being written.
    pub fn may_close(&self, jobs: &Jobs, is_storing: bool) -> bool {
        self.has_begun && !is_storing && !jobs.has_pending_side_effects()
    }
}
