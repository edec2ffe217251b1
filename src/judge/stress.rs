//! Feeding inputs to a program until it fails.

use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use super::error::StressError;
use super::exam::{Exam, SampleTest, Source};
use super::examiner::{Allowance, Examiner, against};
use super::finding::{Finding, Outcome, Pass};
use super::inputs::{CaseKind, Test, Tests};
use super::inquiry::{self, Probes};
use super::plan::{Plan, Task};
use super::program::{ChosenTools, Exit, Megabytes, Program, ProgramError};
use super::shrink::shrink;
use super::trial::Trial;
use super::untried::Tried;
use super::verdict::Remark;
use crate::format::page::may_be_text;
use crate::problem::Case;
use crate::progress::Progress;

/// After this many draws that give nothing new, a small problem has no more inputs.
const MOST_REPEATS: usize = 200;
/// A reference that fails this often before it has once succeeded does not read these inputs.
const MOST_DROPPED_AT_FIRST: usize = 30;

#[derive(Debug, Clone)]
pub struct Stress {
    /// A source file, or a program and its arguments.
    pub command: Vec<OsString>,
    pub reference: Option<Vec<OsString>>,
    pub tools: ChosenTools,
    pub plan: Plan,
    pub seed: u64,
    pub runs: usize,
    /// With none, one to suit each input.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Megabytes>,
    /// Where neither that nor the problem gives one.
    pub usual_memory_limit: Option<Megabytes>,
}

/// Tests, each unlike all before it.
struct Distinct<'a> {
    tests: Tests<'a>,
    hasher: RandomState,
    seen: HashSet<u64>,
}

impl<'a> Distinct<'a> {
    fn new(tests: Tests<'a>) -> Self {
        Self { tests, hasher: RandomState::new(), seen: HashSet::new() }
    }

    fn is_new(&mut self, test: &Test) -> bool {
        self.seen.insert(self.hasher.hash_one(&test.text))
    }

