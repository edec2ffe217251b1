//! What a pasted page is about, where no problem is given.
//!
//! A plain reading that reproduces the sample's output is used. A built-in problem is only ever offered, since its
//! special rule may agree with one number by luck.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::answer_form::{AnswerForm, Asked};
use super::built_in::built_in;
use super::case::Case;
use super::guess_answer::{Shown, guess};
use super::model::Problem;
use super::naming::{Mention, Page};
use super::note::{ProblemNote, Variation};
use super::page::{self, Section};
use super::sample::{Sample, SampleState, samples_as_read};
use super::variation::{self, Symbol};
use crate::excerpt::excerpt;
use crate::format::{self, Contents, Note, ReadOptions, Role, SymbolUse, decode, line_spans};
use crate::maze::{Path, Rules};
use crate::progress::{Cancelled, Progress};
use crate::search::{SolveError, solve};

/// A page is read dozens of times over, which is quick only for one of about the size that people paste.
const MOST_BYTES: usize = 1 << 17;

/// What the user has said, which is not varied.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub options: &'a ReadOptions,
    pub rules: Rules,
    pub has_chosen_neighbours: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Recognition {
    /// To read the page with.
    pub options: ReadOptions,
    pub answer: Option<AnswerForm>,
    pub state: SampleState,
    indices: Vec<Option<usize>>,
    /// An excerpt of each of the page's lines, or `None` for one of a sample's output.
    lines: Vec<Option<String>>,
    pub notes: Vec<ProblemNote>,
}

impl Recognition {
    /// Which case of its sample the page's maze at `index` is.
    pub fn index_in_sample(&self, index: usize) -> Option<usize> {
        *self.indices.get(index)?
    }

    /// The reader notes that it skipped a sample's output, which has now been used.
    pub fn drop_notes_on_outputs(&self, notes: &mut Vec<Note>) {
        let line = |number: usize| self.lines.get(number - 1);
        let is_output = |number: usize| line(number) == Some(&None);
        notes.retain_mut(|note| match note {
            Note::OtherGrid { line, .. } => !is_output(*line),
            Note::SkippedLines { lines, excerpt } => {
                let first_before = lines.first().cloned();
                lines.retain(|stretch| !stretch.clone().all(is_output));
                if let Some(first) = lines.first().filter(|&first| Some(first) != first_before.as_ref()) {
                    *excerpt = line(first.start).cloned().flatten().unwrap_or_default();
                }
                !lines.is_empty()
            }
            _ => true,
        });
    }
}

pub fn recognise(bytes: &[u8], scope: Scope, progress: &Progress) -> Result<Recognition, Cancelled> {
    let mut recognition = Recognition { options: scope.options.clone(), ..Recognition::default() };
    let text = if bytes.len() <= MOST_BYTES { decode(bytes).0 } else { "".into() };
    if text.contains('\0') || !text.lines().any(could_be_words) {
        return Ok(recognition);
    }
    let is_sample = |section: &Section| section.is_data && section.output.is_some();
    let samples = page::sections(&text).into_iter().filter(is_sample).collect();
    let recogniser = Recogniser { bytes, text: &text, samples, scope, progress: &progress.quiet() };
    let has_samples = !recogniser.samples.is_empty();
    let offers = recogniser.offers(has_samples);
    if has_samples {
        // Where the page says which problem it is, a variation that agrees does so by luck.
        let is_known = matches!(offers, Some((ProblemNote::Named(_), true)));
        recogniser.compare_plainly(&mut recognition, offers.is_some(), is_known);
    }
    if recognition.state != SampleState::None {
        let is_output = |line: &Range<usize>| {
            recogniser.samples.iter().filter_map(|sample| sample.output.as_ref()).any(|output| overlap(line, output))
        };
        let excerpt_of = |line: Range<usize>| (!is_output(&line)).then(|| excerpt(text[line].trim()));
        recognition.lines = line_spans(&text).map(excerpt_of).collect();
    }
    recognition.notes.extend(offers.map(|(note, _)| note));
    progress.check().map(|()| recognition)
}

