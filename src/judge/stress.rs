//! Feeding inputs to a program until it fails.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use super::allowance::Allowance;
use super::error::StressError;
use super::exam::Exam;
use super::examiner::Examiner;
use super::finding::{Doubt, Finding, Outcome, Pass};
use super::inputs::{CaseKind, InputOptions};
use super::inquiry::{self, Probes};
use super::plan::Plan;
use super::program::{ChosenTools, CompilerFlags, Megabytes, Program, ProgramError};
use super::reference::Reference;
use super::round::{Distinct, Failure, Round};
use super::shrink::shrink;
use super::slowness::{Slowness, Timings};
use super::trial::{Diagnosis, Trial};
use crate::problem::{Case, PathFormat, Provenance, Test, has_outer_wall};
use crate::progress::{Progress, Stage};

#[derive(Debug, Clone)]
pub struct Stress {
    /// A source file, or a program and its arguments.
    pub command: Vec<OsString>,
    pub reference: Option<Vec<OsString>>,
    pub tools: ChosenTools,
    pub flags: CompilerFlags,
    pub plan: Plan,
    pub seed: u64,
    pub runs: usize,
    /// These take the place of the problem's.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Megabytes>,
}

impl Stress {
    pub const DEFAULT_RUNS: usize = 300;

    /// Works out the exam first, so that nothing is built for a problem that is not understood.
    fn with_examiner<T>(
        &self,
        progress: &Progress,
        work: impl FnOnce(Examiner) -> Result<T, StressError>,
    ) -> Result<T, StressError> {
        let exam = Exam::new(self.plan.clone(), &progress.quiet())?;
        self.examine(&exam, &self.prepare(&self.command, progress)?, progress, work)
    }

    fn examine<T>(
        &self,
        exam: &Exam,
        program: &Program,
        progress: &Progress,
        work: impl FnOnce(Examiner) -> Result<T, StressError>,
    ) -> Result<T, StressError> {
        let (reference, allowance) = (self.prepare_reference(progress)?, self.allowance(program));
        work(Examiner { exam, program, reference: reference.as_ref(), allowance, time_needed: Duration::ZERO })
    }

    fn allowance(&self, program: &Program) -> Allowance {
        Allowance::new(program.language(), self.plan.stated_problem(), self.time_limit, self.memory_limit)
    }

    fn prepare(&self, command: &[OsString], progress: &Progress) -> Result<Program, ProgramError> {
        let function = self.plan.stated_problem().and_then(|problem| problem.function.as_ref());
        Program::prepare(command, &self.tools, &self.flags, function, progress)
    }

    fn prepare_reference(&self, progress: &Progress) -> Result<Option<Reference>, StressError> {
        let program = self.reference.as_ref().map(|command| self.prepare(command, progress)).transpose()?;
        Ok(program.map(|program| Reference::new(program, self.time_limit)))
    }

    pub fn run(&self, progress: &Progress) -> Result<Outcome, StressError> {
        self.with_examiner(progress, |examiner| match self.run_all(examiner, progress) {
            Err(StressError::AlwaysSameAnswer) if !self.plan.inputs.unsolvable && self.reference.is_none() => {
                let plan = Plan { inputs: InputOptions { unsolvable: true, ..self.plan.inputs }, ..self.plan.clone() };
                let wider = Exam::of_problem(plan, Arc::clone(&examiner.exam.problem))?;
                self.run_all(Examiner { exam: &wider, ..examiner }, progress)
            }
            outcome => outcome,
        })
    }

    fn run_all(&self, examiner: Examiner, progress: &Progress) -> Result<Outcome, StressError> {
        let Round { examiner, tried, dropped, failure } = Round::run(examiner, self.seed, self.runs, progress)?;
        if let Some(failure) = failure {
            return self.weigh(examiner, failure, progress).map(|finding| Outcome::Failed(finding.into()));
        }
        Ok(Outcome::Passed(Box::new(Pass {
            tests: tried.tests,
            seed: self.seed,
            largest: tried.largest.ok_or(StressError::NoMazeFits)?,
            slowest: tried.slowest,
            allowance: examiner.allowance,
            dropped,
            problem: Arc::clone(&examiner.exam.problem),
            untried: tried.untried(examiner),
            files: examiner.program.named_files().cloned(),
        })))
    }

