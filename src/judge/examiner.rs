//! Giving a program one test, within limits, and judging what it does.

use std::time::Duration;

use super::allowance::Allowance;
use super::error::StressError;
use super::exam::Exam;
use super::program::{Crash, Exit, Limits, Program};
use super::reference::{Reference, Unanswered};
use super::trial::{Diagnosis, Trial};
use super::verdict::{Accepted, Fault, Mismatch, Verdict};
use crate::problem::{PathFormat, Test, first_different_word};
use crate::progress::Progress;

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub exam: &'a Exam,
    pub program: &'a Program,
    pub reference: Option<&'a Reference>,
    pub allowance: Allowance,
    /// What the program has been seen to need for any input, such as to fill its arrays.
    pub time_needed: Duration,
}

impl Examiner<'_> {
    /// `Ok(None)` if there is no reference.
    pub fn ask_reference(
        self,
        test: &Test,
        progress: &Progress,
    ) -> Result<Result<Option<String>, Unanswered>, StressError> {
        let Some(reference) = self.reference else { return Ok(Ok(None)) };
        let answer = reference.answer(test, progress)?;
        if let Ok(output) = &answer {
            if self.exam.problem.samples.iter().any(|sample| sample.test.text == test.text) {
                reference.note_sample(output);
            } else if self.exam.plan.inputs.keeps_to_samples && self.is_unlike_samples(output) {
                return Ok(Err(Unanswered::Failed(String::new())));
            }
        }
        Ok(answer.map(Some))
    }

    /// Where the symbols mean nothing to Mazelens, only the reference's output can show that a maze has no path.
    pub fn is_unlike_samples(self, reference_output: &str) -> bool {
        self.exam.is_blind()
            && !self.exam.plan.inputs.unsolvable
            && self.reference.is_some_and(|reference| !reference.is_like_samples(reference_output))
    }

    /// A judge's time is for its largest input, and would be a long wait for an endless loop on a small one.
    fn short_time(self, test: &Test) -> Duration {
        (self.allowance.usual_time(test) + self.time_needed).min(self.allowance.limits(test).time)
    }

    /// A time-out is no verdict here, as the program may not have had all its time. `None` if the reference fails.
    pub fn try_once(self, test: Test, progress: &Progress) -> Result<Option<Trial>, StressError> {
        let Ok(reference_output) = self.ask_reference(&test, progress)? else { return Ok(None) };
        self.try_with(self.short_time(&test), test, reference_output, progress).map(Some)
    }

    /// A time-out is tried once more, with all the time that is allowed, as the machine may have been busy.
    pub fn try_fairly(
        self,
        test: Test,
        reference_output: Option<String>,
        progress: &Progress,
    ) -> Result<Trial, StressError> {
        let trial = self.try_with(self.short_time(&test), test, reference_output, progress)?;
        self.confirmed(trial, progress)
    }

    /// The same, for a trial that has been made.
    pub fn confirmed(self, trial: Trial, progress: &Progress) -> Result<Trial, StressError> {
        if !trial.has_timed_out() {
            return Ok(trial);
        }
        self.try_with(self.allowance.limits(&trial.test).time, trial.test, trial.expected, progress)
    }

    fn try_with(
        self,
        time: Duration,
        test: Test,
        reference_output: Option<String>,
        progress: &Progress,
    ) -> Result<Trial, StressError> {
        let ran = self.program.run(&test.text, Limits { time, ..self.allowance.limits(&test) }, progress)?;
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
            Exit::TimedOut => Diagnosis::TimedOut(time),
            Exit::OutOfMemory(most) => Diagnosis::OutOfMemory(most),
            Exit::Flooded => Diagnosis::EndlessOutput,
        };
        Ok(Trial {
            test,
            output,
            errors: ran.run.errors,
            time: ran.run.time,
            expected: reference_output,
            diagnosis,
            case,
            blame: ran.blame,
        })
    }

    /// For a trial that is to be shown.
    pub fn completed(self, mut trial: Trial, progress: &Progress) -> Result<Trial, StressError> {
        if let Some(blame) = trial.blame.take() {
            trial.blame = Some(self.program.look_closer(
                blame,
                &trial.test.text,
                self.allowance.limits(&trial.test),
                progress,
            )?);
        }
        if trial.expected.is_none() {
            // Where any format is right, a number is best compared with a number.
            let like =
                if trial.output.trim().parse::<i64>().is_ok() { PathFormat::Steps } else { PathFormat::default() };
            trial.expected = self.exam.right_output(&trial.test, like, progress)?;
        }
        Ok(trial)
    }
}

/// The verdict on an output that must be the same as `expected`, word for word.
pub fn against(expected: &str, output: &str) -> Verdict {
    let Some(different) = first_different_word(output, expected, expected.trim_start().starts_with('[')) else {
        return Ok(Accepted::LikeReference).into();
    };
    let [found, expected] = different.quotes;
    Err(Fault::OtherOutput(Mismatch { line: different.line + 1, found, expected, cell: None, is_by_reference: true }))
        .into()
}
