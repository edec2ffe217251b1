//! Giving a program one test, within limits, and judging what it does.

use std::time::Duration;

use super::by_problem::{check_cases, mismatch};
use super::check::CheckOptions;
use super::error::StressError;
use super::exam::Exam;
use super::inputs::Test;
use super::plan::Task;
use super::program::{Crash, Exit, Language, Limits, Megabytes, Program};
use super::trial::{Diagnosis, Trial};
use super::verdict::{Accepted, Fault, Mismatch, Verdict};
use crate::maze::{Inventory, Maze};
use crate::problem::{Likeness, NoAnswer, Question, Sequel};
use crate::progress::Progress;
use crate::search::{SolveError, solve};

/// A program may print this much, and this much more for each cell, before its output counts as endless.
const OUTPUT_BYTES: usize = 1 << 18;
const OUTPUT_BYTES_PER_CELL: usize = 32;
/// With no limit given, a program has time to start and this much for each state of its search. Both are several times
/// what a plain solution takes, so that only one that is wrong runs out.
const NATIVE_TIME: [Duration; 2] = [Duration::from_secs(1), Duration::from_micros(1)];
const OTHER_TIME: [Duration; 2] = [Duration::from_secs(2), Duration::from_micros(15)];
/// A reference may be slow, and is given this many times as long.
const REFERENCE_TIME_FACTOR: u32 = 2;
const REFERENCE_MEMORY: Megabytes = Megabytes(4096);
/// Judges give other languages than C and C++ twice their limit, and this much for the runtime.
const RUNTIME_MEGABYTES: u32 = 256;

#[derive(Debug, Clone, Copy, Default)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub memory: Option<Megabytes>,
    /// Where neither that nor the problem gives one.
    pub usual_memory: Option<Megabytes>,
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub exam: &'a Exam,
    pub program: &'a Program,
    pub reference: Option<&'a Program>,
    pub allowance: Allowance,
}

/// What a reference prints, or else how it ended and what it wrote to standard error.
type ReferenceRun = Result<String, (Exit, String)>;

/// About how many a textbook search has.
fn states(maze: &Maze) -> u32 {
    let (special, size) = (maze.special, maze.size());
    let broken = special.break_walls.map_or(1, |most| most.min(size.rows() + size.cols()) + 1);
    let factors = [
        1 << Inventory::of(&maze.items).keys.count(),
        broken,
        if special.counts_turns() || special.slide { 4 } else { 1 },
    ];
    factors.into_iter().fold(size.cells() as u32, u32::saturating_mul)
}

impl Examiner<'_> {
    pub fn memory_limit(self) -> Option<Megabytes> {
        let own = if let Task::Problem(problem) = &self.exam.plan.task { problem.limits.megabytes } else { None };
        let is_native = self.program.language().is_some_and(Language::is_native);
        let own = own.map(|most| {
            Megabytes(if is_native { most } else { most.saturating_mul(2).saturating_add(RUNTIME_MEGABYTES) })
        });
        self.allowance.memory.or(own).or(self.allowance.usual_memory)
    }

    fn limits(program: &Program, test: &Test) -> Limits {
        let [to_start, for_each] =
            if program.language().is_some_and(Language::is_native) { NATIVE_TIME } else { OTHER_TIME };
        let states = test.cases.iter().map(|case| states(&case.maze)).fold(0, u32::saturating_add);
        let time = Duration::from_secs((to_start + for_each * states).as_secs());
        Limits { time, memory: None, output_bytes: OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * test.cells() }
    }

    /// `None` if there is no reference.
    pub fn ask_reference(self, test: &Test, progress: &Progress) -> Result<Option<ReferenceRun>, StressError> {
        let Some(reference) = self.reference else { return Ok(None) };
        let limits = Self::limits(reference, test);
        let time = limits.time.max(self.allowance.time.unwrap_or_default()).saturating_mul(REFERENCE_TIME_FACTOR);
        let run =
            reference.run_plainly(&test.text, Limits { time, memory: Some(REFERENCE_MEMORY), ..limits }, progress)?;
        Ok(Some(if run.exit == Exit::Finished { Ok(run.output) } else { Err((run.exit, run.errors)) }))
    }

    /// `None` if the reference fails on it.
    pub fn try_once(self, test: Test, progress: &Progress) -> Result<Option<Trial>, StressError> {
        let Ok(reference_output) = self.ask_reference(&test, progress)?.transpose() else { return Ok(None) };
        self.try_with(test, reference_output, progress).map(Some)
    }

    /// A time-out is tried once more, as the machine may have been busy.
    pub fn try_fairly(
        self,
        test: Test,
        reference_output: Option<String>,
        progress: &Progress,
    ) -> Result<Trial, StressError> {
        let trial = self.try_with(test, reference_output.clone(), progress)?;
        if matches!(trial.diagnosis, Diagnosis::TimedOut(_)) {
            self.try_with(trial.test, reference_output, progress)
        } else {
            Ok(trial)
        }
    }

    fn try_with(self, test: Test, reference_output: Option<String>, progress: &Progress) -> Result<Trial, StressError> {
        let usual = Self::limits(self.program, &test);
        let limits = Limits { time: self.allowance.time.unwrap_or(usual.time), memory: self.memory_limit(), ..usual };
        let ran = self.program.run(&test.text, limits, progress)?;
        let (mut case, output) = (0, ran.run.output);
        let diagnosis = match ran.run.exit {
            Exit::Finished => {
                let verdict;
                (case, verdict) = match &reference_output {
                    Some(expected) => (0, against(expected, &output)),
                    None => self.exam.judge(&test, &output, progress)?,
                };
                if ran.is_caught {
                    Diagnosis::Caught { printed_right: verdict.judgement.is_ok() }
                } else {
                    Diagnosis::Judged(verdict)
                }
            }
            Exit::Crashed(status) => Diagnosis::Crashed(Crash::of(status, &ran.run.errors)),
            _ if ran.is_caught => Diagnosis::Caught { printed_right: false },
            Exit::TimedOut => Diagnosis::TimedOut(limits.time),
            Exit::OutOfMemory(most) => Diagnosis::OutOfMemory(most),
            Exit::Flooded => Diagnosis::EndlessOutput,
        };
        Ok(Trial {
            test,
            output,
            errors: ran.run.errors,
            expected: reference_output,
            diagnosis,
            case,
            blame: ran.blame,
        })
    }

    /// For a trial that is to be shown.
    pub fn with_expected(self, mut trial: Trial, progress: &Progress) -> Result<Trial, SolveError> {
        if trial.expected.is_none() {
            trial.expected = self.exam.right_output(&trial.test, progress)?;
        }
        Ok(trial)
    }
}

