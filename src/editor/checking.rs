//! The Check tab: a pasted answer, and tests of a user's program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::tasks::{Doing, Ending, then};
use super::{Derived, Editor, MazeSource, Replacement, Revision, Tab};
use crate::format::{Dialect, PathFormat, ReadOptions};
use crate::generate::fresh_seed;
use crate::judge::{self, CheckOptions, Finding, InputOptions, Promises, Stress, StressError, Trial, Verdict};
use crate::maze::{Maze, Size};
use crate::progress::Progress;
use crate::words::{Audience, Describe, tr};

struct Problem(String);

impl From<StressError> for Problem {
    fn from(error: StressError) -> Self {
        Self(error.describe(Audience::window(crate::maze::Notation::default())))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum CheckMode {
    #[default]
    Answer,
    Program,
}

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
        let (command, sample, exact, format, seed) = Default::default();
        let (max_size, runs) = ([max_size.rows(), max_size.cols()], Stress::DEFAULT_RUNS);
        Self { command, sample, max_size, unsolvable, unique, outer_wall, runs, seconds: 1.0, exact, format, seed }
    }
}

pub enum Report {
    /// A run that found nothing, or could not be made.
    Passed(String),
    Problem(String),
    Found(Finding),
    Rerun(Trial),
}

impl Report {
    pub fn trial(&self) -> Option<&Trial> {
        match self {
            Self::Found(Finding { trial, .. }) | Self::Rerun(trial) => Some(trial),
            Self::Passed(_) | Self::Problem(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Checking {
    pub mode: CheckMode,
    pub answer: String,
    /// An empty answer means "no path", but is judged only when asked.
    pub(super) is_asked: bool,
    /// How to compile the source file that was picked.
    pub compile: Option<String>,
    pub report: Option<Report>,
    /// The revision that the report's maze is, once it is open.
    pub(super) reported_on: Option<Revision>,
    pub verdict: Derived<(Revision, CheckOptions, Revision), Verdict>,
    answer_revision: Option<Revision>,
}

impl Checking {
    pub(super) fn set_answer(&mut self, text: String) {
        (self.is_asked, self.answer_revision) = (!text.trim().is_empty(), Some(Revision::fresh()));
        self.answer = text;
    }

    pub fn finding(&self) -> Option<&Finding> {
        if let Some(Report::Found(finding)) = &self.report { Some(finding) } else { None }
    }
}

impl Editor {
    fn check_options(&self) -> CheckOptions {
        let StressSettings { exact, format, .. } = self.settings.stress;
        CheckOptions { rules: self.settings.rules, notation: self.settings.notation, exact, format }
    }

    pub(super) fn poll_checking(&mut self) {
        let ((maze, (revision, _)), options, is_quick) = (self.analysed(), self.check_options(), self.is_quick());
        let checking = &mut self.checking;
        let is_wanted = self.tab == Tab::Check && checking.mode == CheckMode::Answer && checking.is_asked;
        let key = (revision, options, *checking.answer_revision.get_or_insert_with(Revision::fresh));
        let result = checking.verdict.update(is_wanted.then_some(key), &self.workers, is_quick, || {
            let answer = checking.answer.clone();
            move |progress: &Progress| judge::check(&maze, &answer, options, progress)
        });
        self.report(result);
    }

    /// Whether the report is about the maze as it is shown.
    pub fn shows_reported_maze(&self) -> bool {
        self.checking.reported_on == Some(self.analysed().1.0)
    }

    /// The verdict whose path belongs on the canvas.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        match self.checking.mode {
            CheckMode::Answer => self.checking.verdict.value().map(|verdict| &**verdict),
            CheckMode::Program if self.tab == Tab::Check && self.shows_reported_maze() => {
                self.checking.report.as_ref()?.trial()?.verdict()
            }
            CheckMode::Program => None,
        }
    }

    pub(super) fn use_program(&mut self, file: &Path) {
        (self.settings.stress.command, self.checking.compile) = judge::command_for(file);
    }

    /// Runs `work` on the test that the tab describes.
    fn test(&mut self, work: impl FnOnce(Stress, &Progress) -> Result<Ending, Problem> + Send + 'static) {
        let (form, checking) = (self.settings.stress.clone(), self.check_options());
        let open = (self.document.maze().clone(), self.document.origin.dialect.clone());
        self.open_tab(Tab::Check);
        (self.checking.mode, self.checking.report, self.checking.reported_on) = (CheckMode::Program, None, None);
        self.start(Doing::Testing, move |progress| {
            let stress = form.stress(open, checking, progress);
            let failed = |error: Problem| then(move |editor| editor.checking.report = Some(Report::Problem(error.0)));
            stress.and_then(|stress| work(stress, progress)).unwrap_or_else(failed)
        });
    }

    pub(super) fn stress(&mut self) {
        self.test(|stress, progress| {
            let passed = Report::Passed(tr!("no-failure-found", tests = stress.runs, seed = stress.seed.to_string()));
            let report = stress.run(progress)?.map_or(passed, Report::Found);
            Ok(then(|editor| {
                editor.checking.report = Some(report);
                if !editor.document.is_unsaved() && editor.is_editable() && editor.drawing.draft().is_none() {
                    editor.replace(Replacement::Finding);
                }
            }))
        });
    }

    pub(super) fn rerun(&mut self) {
        let (maze, revision) = (self.document.maze().clone(), self.document.revision());
        self.test(move |stress, progress| {
            stress.promises.admit(&maze)?;
            let report = Report::Rerun(stress.try_on(maze, progress)?);
            Ok(then(move |editor| {
                (editor.checking.report, editor.checking.reported_on) = (Some(report), Some(revision));
            }))
        });
    }

    pub(super) fn write_tests(&mut self, folder: PathBuf) {
        self.test(move |stress, progress| {
            stress.write_tests(
                |name, bytes| {
                    crate::storage::write_into_folder(&folder, name, bytes).map_err(|error| {
                        Problem(tr!(
                            "tests-not-written",
                            folder = folder.as_path(),
                            cause = crate::words::file_error(&error)
                        ))
                    })
                },
                progress,
            )?;
            let done =
                tr!("tests-written", tests = stress.runs, seed = stress.seed.to_string(), folder = folder.as_path());
            Ok(then(|editor| editor.checking.report = Some(Report::Passed(done))))
        });
    }
}

impl StressSettings {
    fn stress(&self, open: (Maze, Dialect), checking: CheckOptions, progress: &Progress) -> Result<Stress, Problem> {
        let (maze, dialect) = match &self.sample {
            Sample::OpenMaze => open,
            Sample::Poj => (Maze::open(Promises::plain_size()), Dialect::default()),
            Sample::File(path) => {
                let opened = MazeSource::File(path.clone()).open(&ReadOptions::default(), 0, checking.rules, progress);
                opened
                    .map(|opened| (opened.maze, opened.origin.dialect))
                    .map_err(|error| Problem(format!("{}: {}", path.display(), error.cause(checking.notation))))?
            }
        };
        let Self { max_size: [rows, cols], unsolvable, unique, outer_wall, .. } = *self;
        let options = InputOptions { max_size: Size::clamped(rows, cols), unsolvable, unique, outer_wall };
        Ok(Stress {
            command: judge::split_command(&self.command)?,
            promises: Promises::new(&maze, &dialect, options, checking.rules)?,
            checking,
            seed: if self.seed.trim().is_empty() {
                fresh_seed()
            } else {
                self.seed.trim().parse().map_err(|_| Problem("the seed must be a whole number".into()))?
            },
            runs: self.runs.max(1),
            time_limit: Duration::try_from_secs_f32(self.seconds)
                .map_err(|_| Problem("the time limit must be a number of seconds".into()))?,
        })
    }
}
