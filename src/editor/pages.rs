//! Opening a source as a judge's: as the input of a problem, or as a page whose sample shows what is asked.

use std::sync::Arc;

use super::judging::{Around, Asking, Judging};
use super::source::{MazeSource, OpenError, Opened, Origin};
use crate::format::{Dialect, ReadOptions, decode};
use crate::maze::Rules;
use crate::problem::{Case, Given, InputError, Problem, ProblemNote, Question, SampleState, Scope, recognise};
use crate::progress::Progress;
use crate::search::SolveError;
use crate::words::problem_title;

/// The notes offer problems even where no maze was found.
pub struct PageReading {
    pub opened: Result<Opened, OpenError>,
    pub notes: Vec<ProblemNote>,
}

impl MazeSource {
    /// As [`Self::open`], but in the plain reading that reproduces its sample, if it has one.
    pub fn open_page(&self, options: &ReadOptions, rules: Rules, index: usize, progress: &Progress) -> PageReading {
        let read = |bytes: &[u8], origin| {
            let scope = Scope { options, rules, has_chosen_neighbours: false };
            // If this is cancelled, so is the reading that follows.
            let page = recognise(bytes, scope, progress).unwrap_or_default();
            let opened = Opened::read(bytes, origin, &page.options, index, progress).map(|mut opened| {
                let origin = &mut opened.origin;
                let in_sample = page.index_in_sample(origin.index);
                let given = Given::of_case(in_sample.unwrap_or(origin.index));
                origin.judging = Judging {
                    asking: page.answer.clone().map(|form| Asking::new(Question::Sample(form.into()), given)),
                    sample: in_sample.map_or(SampleState::None, |_| page.state),
                    sample_rules: rules,
                    notes: page.notes.clone(),
                    ..Judging::default()
                };
                if page.options.rules != options.rules {
                    origin.dialect.leave_out(opened.maze.special);
                }
                page.drop_notes_on_outputs(&mut origin.notes);
                origin.options = options.clone();
                opened
            });
            PageReading { opened, notes: page.notes }
        };
        self.with_bytes(progress, read).unwrap_or_else(|error| PageReading { opened: Err(error), notes: Vec::new() })
    }

    /// Case number `index` of the problem's input, or the last.
    pub fn open_as(&self, problem: &Arc<Problem>, index: usize, progress: &Progress) -> Result<Opened, OpenError> {
        let opened = self.with_bytes(progress, |bytes, origin| read_case(bytes, origin, problem, index, progress))?;
        opened.map_err(|error| OpenError::NotItsInput(problem_title(problem).to_owned(), error))
    }
}

fn read_case(
    bytes: &[u8],
    origin: Origin,
    problem: &Arc<Problem>,
    index: usize,
    progress: &Progress,
) -> Result<Opened, InputError> {
    let (text, encoding) = decode(bytes);
    let mut input = problem.read(&text, progress)?;
    let (count, index) = (input.cases.len(), index.min(input.cases.len() - 1));
    let on_sample = SolveError::split(problem.sample_note(&text, &input, progress))?.unwrap_or_default();
    let sample = match on_sample {
        _ if !input.samples.iter().any(|sample| sample.cases.contains(&index)) => SampleState::None,
        Some(ProblemNote::Agrees) => SampleState::Agreed,
        _ => SampleState::Disagreed,
    };
    let first = index - input.cases[index].given.index;
    let cases =
        first..first + input.cases[first..].iter().zip(0..).take_while(|(case, at)| case.given.index == *at).count();
    let (case, span) = (input.cases.swap_remove(index), input.spans.swap_remove(index));
    let notes: Vec<ProblemNote> = on_sample.into_iter().chain(problem.notes_on(&case, progress)?).collect();
    let known_breach =
        notes.iter().find_map(|note| if let &ProblemNote::Breaks(breach) = note { Some(breach) } else { None });
    let around = Around { before: text[..span.start].into(), after: text[span.end..].into(), encoding, index, cases };
    let Case { maze, given } = case;
    let asking = Asking { around: Some(around.into()), ..Asking::new(Question::Problem(Arc::clone(problem)), given) };
    let judging = Judging { asking: Some(asking), sample, known_breach, notes, ..Judging::default() };
    let origin = Origin { dialect: Dialect::for_new(&maze), judging, index, count, ..origin };
    Ok(Opened { maze, origin, symbols: Vec::new(), used: vec![span] })
}
