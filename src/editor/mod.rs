//! The application without its window.
//!
//! Panels read an [`Editor`] and send it [`Action`]s; [`Editor::apply`] is the one place where anything changes. The
//! editor only routes: each part owns its state and is handed what else it needs. Slow work runs in jobs, whose events
//! come back through [`Editor::poll`]. What only a window can do, such as showing a file dialog, is an [`Effect`].

mod action;
mod analysis;
mod checking;
mod command;
mod derived;
mod dispatch;
mod document;
mod drawing;
mod edit;
mod effect;
mod event;
mod examples;
mod feedback;
mod files;
mod history;
mod identity;
mod jobs;
mod judging;
mod lifecycle;
mod listing;
mod problems;
mod prompt;
mod quitting;
mod replies;
mod report;
mod request;
mod room_view;
mod search_run;
mod settings;
mod source;
mod state;
mod status;
mod stepper;
mod stress_settings;
mod tab;
mod test_order;
mod testing;
#[cfg(test)]
mod tests;
mod wording;
mod workers;

pub use action::Action;
pub use analysis::{Fact, ShownSolution};
pub use checking::{CheckMode, TestOverrides};
pub use command::{Command, Group};
pub use derived::Derived;
pub use drawing::{CellEdit, Drawing, Ink, Paint, Pointer, Tool, Transform};
pub use effect::{Effect, Form};
pub use examples::{EXAMPLES, Example, RULE_EXAMPLES};
pub use identity::Revision;
pub use judging::{ExpectedOutput, NoOutput};
pub use listing::Listing;
pub use prompt::{Choice, Prompt};
pub use report::{Report, TestError};
pub use request::{FilePurpose, FileRequest, Replacement, WorksheetRequest};
pub use search_run::SearchRun;
pub use settings::{Folders, MoveSettings, Settings, Theme, WindowSize};
pub use source::{MazeSource, OpenError, Opened, PageReading, file_name};
pub use state::Editor;
pub use status::Status;
pub use stepper::{Stepper, StepperAction};
pub use stress_settings::{SampleChoice, StressSettings};
pub use tab::Tab;
pub use workers::Workers;
