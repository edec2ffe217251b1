//! What the editor's parts tell the user, the window and each other, and the jobs that end in events.

mod effect;
mod event;
mod feedback;
mod jobs;
mod prompt;
mod report;
mod status;
mod wording;

pub use effect::{Effect, Form};
pub use event::Event;
pub use feedback::Feedback;
pub use jobs::{Activity, FinishedJob, JobKind, JobResult, Jobs};
pub use prompt::{Choice, Notice, Prompt};
pub use report::{Report, TestError};
pub use status::Status;
