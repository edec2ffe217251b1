//! The Check tab's form for testing a program. It is stored with the settings.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::judge::{ChosenTools, CompilerFlags, InputOptions, Language, StressTest, source_in, split_command};
use crate::maze::Size;
use crate::problem::PathFormat;

/// What the program's input looks like.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SampleChoice {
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
    pub tools: ChosenTools,
    pub flags: CompilerFlags,
    pub sample: SampleChoice,
    /// This field and the next three apply only when there is no problem or page, as those have their own options.
    pub largest_size: Option<[u32; 2]>,
    unsolvable: bool,
    unique: bool,
    pub outer_wall: bool,
    pub runs: usize,
    /// Each input gets a time to suit it when this is `None`.
    pub time_limit_seconds: Option<f32>,
    pub megabytes: Option<u32>,
    pub exact: bool,
    pub format: Option<PathFormat>,
    /// The seed as it was typed. If it is empty, each test has a new one.
    pub seed: String,
}

impl Default for StressSettings {
    fn default() -> Self {
        Self {
            command: String::new(),
            tools: ChosenTools::new(),
            flags: CompilerFlags::new(),
            sample: SampleChoice::default(),
            largest_size: None,
            unsolvable: false,
            unique: false,
            outer_wall: false,
            runs: StressTest::DEFAULT_RUNS,
            time_limit_seconds: None,
            megabytes: None,
            exact: false,
            format: None,
            seed: String::new(),
        }
    }
}

impl StressSettings {
    /// The source file that the command runs, with its language.
    pub fn source(&self) -> Option<(PathBuf, Language)> {
        source_in(&split_command(&self.command).ok()?)
    }

    /// The options for generated inputs. Those that are not stored come from `others`.
    pub fn inputs(&self, others: InputOptions) -> InputOptions {
        let Self { largest_size, unsolvable, unique, outer_wall, .. } = *self;
        let max_size = largest_size.map(|[rows, cols]| Size::clamped(rows, cols));
        InputOptions { max_size, unsolvable, unique, outer_wall, ..others }
    }

    pub fn set_inputs(&mut self, inputs: InputOptions) {
        self.largest_size = inputs.max_size.map(|size| [size.rows(), size.cols()]);
        self.unsolvable = inputs.unsolvable;
        self.unique = inputs.unique;
        self.outer_wall = inputs.outer_wall;
    }
}
