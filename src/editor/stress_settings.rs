//! The Check tab's form for testing a program. It is stored with the settings.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::format::PathFormat;
use crate::judge::{ChosenTools, CompilerFlags, InputOptions, Language, Stress, source_in, split_command};
use crate::maze::Size;

/// Stored with no `has_time_limit`, this is one that the user never changed.
const USUAL_SECONDS: f32 = 1.0;

/// What the program's input looks like.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sample {
    #[default]
    OpenMaze,
    Poj,
    File(PathBuf),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a check box of its own")]
pub struct StressSettings {
    pub command: String,
    #[serde(skip_serializing_if = "ChosenTools::is_empty")]
    pub tools: ChosenTools,
    #[serde(skip_serializing_if = "CompilerFlags::is_empty")]
    pub flags: CompilerFlags,
    pub sample: Sample,
    /// These four are for a layout alone, as a problem or a sample has its own.
    max_size: [u32; 2],
    unsolvable: bool,
    unique: bool,
    pub(super) outer_wall: bool,
    pub runs: usize,
    seconds: f32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_time_limit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub megabytes: Option<u32>,
    pub exact: bool,
    pub format: Option<PathFormat>,
    /// As typed; empty for a new one each time.
    pub seed: String,
}

impl Default for StressSettings {
    fn default() -> Self {
        let max_size = InputOptions::usual_max_size();
        Self {
            command: String::new(),
            tools: ChosenTools::new(),
            flags: CompilerFlags::new(),
            sample: Sample::default(),
            max_size: [max_size.rows(), max_size.cols()],
            unsolvable: false,
            unique: false,
            outer_wall: false,
            runs: Stress::DEFAULT_RUNS,
            seconds: USUAL_SECONDS,
            has_time_limit: false,
            megabytes: None,
            exact: false,
            format: None,
            seed: String::new(),
        }
    }
}

impl StressSettings {
    /// The source file that the command is, or names.
    pub fn source(&self) -> Option<(PathBuf, Language)> {
        source_in(&split_command(&self.command).ok()?)
    }

    /// In seconds. With none, each input gets time to suit it.
    pub fn time_limit(&self) -> Option<f32> {
        (self.has_time_limit || self.seconds.total_cmp(&USUAL_SECONDS).is_ne()).then_some(self.seconds)
    }

    pub fn set_time_limit(&mut self, seconds: Option<f32>) {
        self.has_time_limit = seconds.is_some();
        self.seconds = seconds.unwrap_or(USUAL_SECONDS);
    }

    /// `others` gives those that are not stored.
    pub(super) fn inputs(&self, others: InputOptions) -> InputOptions {
        let Self { max_size: [rows, cols], unsolvable, unique, outer_wall, .. } = *self;
        let max_size = Some(Size::clamped(rows, cols)).filter(|&size| size != InputOptions::usual_max_size());
        InputOptions { max_size, unsolvable, unique, outer_wall, ..others }
    }

    pub(super) fn set_inputs(&mut self, inputs: InputOptions) {
        let max_size = inputs.max_size.unwrap_or(InputOptions::usual_max_size());
        self.max_size = [max_size.rows(), max_size.cols()];
        self.unsolvable = inputs.unsolvable;
        self.unique = inputs.unique;
        self.outer_wall = inputs.outer_wall;
    }
}
