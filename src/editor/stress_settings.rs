//! The Check tab's form for testing a program. It is stored with the settings.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::report::TestError;
use super::source::MazeSource;
use crate::format::{Dialect, PathFormat, ReadOptions};
use crate::generate::fresh_seed;
use crate::judge::{self, CheckOptions, InputOptions, Promises, Stress};
use crate::maze::{Maze, Size};
use crate::progress::Progress;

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
    pub sample: Sample,
    pub max_size: [u32; 2],
    pub unsolvable: bool,
    pub unique: bool,
    pub outer_wall: bool,
    pub runs: usize,
    pub seconds: f32,
    pub exact: bool,
    pub format: Option<PathFormat>,
    /// As typed; empty for a new one each time.
    pub seed: String,
}

impl Default for StressSettings {
    fn default() -> Self {
        let InputOptions { max_size, unsolvable, unique, outer_wall } = InputOptions::default();
        Self {
            command: String::new(),
            sample: Sample::default(),
            max_size: [max_size.rows(), max_size.cols()],
            unsolvable,
            unique,
            outer_wall,
            runs: Stress::DEFAULT_RUNS,
            seconds: 1.0,
            exact: false,
            format: None,
            seed: String::new(),
        }
    }
}

impl StressSettings {
    /// The test that the form describes. `open` is the maze in the window.
    pub(super) fn stress(
        &self,
        open: (Maze, Dialect),
        checking: CheckOptions,
        progress: &Progress,
    ) -> Result<Stress, TestError> {
        let (maze, dialect) = match &self.sample {
            Sample::OpenMaze => open,
            Sample::Poj => (Maze::open(Promises::plain_size()), Dialect::default()),
            Sample::File(path) => {
                let opened = MazeSource::File(path.clone()).open(&ReadOptions::default(), 0, progress);
                let opened = opened.map_err(|error| TestError::Sample(path.clone(), error.into()))?;
                (opened.maze, opened.origin.dialect)
            }
        };
        let Self { max_size: [rows, cols], unsolvable, unique, outer_wall, .. } = *self;
        let options = InputOptions { max_size: Size::clamped(rows, cols), unsolvable, unique, outer_wall };
        Ok(Stress {
            command: judge::split_command(&self.command)?,
            promises: Promises::new(&maze, &dialect, options, checking.rules)?,
            checking,
            seed: match self.seed.trim() {
                "" => fresh_seed(),
                typed => typed.parse().map_err(|_| TestError::BadSeed)?,
            },
            runs: self.runs.max(1),
            time_limit: Duration::try_from_secs_f32(self.seconds).map_err(|_| TestError::BadTimeLimit)?,
        })
    }
}