    /// `None` if there are no more.
    fn next(&mut self, index: usize, progress: &Progress) -> Result<Option<(CaseKind, Test)>, StressError> {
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

impl Stress {
    pub const DEFAULT_RUNS: usize = 300;
    pub const USUAL_MEMORY_LIMIT: Megabytes = Megabytes(1024);

    /// Works out the exam first, so that nothing is built for a problem that is not understood.
    fn with_examiner<T>(
        &self,
        progress: &Progress,
        work: impl FnOnce(Examiner) -> Result<T, StressError>,
    ) -> Result<T, StressError> {
        let exam = Exam::new(self.plan.clone(), &progress.quiet())?;
        let program = self.prepare(&self.command, progress)?;
        let reference = self.reference.as_ref().map(|command| self.prepare(command, progress)).transpose()?;
        let allowance =
            Allowance { time: self.time_limit, memory: self.memory_limit, usual_memory: self.usual_memory_limit };
        work(Examiner { exam: &exam, program: &program, reference: reference.as_ref(), allowance })
    }

    fn prepare(&self, command: &[OsString], progress: &Progress) -> Result<Program, ProgramError> {
        let function = if let Task::Problem(problem) = &self.plan.task { problem.function.as_ref() } else { None };
        Program::prepare(command, &self.tools, function, progress)
    }

    pub fn run(&self, progress: &Progress) -> Result<Outcome, StressError> {
        match self.with_examiner(progress, |examiner| self.run_all(examiner, progress)) {
            Err(StressError::OnlySaysYes) if !self.plan.inputs.unsolvable => {
                let mut wider = self.clone();
                wider.plan.inputs.unsolvable = true;
                wider.run(progress)
            }
            outcome => outcome,
        }
    }

    fn run_all(&self, examiner: Examiner, progress: &Progress) -> Result<Outcome, StressError> {
        let (exam, quiet, mut tried) = (examiner.exam, &progress.quiet(), Tried::default());
        let samples = &exam.samples[..exam.samples.len().min(self.runs)];
        for (index, sample) in samples.iter().enumerate() {
            let trial = try_sample(examiner, sample, quiet)?;
            if trial.has_failed() {
                return self.look_into(examiner, trial, (index, CaseKind::Sample), progress);
            }
            tried.add(&trial.test);
            tried.features.extend(exam.features(&trial.test, quiet)?);
        }
        let runs = self.runs - samples.len();
        let mut tests = Distinct::new(exam.inputs().tests(self.seed, runs.max(1), quiet)?);
        let (mut passed, mut dropped, mut too_slow_from) = (samples.len(), 0, usize::MAX);
        let mut only_says_yes = true;
        for index in 0..runs {
            progress.report(index, runs)?;
            // A released command line numbers its tests with the repeats among them.
            let next = if let Task::Like(_) = exam.plan.task {
                (tests.tests)(index, quiet)?
            } else {
                tests.next(index, quiet)?
            };
            let Some((kind, test)) = next else {
                if index == 0 {
                    return Err(StressError::NoMazeFits);
                }
                break;
            };
            let answer = if test.cells() < too_slow_from {
                examiner.ask_reference(&test, quiet)?.transpose()
            } else {
                Err((Exit::Finished, String::new()))
            };
            let reference_output = match answer {
                Ok(output) => output,
                Err((_, errors)) if passed == samples.len() && dropped + 1 >= MOST_DROPPED_AT_FIRST.min(runs) => {
                    return Err(StressError::ReferenceAlwaysFails { errors });
                }
                Err((exit, _)) => {
                    too_slow_from = if exit == Exit::TimedOut { test.cells() } else { too_slow_from };
                    dropped += 1;
                    continue;
                }
            };
            let trial = examiner.try_fairly(test, reference_output, quiet)?;
            if trial.has_failed() {
                return self.look_into(examiner, trial, (passed, kind), progress);
            }
            only_says_yes &=
                trial.verdict().is_some_and(|verdict| verdict.remarks.contains(&Remark::OnlyExistenceChecked));
            tried.add(&trial.test);
            tried.features.extend(exam.features(&trial.test, quiet)?);
            passed += 1;
        }
        if only_says_yes && passed > samples.len() {
            return Err(StressError::OnlySaysYes);
        }
        let (basis, untried) = (exam.basis.clone(), tried.untried(examiner));
        let files = examiner.program.named_files().cloned();
        Ok(Outcome::Passed(Pass { tests: passed, seed: self.seed, dropped, basis, untried, files }))
    }

    fn look_into(
        &self,
        examiner: Examiner,
        mut trial: Trial,
        (index, kind): (usize, CaseKind),
        progress: &Progress,
    ) -> Result<Outcome, StressError> {
        let (exam, seed, quiet) = (examiner.exam, self.seed, &progress.quiet());
        let (size_when_found, mut probes) = (trial.test.size(), Probes::default());
        // The sample is the judge's own, and so the plainest proof, unless the fault is one that it hides.
        if kind != CaseKind::Sample || trial.blame.is_some() {
            trial = shrink(trial, exam.inputs(), seed, |test| examiner.try_once(test, quiet), progress)?;
            probes = Probes::run(examiner, &trial, seed, quiet)?;
        }
        let shared =
            if kind == CaseKind::Sample { Vec::new() } else { inquiry::shared(examiner, &trial, &probes, quiet)? };
        let agreement = inquiry::agreement(examiner, &trial, seed, quiet)?;
        let doubt = inquiry::doubt(exam, &trial, &probes, agreement.as_ref()).filter(|_| kind != CaseKind::Sample);
        let (caveat, problem, dialect) = match &exam.source {
            Source::Like(inputs) => (inputs.caveat(), None, Some(inputs.dialect.clone())),
            Source::Problem(inputs) => {
                let chosen = exam.question.as_ref().and_then(|question| question.problem().cloned());
                (None, Some(chosen.unwrap_or_else(|| Arc::new(inputs.problem.clone()))), None)
            }
            Source::Blind(_) => (None, None, None),
        };
        let (trial, basis) = (examiner.with_expected(trial, quiet)?, exam.basis.clone());
        let finding = Finding {
            trial,
            test: index + 1,
            kind,
            size_when_found,
            seed,
            basis,
            caveat,
            shared,
            agreement,
            doubt,
            problem,
            dialect,
            files: examiner.program.named_files().cloned(),
        };
        Ok(Outcome::Failed(finding.into()))
    }

    /// One run, on a maze of the user's.
    pub fn try_on(&self, case: Case, progress: &Progress) -> Result<Trial, StressError> {
        self.with_examiner(progress, |examiner| {
            let test = match &examiner.exam.source {
                Source::Like(inputs) => inputs.admit(&case.maze).map(|()| inputs.test_of(case.maze))?,
                Source::Problem(inputs) => inputs.test_of_own(case, progress)?,
                Source::Blind(_) => return Err(StressError::NotLegal),
            };
            try_test(examiner, test, progress)
        })
    }

    /// One more run, on an input that has been given before.
    pub fn try_again(&self, earlier: Trial, progress: &Progress) -> Result<Trial, StressError> {
        self.with_examiner(progress, |examiner| try_test(examiner, earlier.test, progress))
    }

    /// All that [`Self::write_tests`] may write, in order.
    pub fn test_names(&self) -> impl Iterator<Item = String> + use<> {
        let digits = self.runs.to_string().len();
        (1..=self.runs).flat_map(move |number| ["in", "out"].map(|extension| format!("{number:0digits$}.{extension}")))
    }

    /// Gives `write` the name and contents of an `.in` and an `.out` file for each test, and returns how many tests
    /// those are. No program is run but the reference.
    pub fn write_tests<E: From<StressError>>(
        &self,
        mut write: impl FnMut(&str, &[u8]) -> Result<(), E>,
        progress: &Progress,
    ) -> Result<usize, E> {
        let quiet = &progress.quiet();
        let exam = Exam::new(self.plan.clone(), quiet)?;
        let reference = self
            .reference
            .as_ref()
            .map(|command| self.prepare(command, progress))
            .transpose()
            .map_err(StressError::from)?;
        let mut tests = Distinct::new(exam.inputs().tests(self.seed, self.runs, quiet).map_err(StressError::from)?);
        let (mut names, mut written) = (self.test_names(), 0);
        let mut failure = None;
        for index in 0..self.runs {
            progress.report(index, self.runs).map_err(StressError::from)?;
            let Some((_, test)) = tests.next(index, quiet)? else { break };
            let output = match &reference {
                Some(program) => {
                    let examiner =
                        Examiner { exam: &exam, program, reference: Some(program), allowance: Allowance::default() };
                    let answer = examiner.ask_reference(&test, quiet)?;
                    answer.and_then(|answer| answer.map_err(|(_, errors)| failure = Some(errors)).ok())
                }
                None => exam.right_output(&test, quiet).map_err(StressError::from)?,
            };
            if let Some(output) = output {
                written += 1;
                for (text, name) in [test.text.as_bytes(), output.as_bytes()].into_iter().zip(&mut names) {
                    write(&name, text)?;
                }
            }
        }
        let cause = failure.map_or(StressError::NoMazeFits, |errors| StressError::ReferenceAlwaysFails { errors });
        if written == 0 { Err(cause.into()) } else { Ok(written) }
    }
}

fn try_test(examiner: Examiner, test: Test, progress: &Progress) -> Result<Trial, StressError> {
    let answer = examiner.ask_reference(&test, progress)?.transpose();
    let reference_output = answer.map_err(|(_, errors)| StressError::ReferenceAlwaysFails { errors })?;
    Ok(examiner.with_expected(examiner.try_fairly(test, reference_output, progress)?, progress)?)
}

/// Whatever stands for the judge must agree with the sample before the program is held to it.
fn try_sample(examiner: Examiner, sample: &SampleTest, progress: &Progress) -> Result<Trial, StressError> {
    let is_shown = |output: &str| sample.output.as_ref().is_none_or(|shown| begins_with(shown, output));
    let reference_output = match examiner.ask_reference(&sample.test, progress)? {
        Some(Ok(output)) if is_shown(&output) => Some(output),
        Some(Ok(_)) => return Err(StressError::ReferenceFailsSample),
        Some(Err((_, errors))) => return Err(StressError::ReferenceAlwaysFails { errors }),
        None => None,
    };
    let trial = examiner.try_fairly(sample.test.clone(), reference_output, progress)?;
    let is_judged_wrong = trial.verdict().is_some() && trial.has_failed() && examiner.reference.is_none();
    let prints_more = examiner
        .exam
        .right_output(&trial.test, progress)?
        .is_some_and(|ours| trial.output.lines().count() > ours.lines().count());
    if is_judged_wrong && prints_more && sample.output.is_some() && is_shown(&trial.output) {
        return Err(StressError::SampleMisread);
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