    /// An input that goes beyond the samples may be none that the problem has, so one that keeps to them is looked for.
    fn weigh(&self, examiner: Examiner, failure: Failure, progress: &Progress) -> Result<Finding, StressError> {
        let quiet = &progress.quiet();
        if failure.number == 1 && examiner.program.may_open_unknown_file() && failure.trial.output.trim().is_empty() {
            return Err(ProgramError::FileUnknown.into());
        }
        let Some(narrow) = examiner.exam.kept_to_samples().filter(|_| failure.kind != CaseKind::Sample) else {
            return self.look_into(examiner, failure, None, progress);
        };
        let within = Examiner { exam: &narrow, ..examiner };
        if inquiry::novelty(examiner, &narrow, &failure.trial, quiet)?.is_none() {
            return self.look_into(within, failure, None, progress);
        }
        let passed = match Round::run(within, self.seed, self.runs, progress) {
            Ok(Round { failure: Some(failure), .. }) => return self.look_into(within, failure, None, progress),
            Ok(round) => round.tried.tests,
            Err(StressError::NoMazeFits | StressError::ReferenceAlwaysFails(_) | StressError::AlwaysSameAnswer) => {
                narrow.problem.samples.len()
            }
            Err(error) => return Err(error),
        };
        self.look_into(examiner, failure, Some((&narrow, passed)), progress)
    }

    /// `passed` is an exam that keeps to the samples, and how many of its tests the program passed.
    fn look_into(
        &self,
        examiner: Examiner,
        Failure { trial, kind, number }: Failure,
        passed: Option<(&Exam, usize)>,
        progress: &Progress,
    ) -> Result<Finding, StressError> {
        let (exam, seed, quiet) = (examiner.exam, self.seed, &progress.quiet());
        let size_when_found = trial.test.size();
        // The sample is the judge's own, and so the plainest proof, unless the fault is one that it hides.
        let may_shrink = kind != CaseKind::Sample || trial.blame.is_some();
        let (trial, slowness) = self.simplified(examiner, trial, may_shrink, progress)?;
        progress.enter(Stage::FindingCause);
        let probes = if may_shrink { Probes::run(examiner, &trial, seed, quiet)? } else { Probes::default() };
        let beyond = match passed {
            Some((narrow, tests)) => {
                inquiry::novelty(examiner, narrow, &trial, quiet)?.map(|what| Doubt::BeyondSamples { what, tests })
            }
            None => None,
        };
        let is_generated = kind != CaseKind::Sample;
        let shared = if is_generated && beyond.is_none() {
            inquiry::shared(examiner, &trial, &probes, quiet)?
        } else {
            Vec::new()
        };
        let agreement = inquiry::agreement(examiner, &trial, seed, quiet)?;
        let doubt = inquiry::doubt(exam, &trial, &probes, agreement.as_ref(), beyond)
            .or_else(|| inquiry::doubt_of_reference(examiner, &trial, slowness.as_ref()))
            // The sample is a legal input, though its answer too may be one of several.
            .filter(|doubt| is_generated || matches!(doubt, Doubt::OtherRoute));
        let sample_has_outer_wall =
            matches!(&exam.problem.provenance, Provenance::Layout { maze, .. } if has_outer_wall(maze));
        let trial = examiner.completed(trial, quiet)?;
        Ok(Finding {
            trial,
            test: number,
            kind,
            size_when_found,
            seed,
            problem: Arc::clone(&exam.problem),
            allowance: examiner.allowance,
            slowness,
            may_need_outer_wall: sample_has_outer_wall && !exam.inputs.has_outer_wall(),
            shared,
            agreement,
            doubt,
            files: examiner.program.named_files().cloned(),
        })
    }

