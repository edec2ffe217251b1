//! The output that a page shows for its cases, and keeping that true when a case is edited.

use serde::{Deserialize, Serialize};

use super::compare::{Comparison, TrailingText, compare_output};
use super::difference::first_different_word;
use crate::format::{Reading, page};
use crate::problem::input::read::SampleSpan;
use crate::problem::{AnswerForm, Case};
use crate::progress::Progress;
use crate::search::SolveError;

/// Whether the output on a page agreed with Mazelens's own when it was opened. Recovery copies store this.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SampleState {
    #[default]
    None,
    Agreed,
    Disagreed,
}

/// Turns the mazes of a page that was read without a problem into cases, and finds the samples that they are in.
pub fn samples_as_read(text: &str, readings: &[Reading]) -> (Vec<Case>, Vec<SampleSpan>) {
    let mut cases: Vec<Case> = readings.iter().map(|reading| Case::new(reading.maze.clone(), 0)).collect();
    let mut samples = Vec::new();
    for section in page::sections(text) {
        let is_inside = |reading: &Reading| reading.used.last().is_some_and(|used| section.input.contains(&used.start));
        let Some((first, output)) = readings.iter().position(is_inside).zip(section.output) else { continue };
        let indices = first..first + readings[first..].iter().take_while(|reading| is_inside(reading)).count();
        for (index, case) in cases[indices.clone()].iter_mut().enumerate() {
            case.details.index = index;
        }
        samples.push(SampleSpan { cases: indices, input: section.input, output });
    }
    (cases, samples)
}

/// The first wrong line of `output`, and the right one. The right one is `None` if the problem has no words for it.
pub fn first_disagreement(comparisons: &[Comparison], output: &str) -> Option<(String, Option<String>)> {
    let wrong = comparisons.iter().find(|comparison| !comparison.is_right())?;
    let different = first_different_word(&output[wrong.span.clone()], wrong.expected.as_deref().unwrap_or(""), false);
    let [theirs, ours] = different.map(|different| different.quotes).unwrap_or_default();
    Some((theirs, wrong.expected.as_ref().map(|_| ours)))
}

/// Rewrites the output of the sample that has case number `edited`. Returns `None` if there are no words for it.
pub fn with_fresh_output(
    text: &str,
    (cases, samples): (&[Case], &[SampleSpan]),
    edited: usize,
    form: &AnswerForm,
    progress: &Progress,
) -> Result<Option<String>, SolveError> {
    let Some(sample) = samples.iter().find(|sample| sample.cases.contains(&edited)) else { return Ok(None) };
    let old = &text[sample.output.clone()];
    let comparisons = compare_output(form, &cases[sample.cases.clone()], (old, TrailingText::PageText), progress)?;
    if comparisons.iter().all(Comparison::is_right) {
        return Ok(Some(text.into()));
    }
    let old_end = sample.output.start + comparisons.last().map_or(0, |last| last.span.end);
    let fresh: Option<String> = comparisons.into_iter().map(|comparison| comparison.right.text).collect();
    Ok(fresh.map(|fresh| {
        let fresh = fresh.trim_end().replace('\n', if text.contains("\r\n") { "\r\n" } else { "\n" });
        [&text[..sample.output.start], &fresh, &text[old_end..]].concat()
    }))
}
