//! One round of tests, each unlike all before it, up to the first that fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::error::StressError;
use super::examiner::{Examiner, against};
use super::finding::Dropped;
use super::inputs::{CaseKind, Tests};
use super::reference::Unanswered;
use super::trial::Trial;
use super::untried::Tried;
use super::verdict::Remark;
use crate::format::page::may_be_text;
use crate::problem::{PathFormat, SampleTest, Test};
use crate::progress::{Progress, Stage};

/// After this many draws that give nothing new, a small problem has no more inputs.
const MOST_REPEATS: usize = 200;
/// A reference that fails this often before it has once succeeded does not read these inputs.
const MOST_DROPPED_AT_FIRST: usize = 30;
/// Among so many tests, some answers should differ.
const LEAST_TESTS_TO_DIFFER: usize = 10;
/// A program is given so many times its first run, over the usual time, before it is tried again.
const TIME_NEEDED_FACTOR: u32 = 2;

pub struct Distinct<'a> {
    tests: Tests<'a>,
    hasher: RandomState,
    seen: HashSet<u64>,
}

impl<'a> Distinct<'a> {
    pub fn new(tests: Tests<'a>) -> Self {
        Self { tests, hasher: RandomState::new(), seen: HashSet::new() }
    }

    fn is_new(&mut self, test: &Test) -> bool {
        self.seen.insert(self.hasher.hash_one(&test.text))
    }

    /// `None` if there are no more.
    pub fn next(&mut self, index: usize, progress: &Progress) -> Result<Option<(CaseKind, Test)>, StressError> {
        for _ in 0..MOST_REPEATS {
            match (self.tests)(index, progress)? {
                Some((kind, test)) if self.is_new(&test) => return Ok(Some((kind, test))),
                Some(_) => {}
                None if index == 0 => return Err(StressError::NoMazeFits),
                None => break,
            }
        }
        Ok(None)
    }
}

pub struct Failure {
    pub trial: Trial,
    pub kind: CaseKind,
    /// Of its test, counted from 1.
    pub number: usize,
}

pub struct Round<'a> {
    pub examiner: Examiner<'a>,
    /// Those that passed.
    pub tried: Tried,
    pub dropped: Dropped,
    pub failure: Option<Failure>,
}

impl<'a> Round<'a> {
    /// The samples go first, and count among the `runs`.
    pub fn run(examiner: Examiner<'a>, seed: u64, runs: usize, progress: &Progress) -> Result<Self, StressError> {
        let (exam, quiet) = (examiner.exam, &progress.quiet());
        let mut round = Self { examiner, tried: Tried::default(), dropped: Dropped::default(), failure: None };
        let runs_left = runs.saturating_sub(exam.problem.samples.len());
        let mut tests = Distinct::new(exam.inputs.tests(seed, runs_left.max(1), quiet)?);
        for sample in exam.problem.samples.iter().take(runs).filter(|sample| tests.is_new(&sample.test)) {
            progress.enter(Stage::Testing { number: round.tried.tests + 1, total: runs });
            round.record(CaseKind::Sample, try_sample(round.examiner, sample, quiet)?, quiet)?;
            if round.failure.is_some() {
                return Ok(round);
            }
        }
        let (samples, mut only_says_yes, mut last_drop) = (round.tried.tests, true, None);
        // A problem's own tests are known to differ in their answers.
        let (mut is_constant, mut first_output) = (!exam.problem.is_stated(), None);
        for index in 0..runs_left {
            progress.report(index, runs_left)?;
            progress.enter(Stage::Testing { number: samples + index + 1, total: runs });
            let Some((kind, test)) = tests.next(index, quiet)? else { break };
            match examiner.ask_reference(&test, quiet)? {
                Ok(reference_output) => {
                    let trial = round.examiner.try_fairly(test, reference_output, quiet)?;
                    only_says_yes &=
                        trial.verdict().is_some_and(|verdict| verdict.remarks.contains(&Remark::OnlyExistenceChecked));
                    is_constant &= *first_output.get_or_insert_with(|| trial.output.clone()) == trial.output;
                    round.record(kind, trial, quiet)?;
                }
                Err(why) => {
                    *if why == Unanswered::TimedOut {
                        &mut round.dropped.timed_out
                    } else {
                        &mut round.dropped.failed
                    } += 1;
                    last_drop = Some(why);
                }
            }
            if round.failure.is_some() {
                return Ok(round);
            } else if round.tried.tests == samples && index + 1 >= MOST_DROPPED_AT_FIRST {
                break;
            }
        }
        match last_drop {
            Some(why) if round.tried.tests == samples => Err(StressError::ReferenceAlwaysFails(why)),
            _ if only_says_yes && round.tried.tests > samples => Err(StressError::AlwaysSameAnswer),
            _ if is_constant && round.tried.tests >= samples + LEAST_TESTS_TO_DIFFER => {
                Err(StressError::AlwaysSameAnswer)
            }
            _ => Ok(round),
        }
    }

    fn record(&mut self, kind: CaseKind, trial: Trial, progress: &Progress) -> Result<(), StressError> {
        if self.tried.tests == 0 && !trial.has_run_out() {
            self.examiner.time_needed = trial.time * TIME_NEEDED_FACTOR;
        }
        if trial.has_failed() {
            self.failure = Some(Failure { trial, kind, number: self.tried.tests + 1 });
        } else {
            self.tried.add(&trial);
            self.tried.features.extend(self.examiner.exam.features(&trial.test, progress)?);
        }
        Ok(())
    }
}

/// Whatever stands for the judge must agree with the sample before the program is held to it.
fn try_sample(examiner: Examiner, sample: &SampleTest, progress: &Progress) -> Result<Trial, StressError> {
    let is_shown = |output: &str| sample.output.as_ref().is_none_or(|shown| begins_with(shown, output));
    let reference_output =
        examiner.ask_reference(&sample.test, progress)?.map_err(StressError::ReferenceAlwaysFails)?;
    if reference_output.as_deref().is_some_and(|output| !is_shown(output)) {
        return Err(StressError::ReferenceFailsSample);
    }
    let trial = examiner.try_fairly(sample.test.clone(), reference_output, progress)?;
    let is_judged_wrong = trial.verdict().is_some() && trial.has_failed() && examiner.reference.is_none();
    if is_judged_wrong && sample.output.is_some() && is_shown(&trial.output) {
        let ours = examiner.exam.right_output(&trial.test, PathFormat::default(), progress)?;
        if ours.is_some_and(|ours| trial.output.lines().count() > ours.lines().count()) {
            return Err(StressError::SampleMisread);
        }
    }
    Ok(trial)
}

/// Whether `shown` is `output`, and then at most a page's own text.
fn begins_with(shown: &str, output: &str) -> bool {
    let lines: Vec<&str> = shown.lines().collect();
    let ends = (1..=lines.len())
        .filter(|&end| lines[end..].iter().find(|line| !line.trim().is_empty()).is_none_or(|next| may_be_text(next)));
    ends.into_iter().any(|end| against(&lines[..end].join("\n"), output).judgement.is_ok())
}
