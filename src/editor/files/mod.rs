//! The editor's dealings with files, one job to a file.

pub mod exporting;
pub mod opening;
pub mod picking;
mod recovery;
mod saving;
mod settings_store;
mod watching;

pub use recovery::Recovery;
pub use saving::Saving;
pub use settings_store::SettingsStore;
pub use watching::Watching;
