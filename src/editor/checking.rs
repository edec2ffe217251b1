//! The Check tab: a pasted answer, and tests of a user's program.

use std::path::{Path, PathBuf};

use super::analysis::Subject;
use super::derived::Derived;
use super::document::Document;
use super::event::Event;
use super::identity::Revision;
use super::jobs::{JobKind, Jobs};
use super::judging::{Asking, NoOutput};
use super::report::{Report, TestError};
use super::settings::Settings;
use super::workers::{JobFailure, Workers};
use crate::judge::{self, CheckOptions, Finding, Stress, Verdict};
use crate::maze::Maze;
use crate::problem::{Case, NoAnswer, Sequel};
use crate::progress::{Cancelled, Progress};
use crate::search::SolveError;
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

/// The last part counts the answers that were given.
type VerdictKey = (Revision, CheckOptions, Option<Asking>, usize);

#[derive(Default)]
pub struct Checking {
    pub mode: CheckMode,
    pub answer: String,
    /// How to compile the source file that was picked.
    pub compile: Option<String>,
    pub report: Option<Report>,
    pub verdict: Derived<VerdictKey, Result<Verdict, NoOutput>>,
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
        let key = is_wanted.then(|| (subject.revision, options, subject.asking.cloned(), self.answers_given));
        self.verdict.update(key, workers, subject.is_quick(), |_| {
            let (maze, asking, answer) = (subject.maze.clone(), subject.asking.cloned(), self.answer.clone());
            move |progress: &Progress| verdict_on(&answer, &maze, asking.as_ref(), options, progress)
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
        let has_problem = document.origin.judging.problem().is_some();
        let kind = if matches!(test, Test::WriteTo(_)) { JobKind::WritingTests } else { JobKind::Testing };
        let run = move |progress: &Progress| {
            if has_problem {
                return Err(TestError::UnderProblem);
            }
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

fn verdict_on(
    answer: &str,
    maze: &Maze,
    asking: Option<&Asking>,
    options: CheckOptions,
    progress: &Progress,
) -> Result<Result<Verdict, NoOutput>, Cancelled> {
    let Some(asking) = asking else {
        return Ok(SolveError::split(judge::check(maze, answer, options, progress))?.map_err(NoOutput::TooManyStates));
    };
    let case = asking.case(maze);
    if let Err(unfit) = asking.question.admit(&case) {
        return Ok(Err(NoOutput::Unfit(unfit)));
    }
    let verdict = SolveError::split(verdict_on_case(answer, case, asking, options, progress))?;
    Ok(verdict.map_err(NoOutput::TooManyStates).and_then(|verdict| verdict.map_err(|why| asking.no_words(why))))
}

/// The answer may be for this case alone, or for all of its input's.
fn verdict_on_case(
    answer: &str,
    case: Case,
    asking: &Asking,
    options: CheckOptions,
    progress: &Progress,
) -> Result<Result<Verdict, NoAnswer>, SolveError> {
    let (form, rules) = (asking.question.form(), asking.question.rules(options.rules));
    let (mut cases, mut index) = (vec![case], 0);
    if let Some(all) = asking.all_cases(&cases[0].maze, progress)
        && form.compare(&all[..2], (answer, Sequel::Nothing), rules, progress)?.iter().all(|each| !each.span.is_empty())
    {
        (cases, index) = (all, asking.given.index);
    }
    Ok(judge::check_cases(Some(&asking.question), &cases, answer, options, progress)?.swap_remove(index))
}
