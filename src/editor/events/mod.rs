//! What the editor's parts tell the user, the window and each other, and the jobs that end in events.

pub mod effect;
pub mod event;
pub mod feedback;
pub mod jobs;
pub mod prompt;
pub mod report;
pub mod status;
pub mod wording;
