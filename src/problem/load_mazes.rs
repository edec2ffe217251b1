//! The one way from the bytes of a file to its mazes, and to the problem that those are cases of.

use std::ops::Range;
use std::sync::Arc;

use super::answer::sample::SampleState;
use super::infer::page::{GivenOptions, recognise};
use super::input::read::read_input;
use super::model::case::Case;
use super::model::error::InputError;
use super::model::note::ProblemNote;
use super::model::problem::Problem;
use super::review::{notes_on, sample_note};
use crate::format::{self, FileContents, ReadError, decode};
use crate::progress::Progress;
use crate::search::SolveError;

pub struct LoadedMazes<'a> {
    /// The problem that was given, or the one that the file's sample shows.
    pub problem: Option<Arc<Problem>>,
    /// The mazes that were asked for.
    pub cases: Vec<Case>,
    /// The index in the file of the first of those mazes, and how many mazes the file has.
    pub first: usize,
    pub count: usize,
    /// How the output that the file shows for the first case compares with Mazelens's own.
    pub sample: SampleState,
    pub read_by: ReadBy<'a>,
}

pub enum ReadBy<'a> {
    /// The contents have a reading for each case.
    Detectors { contents: FileContents<'a>, has_varied_rules: bool },
    Problem {
        /// The bytes of the first case, and which of the file's cases make up one input with it.
        span: Range<usize>,
        same_input: Range<usize>,
        /// What the problem has to say about each case.
        notes: Vec<Vec<ProblemNote>>,
    },
}

pub enum MazesError {
    Read(ReadError),
    NotItsInput(Arc<Problem>, InputError),
}

/// Reads every maze, or `only` one, which is the last if there are fewer. The notes are about the file as a whole, and
/// offer problems even where no maze was found.
pub fn load_mazes<'a>(
    bytes: &'a [u8],
    problem: Option<&Arc<Problem>>,
    given: GivenOptions,
    only: Option<usize>,
    progress: &Progress,
) -> (Result<LoadedMazes<'a>, MazesError>, Vec<ProblemNote>) {
    if let Some(problem) = problem {
        return match by_problem(bytes, problem, only, progress) {
            Ok((mazes, on_sample)) => (Ok(mazes), Vec::from_iter(on_sample)),
            Err(error) => (Err(MazesError::NotItsInput(Arc::clone(problem), error)), Vec::new()),
        };
    }
    // If this is cancelled, so is the reading that follows.
    let page = recognise(bytes, given, progress).unwrap_or_default();
    let contents = match only {
        Some(index) => format::read_one(bytes, &page.options, index, progress),
        None => format::read(bytes, &page.options, progress),
    };
    let mazes = contents.map_err(MazesError::Read).map(|mut contents| {
        page.drop_notes_on_outputs(&mut contents.notes);
        let FileContents { first, count, .. } = contents;
        let case = |(reading, index): (&format::Reading, usize)| {
            Case::new(reading.maze.clone(), page.index_in_sample(index).unwrap_or(index))
        };
        LoadedMazes {
            problem: page.problem.clone(),
            cases: contents.mazes.iter().zip(first..).map(case).collect(),
            first,
            count,
            sample: page.index_in_sample(first).map_or(SampleState::None, |_| page.state),
            read_by: ReadBy::Detectors { contents, has_varied_rules: page.options.rules != given.options.rules },
        }
    });
    (mazes, page.notes)
}

fn by_problem(
    bytes: &[u8],
    problem: &Arc<Problem>,
    only: Option<usize>,
    progress: &Progress,
) -> Result<(LoadedMazes<'static>, Option<ProblemNote>), InputError> {
    let text = decode(bytes).0;
    let mut input = read_input(problem, &text, progress)?;
    let count = input.cases.len();
    let first = only.unwrap_or(0).min(count - 1);
    let on_sample = SolveError::split(sample_note(problem, &text, &input, progress))?.unwrap_or_default();
    let sample = match on_sample {
        _ if !input.samples.iter().any(|sample| sample.cases.contains(&first)) => SampleState::None,
        Some(ProblemNote::Agrees) => SampleState::Agreed,
        _ => SampleState::Disagreed,
    };
    let input_start = first - input.cases[first].details.index;
    let in_input =
        input.cases[input_start..].iter().zip(0..).take_while(|(case, at)| case.details.index == *at).count();
    let cases = if only.is_some() { vec![input.cases.swap_remove(first)] } else { input.cases };
    let notes = cases.iter().map(|case| notes_on(problem, case, progress)).collect::<Result<_, _>>()?;
    let (span, same_input) = (input.spans.swap_remove(first), input_start..input_start + in_input);
    let read_by = ReadBy::Problem { span, same_input, notes };
    Ok((LoadedMazes { problem: Some(Arc::clone(problem)), cases, first, count, sample, read_by }, on_sample))
}