    /// A smaller input that fails in the same way, and for a time-out what was seen of its cause.
    fn simplified(
        &self,
        examiner: Examiner,
        mut trial: Trial,
        may_shrink: bool,
        progress: &Progress,
    ) -> Result<(Trial, Option<Slowness>), StressError> {
        let (quiet, mut timings) = (&progress.quiet(), Timings::default());
        if trial.has_timed_out() && may_shrink {
            progress.enter(Stage::Timing);
            (timings, trial) = Timings::measure(examiner, trial, quiet)?;
        }
        let growth = timings.growth(Some(&trial));
        // One that fails for its size would only come to the edge of the limit.
        if may_shrink && growth.is_none() {
            progress.enter(Stage::Shrinking);
            let run = |test| examiner.try_once(test, quiet);
            let shrunk = shrink(trial.clone(), &*examiner.exam.inputs, self.seed, run, progress)?;
            if shrunk.test != trial.test {
                trial = Some(examiner.confirmed(shrunk, quiet)?)
                    .filter(|shrunk| shrunk.fails_like(&trial))
                    .unwrap_or(trial);
            }
        }
        let slowness = growth.or_else(|| timings.without_growth(&trial).filter(|_| trial.has_timed_out()));
        Ok((trial, slowness))
    }

    /// One run, on a maze of the user's. `text` is the input to give it if no problem or sample says how that is written.
    pub fn try_on(&self, case: Case, text: &str, progress: &Progress) -> Result<Trial, StressError> {
        let as_it_is = Test::new(vec![case.clone()], text);
        let program = self.prepare(&self.command, progress)?;
        let judged = Exam::new(self.plan.clone(), &progress.quiet()).and_then(|exam| {
            self.examine(&exam, &program, progress, |examiner| {
                try_test(examiner, exam.inputs.test_of_own(case, text, progress)?, progress)
            })
        });
        let why = match judged {
            Err(why) if why != StressError::Cancelled => why,
            judged => return judged,
        };
        let run = program.run_plainly(&as_it_is.text, self.allowance(&program).limits(&as_it_is), progress)?;
        let diagnosis = Diagnosis::NotJudged(why.into());
        let (output, errors, time) = (run.output, run.errors, run.time);
        Ok(Trial { test: as_it_is, output, errors, time, expected: None, diagnosis, case: 0, blame: None })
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
        let mut exam = Exam::new(self.plan.clone(), quiet)?;
        // A copied input that goes beyond the samples may not even have their form.
        if exam.is_blind() {
            exam = exam.kept_to_samples().unwrap_or(exam);
        }
        let reference = self.prepare_reference(progress)?;
        let mut tests = Distinct::new(exam.inputs.tests(self.seed, self.runs, quiet).map_err(StressError::from)?);
        let (mut names, mut written) = (self.test_names(), 0);
        let mut failure = None;
        for index in 0..self.runs {
            progress.report(index, self.runs).map_err(StressError::from)?;
            let Some((_, test)) = tests.next(index, quiet)? else { break };
            let output = match &reference {
                Some(reference) => {
                    reference.answer(&test, quiet).map_err(StressError::from)?.map_err(|why| failure = Some(why)).ok()
                }
                None => exam.right_output(&test, PathFormat::default(), quiet).map_err(StressError::from)?,
            };
            if let Some(output) = output {
                written += 1;
                for (text, name) in [test.text.as_bytes(), output.as_bytes()].into_iter().zip(&mut names) {
                    write(&name, text)?;
                }
            }
        }
        let cause = failure.map_or(StressError::NoMazeFits, StressError::ReferenceAlwaysFails);
        if written == 0 { Err(cause.into()) } else { Ok(written) }
    }
}

fn try_test(examiner: Examiner, test: Test, progress: &Progress) -> Result<Trial, StressError> {
    let reference_output = examiner.ask_reference(&test, progress)?.map_err(StressError::ReferenceAlwaysFails)?;
    examiner.completed(examiner.try_fairly(test, reference_output, progress)?, progress)
}
