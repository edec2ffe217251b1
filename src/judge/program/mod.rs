//! A user's program: building it from source, running it within limits, and finding the line on which it failed.

mod blame;
mod build;
mod build_folder;
#[cfg(target_os = "linux")]
mod children;
#[cfg(not(target_os = "linux"))]
#[path = "children_elsewhere.rs"]
mod children;
mod compiler;
mod crash;
mod driver;
mod error;
mod java;
mod language;
mod launch;
#[cfg(windows)]
mod libraries;
mod named_files;
mod old_dialects;
mod pasted;
mod patterns;
mod pause;
mod prepared;
mod run;
mod tools;
#[cfg(unix)]
mod watchdog;

pub use blame::{Blame, Cause, Storage};
pub use build_folder::clear_abandoned_folders;
pub use children::{CAN_MEASURE_MEMORY, end_all_programs};
pub use compiler::CompilerFlags;
pub use crash::Crash;
pub use error::{LaunchAdvice, ProgramError, SystemError};
pub use language::Language;
pub use launch::{command_for, source_in, split_command};
pub use named_files::NamedFiles;
pub use pasted::language_of_text;
pub use prepared::{Checks, Program};
pub use run::{Exit, Limits, Megabytes};
pub use tools::{ChosenTools, installed_tools};