/// Word for word.
pub fn against(expected: &str, output: &str) -> Verdict {
    let difference = mismatch(output, 0..output.len(), expected, expected.trim_start().starts_with('['));
    difference
        .map_or(Ok(Accepted::LikeReference), |(_, mismatch)| {
            Err(Fault::OtherOutput(Mismatch { is_by_reference: true, ..mismatch }))
        })
        .into()
}

impl Exam {
    /// The verdict on the first case that is wrong, or else on the first, and which that is.
    pub fn judge(&self, test: &Test, output: &str, progress: &Progress) -> Result<(usize, Verdict), SolveError> {
        let question = self.question.as_ref();
        let options = CheckOptions { is_strict: question.is_some(), ..self.plan.checking };
        let mut verdicts = Vec::new();
        for verdict in check_cases(question, &test.cases, output, options, progress)? {
            verdicts.push(match (verdict, question) {
                (Ok(verdict), _) => verdict,
                (Err(why), Some(question)) => self.judge_unworded(question, why, test, output, progress)?,
                (Err(_), None) => Ok(Accepted::Output).into(),
            });
        }
        let index = verdicts.iter().position(|verdict| verdict.judgement.is_err()).unwrap_or(0);
        Ok((index, verdicts.swap_remove(index)))
    }

    /// With no words for no path, all that is known is that those for a path are wrong. A negative number is neither.
    fn judge_unworded(
        &self,
        question: &Question,
        why: NoAnswer,
        test: &Test,
        output: &str,
        progress: &Progress,
    ) -> Result<Verdict, SolveError> {
        let NoAnswer::NoPath(reason) = why else { return Ok(Ok(Accepted::Output).into()) };
        let comparisons = question.form().compare(&test.cases, (output, Sequel::Nothing), self.rules(), progress)?;
        let claims_path = comparisons.iter().any(|each| each.likeness == Likeness::SaysFound)
            && !output.contains("-1")
            && !output.trim().is_empty();
        Ok(if claims_path { Err(Fault::PhantomPath(reason)) } else { Ok(Accepted::NoPath(reason)) }.into())
    }

    /// `None` where only a reference knows it, or the words for no path are not known.
    pub fn right_output(&self, test: &Test, progress: &Progress) -> Result<Option<String>, SolveError> {
        let CheckOptions { rules, notation, format, .. } = self.plan.checking;
        let mut texts = Vec::new();
        for case in &test.cases {
            texts.push(match &self.question {
                _ if self.plan.has_reference => None,
                Some(question) => question.answer(case, rules, progress)?.text,
                None => Some(format.unwrap_or_default().text(
                    &case.maze,
                    solve(&case.maze, rules, progress)?.path(),
                    rules,
                    notation,
                )),
            });
        }
        Ok(texts.into_iter().collect())
    }
}
