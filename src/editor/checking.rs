//! The Check tab: a pasted answer, and tests of a user's program.

use std::path::{Path, PathBuf};

use super::analysis::Subject;
use super::derived::Derived;
use super::document::Document;
use super::event::Event;
use super::identity::Revision;
use super::jobs::{JobKind, Jobs};
use super::report::{Report, TestError};
use super::settings::Settings;
use super::workers::{JobFailure, Workers};
use crate::judge::{self, CheckOptions, Finding, Stress, Verdict};
use crate::progress::Progress;
use crate::search::{SolveError, TooManyStates};
use crate::storage::write_into_folder;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum CheckMode {
    #[default]
    Answer,
    Program,
}

pub enum Test {
    FindFailingMaze,
    RunOnOpenMaze,
    WriteTo(PathBuf),
}

#[derive(Default)]
pub struct Checking {
    pub mode: CheckMode,
    pub answer: String,
    /// How to compile the source file that was picked.
    pub compile: Option<String>,
    pub report: Option<Report>,
    /// The last part of its key counts the answers that were given.
    pub verdict: Derived<(Revision, CheckOptions, usize), Result<Verdict, TooManyStates>>,
    answers_given: usize,
    /// An empty answer means "no path", but is judged only when asked.
    is_asked: bool,
    /// The revision that the report's maze is, once it is open.
    reported_on: Option<Revision>,
}

impl Checking {
    pub fn finding(&self) -> Option<&Finding> {
        if let Some(Report::Found(finding)) = &self.report { Some(finding) } else { None }
    }

    pub(super) fn is_report_on(&self, revision: Revision) -> bool {
        self.reported_on == Some(revision)
    }

    pub(super) fn set_answer(&mut self, text: String) {
        self.is_asked = !text.trim().is_empty();
        self.answers_given += 1;
        self.answer = text;
    }

    pub(super) fn judge_answer(&mut self) {
        self.is_asked = true;
    }

    pub(super) fn poll(
        &mut self,
        subject: &Subject,
        options: CheckOptions,
        is_shown: bool,
        workers: &Workers,
    ) -> Result<(), JobFailure> {
        let is_wanted = is_shown && self.mode == CheckMode::Answer && self.is_asked;
        let key = is_wanted.then_some((subject.revision, options, self.answers_given));
        self.verdict.update(key, workers, subject.is_quick(), |_| {
            let (maze, answer) = (subject.maze.clone(), self.answer.clone());
            move |progress: &Progress| SolveError::split(judge::check(&maze, &answer, options, progress))
        })
    }

    pub(super) fn use_program(&mut self, file: &Path, settings: &mut Settings) {
        (settings.stress.command, self.compile) = judge::command_for(file);
    }

    pub(super) fn start(&mut self, test: Test, document: &Document, settings: &Settings, jobs: &mut Jobs) {
        self.mode = CheckMode::Program;
        self.report = None;
        self.reported_on = None;
        let (form, options) = (settings.stress.clone(), settings.check_options());
        let maze = document.maze().clone();
        let dialect = document.origin.dialect.clone();
        let revision = document.revision();
        let kind = if matches!(test, Test::WriteTo(_)) { JobKind::WritingTests } else { JobKind::Testing };
        let run = move |progress: &Progress| {
            let stress = form.stress((maze.clone(), dialect), options, progress)?;
            let Stress { runs: tests, seed, .. } = stress;
            Ok(match test {
                Test::FindFailingMaze => stress.run(progress)?.map_or(Report::Passed { tests, seed }, Report::Found),
                Test::RunOnOpenMaze => {
                    stress.promises.admit(&maze)?;
                    Report::Rerun(stress.try_on(maze, progress)?, revision)
                }
                Test::WriteTo(folder) => {
                    let failed = |error| TestError::NotWritten(folder.clone(), error);
                    stress
                        .write_tests(|name, bytes| write_into_folder(&folder, name, bytes).map_err(failed), progress)?;
                    Report::WroteTests { tests, seed, folder }
                }
            })
        };
        jobs.start(kind, document.id(), |progress| Ok(Event::Tested(run(progress).unwrap_or_else(Report::NotTested))));
    }

    pub(super) fn finish(&mut self, report: Report) {
        if let Report::Rerun(_, revision) = report {
            self.reported_on = Some(revision);
        }
        self.report = Some(report);
    }

    /// The failing maze is now in the window, as this revision.
    pub(super) fn opened_finding(&mut self, revision: Revision) {
        self.mode = CheckMode::Program;
        self.reported_on = Some(revision);
    }
}
