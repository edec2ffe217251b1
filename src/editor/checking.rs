//! The Check tab: a pasted answer, and tests of a user's program.

use std::path::PathBuf;

use super::analysis::{Key, Subject};
use super::derived::Derived;
use super::files::ProgramWatch;
use super::identity::Revision;
use super::judging::{NoOutput, OpenCase};
use super::report::Report;
use super::settings::MoveSettings;
use super::stress_settings::StressSettings;
use super::workers::{JobFailure, Workers};
use crate::judge::{self, CheckOptions, Finding, InputOptions, Verdict};
use crate::maze::Maze;
use crate::problem::{Case, NoAnswer, ProblemSource, Sequel, compare};
use crate::progress::{Cancelled, Progress};
use crate::search::SolveError;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum CheckMode {
    Answer,
    #[default]
    Program,
}

/// These hold for one problem only, and so are not stored: under the next they could accuse a correct program.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Additions {
    pub inputs: InputOptions,
    pub reference: Option<PathBuf>,
    pub(super) wall: Option<String>,
    pub(super) has_diagonals: bool,
}

/// The `usize` counts the answers entered so far, so that each new answer is judged again.
type VerdictKey = (Key, CheckOptions, Option<OpenCase>, usize);

pub(super) type TestConditions = (StressSettings, Additions, CheckOptions, MoveSettings);

#[derive(Default)]
pub struct Checking {
    pub mode: CheckMode,
    pub answer: String,
    /// How to compile the source file that was picked.
    pub compile: Option<String>,
    pub posed: ProblemSource,
    pub(super) additions: Additions,
    pub report: Option<Report>,
    /// The last report, which is kept while a new test runs.
    pub earlier: Option<Report>,
    pub(super) seed: u64,
    pub(super) watch: Option<ProgramWatch>,
    pub verdict: Derived<VerdictKey, Result<Verdict, NoOutput>>,
    answers_given: usize,
    /// Whether to judge the answer. An empty answer means "no path", but is judged only on request.
    is_asked: bool,
    /// The revision at which the open document is the report's maze.
    reported_on: Option<Revision>,
    /// The last failing input has not been opened as the document.
    is_unopened: bool,
    /// The settings of the test that is running or reported.
    conditions: Option<TestConditions>,
}

impl Checking {
    /// The failure that was found, if its input is a maze. An input that only a reference program understands is not.
    pub fn finding_with_maze(&self) -> Option<&Finding> {
        let Some(Report::Found(finding)) = &self.report else { return None };
        finding.problem.provenance.unknown_legend().is_none().then_some(finding)
    }

    /// The failure whose input has not been opened. It stays while the next test runs, so that the canvas does not
    /// jump.
    pub(super) fn unopened_finding(&self) -> Option<&Finding> {
        let Some(Report::Found(finding)) = self.report.as_ref().or(self.earlier.as_ref()) else { return None };
        self.is_unopened.then_some(finding)
    }

    pub(super) fn is_outdated_at(&self, revision: Revision) -> bool {
        self.reported_on.is_some_and(|reported| reported != revision)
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
        let key = is_wanted.then(|| (subject.key(), options, subject.asking.cloned(), self.answers_given));
        self.verdict.update(key, workers, subject.is_quick(), |_| {
            let (maze, asking, answer) = (subject.maze.clone(), subject.asking.cloned(), self.answer.clone());
            move |progress: &Progress| verdict_on(&answer, &maze, asking.as_ref(), options, progress)
        })
    }

    /// Drops the report if the problem, the program or the options have changed, and returns whether they have.
    pub(super) fn follow(&mut self, posed: ProblemSource, conditions: &TestConditions) -> bool {
        let is_other = self.posed != posed || self.conditions.as_ref().is_some_and(|tested| tested != conditions);
        if self.posed != posed {
            self.posed = posed;
            self.additions = Additions::default();
        }
        if is_other {
            self.forget_report();
        }
        is_other
    }

    pub(super) fn forget_report(&mut self) {
        self.report = None;
        self.earlier = None;
        self.reported_on = None;
        self.watch = None;
        self.conditions = None;
    }

    pub(super) fn begin(&mut self, conditions: TestConditions) {
        self.conditions = Some(conditions);
        self.earlier = self.report.take().or(self.earlier.take());
        self.reported_on = None;
    }

    pub(super) fn finish(&mut self, report: Report) {
        if let Report::Rerun(_, revision) = report {
            self.reported_on = Some(revision);
        }
        self.is_unopened = matches!(report, Report::Found(_));
        self.earlier = None;
        self.report = Some(report);
    }

    /// The failing maze is now in the window, as this revision.
    pub(super) fn opened_finding(&mut self, revision: Revision) {
        self.mode = CheckMode::Program;
        self.is_unopened = false;
        self.reported_on = Some(revision);
    }
}

fn verdict_on(
    answer: &str,
    maze: &Maze,
    asking: Option<&OpenCase>,
    options: CheckOptions,
    progress: &Progress,
) -> Result<Result<Verdict, NoOutput>, Cancelled> {
    let Some(asking) = asking else {
        return Ok(SolveError::split(judge::check(maze, answer, options, progress))?.map_err(NoOutput::TooManyStates));
    };
    let case = asking.case(maze);
    if let Err(unfit) = asking.check_fit(&case) {
        return Ok(Err(NoOutput::Unfit(unfit)));
    }
    let verdict = SolveError::split(verdict_on_case(answer, case, asking, options, progress))?;
    Ok(verdict.map_err(NoOutput::TooManyStates).and_then(|verdict| verdict.map_err(|why| asking.no_words(why))))
}

/// Judges an answer, which may cover this case alone or every case of its input.
fn verdict_on_case(
    answer: &str,
    case: Case,
    asking: &OpenCase,
    options: CheckOptions,
    progress: &Progress,
) -> Result<Result<Verdict, NoAnswer>, SolveError> {
    let form = &asking.problem.answer;
    let (mut cases, mut index) = (vec![case], 0);
    if let Some(all) = asking.all_cases(&cases[0].maze, progress)
        && compare(form, &all[..2], (answer, Sequel::Nothing), progress)?.iter().all(|each| !each.span.is_empty())
    {
        (cases, index) = (all, asking.given.index);
    }
    Ok(judge::check_cases(Some(&asking.problem), &cases, answer, options, progress)?.swap_remove(index))
}
