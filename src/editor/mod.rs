//! The application without its window.
//!
//! Panels read an [`Editor`] and send it [`Action`]s; [`Editor::apply`] is the one place where anything changes. The
//! editor only routes: each part owns its state and is handed what else it needs. Slow work runs in jobs, whose events
//! come back through [`Editor::poll`]. What only a window can do, such as showing a file dialog, is an [`Effect`].

mod check;
mod derived;
mod document;
mod drawing;
mod events;
mod files;
mod search;
mod settings;
mod shell;
mod tab;
#[cfg(test)]
mod tests;
mod workers;

pub use check::checking::{CheckMode, TestOverrides};
pub use derived::Derived;
pub use document::examples::{EXAMPLES, Example, RULE_EXAMPLES};
pub use document::identity::Revision;
pub use document::listing::Listing;
pub use document::open_case::{ExpectedOutput, NoOutput};
pub use document::request::{FilePurpose, FileRequest, Replacement, WorksheetRequest};
pub use document::source::{MazeSource, OpenError, Opened, PageReading, file_name};
pub use drawing::{CellEdit, Drawing, Ink, Paint, Pointer, Tool, Transform};
pub use events::effect::{Effect, Form};
pub use events::prompt::{Choice, Prompt};
pub use events::report::{Report, TestError};
pub use events::status::Status;
pub use search::analysis::{Fact, ShownSolution};
pub use search::search_run::SearchRun;
pub use search::stepper::{Stepper, StepperAction};
pub use settings::stored::{Folders, MoveSettings, Settings, Theme, WindowSize};
pub use settings::stress_settings::{SampleChoice, StressSettings};
pub use shell::action::Action;
pub use shell::command::{Command, Group};
pub use shell::state::Editor;
pub use tab::Tab;
pub use workers::Workers;