/// A row of a maze has few different letters. So few are in no heading or name.
fn could_be_words(line: &str) -> bool {
    let mut letters: Vec<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 2 || !letters.iter().all(char::is_ascii)
}

struct Recogniser<'a> {
    bytes: &'a [u8],
    text: &'a str,
    samples: Vec<Section>,
    scope: Scope<'a>,
    progress: &'a Progress,
}

impl Recogniser<'_> {
    fn fits(&self, problem: &Problem) -> bool {
        let Ok(input) = problem.read(self.text, self.progress) else { return false };
        // A size that the problem does not have may take long to solve, and says that it is another.
        let is_small = |case: &Case| case.maze.size().cells() <= MOST_BYTES * 2;
        input.cases.iter().all(is_small)
            && problem.sample_note(self.text, &input, self.progress) == Ok(Some(ProblemNote::Agrees))
    }

    /// Also whether they reproduce the sample.
    fn offers(&self, has_samples: bool) -> Option<(ProblemNote, bool)> {
        let page = Page::new(self.text);
        let among = |problems: &[Arc<Problem>], is_wanted: &dyn Fn(&Problem) -> bool| {
            problems.iter().filter(|problem| is_wanted(problem)).cloned().collect::<Vec<_>>()
        };
        let fitting = among(built_in(), &|problem| has_samples && self.fits(problem));
        let by_number = |problem: &Problem| page.mention(problem) == Some(Mention::Number);
        let candidates = [
            (among(&fitting, &by_number), true, true),
            (among(&fitting, &|problem| page.mention(problem).is_some()), true, true),
            (fitting, false, true),
            (among(built_in(), &by_number), true, false),
        ];
        let (problems, is_named, fit) = candidates.into_iter().find(|(problems, ..)| !problems.is_empty())?;
        Some((if is_named { ProblemNote::Named(problems) } else { ProblemNote::Fitting(problems) }, fit))
    }

    /// A varied reading counts only if it explains all of the input: each symbol, and each line.
    fn is_whole(&self, contents: &Contents) -> bool {
        let symbols = || contents.mazes.iter().flat_map(|reading| &reading.symbols);
        let floors: BTreeSet<&str> =
            symbols().filter(|used| used.role == Role::Floor).map(|used| &*used.symbol).collect();
        let lines: Vec<Range<usize>> = line_spans(self.text).collect();
        let is_input = |number: usize| {
            lines.get(number - 1).is_some_and(|line| self.samples.iter().any(|sample| overlap(line, &sample.input)))
        };
        let skips_input = |note: &Note| matches!(note, Note::SkippedLines { lines, .. } if lines.iter().cloned().flatten().any(is_input));
        floors.len() <= 1 && !floors.contains("#") && !contents.notes.iter().any(skips_input)
    }

    fn read(&self, variations: &[Variation]) -> Option<(Vec<Case>, Vec<Sample>)> {
        let options = variation::applied(variations, self.scope.options);
        let contents = format::read(self.bytes, &options, self.progress).ok();
        let contents = contents.filter(|contents| variations.is_empty() || self.is_whole(contents))?;
        Some(samples_as_read(self.text, &contents.mazes)).filter(|(_, samples)| !samples.is_empty())
    }

    fn shown<'c>(&'c self, cases: &'c [Case], samples: &[Sample]) -> Vec<Shown<'c>> {
        samples.iter().map(|sample| (&cases[sample.cases.clone()], &self.text[sample.output.clone()])).collect()
    }

    /// Those of the page's grids, whether or not the usual reading takes them.
    fn symbols(&self) -> Vec<Symbol> {
        let read = |options: &ReadOptions| format::read(self.bytes, options, self.progress);
        let contents = read(self.scope.options).or_else(|error| {
            let roles = error.symbols.iter().take(1).map(|used| (used.symbol.clone(), Role::Wall)).collect();
            read(&ReadOptions { roles, ..self.scope.options.clone() })
        });
        let grids: Vec<Vec<SymbolUse>> =
            contents.into_iter().flat_map(|contents| contents.mazes).map(|reading| reading.symbols).collect();
        let mut symbols: Vec<&String> = grids.iter().flatten().map(|used| &used.symbol).collect();
        symbols.sort();
        symbols.dedup();
        let is_once_in =
            |symbol: &String, grid: &[SymbolUse]| grid.iter().any(|used| used.symbol == *symbol && used.count == 1);
        symbols.into_iter().map(|symbol| (symbol.clone(), grids.iter().all(|grid| is_once_in(symbol, grid)))).collect()
    }

    fn variations(&self) -> Vec<Vec<Variation>> {
        let Scope { options, rules, has_chosen_neighbours } = self.scope;
        let is_described = options.gives_meanings() || options.ends != [None; 2];
        let symbols = if is_described { Vec::new() } else { self.symbols() };
        let has_moves = has_chosen_neighbours || options.rules.moves.is_some();
        variation::all(&symbols, (!has_moves).then_some(Variation::Neighbours { has_diagonals: !rules.diagonals }))
    }

    fn compare_plainly(&self, recognition: &mut Recognition, has_offers: bool, is_known: bool) {
        let all = if is_known { vec![Vec::new()] } else { self.variations() };
        for variations in all {
            let options = variation::applied(&variations, self.scope.options);
            let Some((cases, samples)) = self.read(&variations) else { continue };
            let shown = self.shown(&cases, &samples);
            let Ok(Some(answer)) = guess(&shown, self.scope.rules, self.progress) else { continue };
            // Almost any reading can be made to have no path.
            if !variations.is_empty() && !self.has_any_path(&cases) {
                continue;
            }
            let has_route = answer.asks(Asked::Path) || answer.asks(Asked::Moves);
            let is_weak = !has_route && shown.iter().map(|(cases, _)| cases.len()).sum::<usize>() == 1;
            recognition.notes.push(ProblemNote::Reproduced { variations, answer: answer.clone().into(), is_weak });
            (recognition.options, recognition.answer, recognition.state) = (options, Some(answer), SampleState::Agreed);
            recognition.indices = indices(&cases, &samples);
            return;
        }
        let Some((cases, samples)) = self.read(&[]) else { return };
        (recognition.state, recognition.indices) = (SampleState::Disagreed, indices(&cases, &samples));
        if let Ok((theirs, steps)) = self.first_difference(&self.shown(&cases, &samples)) {
            recognition.notes.push(ProblemNote::NotReproduced { theirs, steps, is_unknown: !has_offers });
        }
    }

    fn steps(&self, case: &Case) -> Result<Option<usize>, SolveError> {
        Ok(solve(&case.maze, self.scope.rules, self.progress)?.path().map(Path::steps))
    }

    fn has_any_path(&self, cases: &[Case]) -> bool {
        cases.iter().any(|case| matches!(self.steps(case), Ok(Some(_))))
    }

    /// A line of the output that is not our number of steps, and that number.
    fn first_difference(&self, shown: &[Shown]) -> Result<(String, Option<usize>), SolveError> {
        let mut pairs = Vec::new();
        for (cases, output) in shown {
            let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
            let answers = if lines.len() == cases.len() {
                lines.into_iter().map(excerpt).collect()
            } else {
                vec![excerpt(&lines.join(" "))]
            };
            for (theirs, case) in answers.into_iter().zip(*cases) {
                pairs.push((theirs, self.steps(case)?));
            }
        }
        let differs = |(theirs, steps): &(String, Option<usize>)| theirs.parse().ok() != *steps;
        let index = pairs.iter().position(differs).unwrap_or(0);
        Ok(pairs.swap_remove(index))
    }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

fn indices(cases: &[Case], samples: &[Sample]) -> Vec<Option<usize>> {
    let is_in_sample = |index| samples.iter().any(|sample| sample.cases.contains(&index));
    cases.iter().enumerate().map(|(index, case)| is_in_sample(index).then_some(case.given.index)).collect()
}
