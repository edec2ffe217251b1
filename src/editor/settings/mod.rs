//! What is remembered between runs.

mod stored;
mod stress_settings;

pub use stored::{BadSettings, Folders, MoveSettings, Settings, SettingsFault, Theme, WindowSize};
pub use stress_settings::{SampleChoice, StressSettings};
