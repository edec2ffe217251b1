//! The problem of a sample whose symbols mean nothing to Mazelens. Only a reference can judge its outputs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::unknown_layout::{UnknownCase, parse_unknown};
use crate::format::page::{self, Section};
use crate::maze::Maze;
use crate::problem::model::legend::ProblemLegend;
use crate::problem::model::unknown::UnknownSymbol;
use crate::problem::{
    Case, Checker, InputField, InputForm, Problem, Provenance, SampleTest, TestInput, UnknownLegend, UnknownNumber,
    only, possible_cells,
};

/// A symbol that every case has equally often, and no more often than this, is an end or a portal.
const MAX_COPIES_OF_MARK: usize = 2;
/// A grid with more kinds of number than this holds costs or heights, of which none is a mark.
const MAX_NUMBERED_MARKS: usize = 5;

/// `text` is a page with samples, or an input alone. Returns `None` if no form is found that fits it.
pub fn of_unknown_sample(text: &str) -> Option<Problem> {
    let sections = page::samples(text);
    let texts_of = |sample: &Section| (&text[sample.input.clone()], sample.output.clone().map(|output| &text[output]));
    let mut shown: Vec<(&str, Option<&str>)> = sections.iter().map(texts_of).collect();
    shown.extend(sections.is_empty().then_some((text, None)));
    let (form, samples) = parse_unknown(&shown.iter().map(|&(input, _)| input).collect::<Vec<_>>())?;
    let cases: Vec<&UnknownCase> = samples.iter().flatten().collect();
    let numbers = numbers_of(&form, &cases);
    let symbols = symbols_of(&cases, numbers.contains(&UnknownNumber::Coordinate));
    let legend = (symbols.len() <= u8::MAX.into()).then_some(UnknownLegend { symbols, numbers })?;
    let sample = |((input, output), cases): ((&str, Option<&str>), &Vec<UnknownCase>)| SampleTest {
        test: TestInput::new(cases.iter().map(|case| indexed(case, &legend)).collect(), input),
        output: output.map(String::from),
    };
    let samples = shown.into_iter().zip(&samples).map(sample).collect();
    let problem = Problem::new(Provenance::UnknownSample(legend), form, ProblemLegend::default());
    Some(Problem { checker: Checker::Reference, samples, ..problem })
}

fn indexed(shown: &UnknownCase, legend: &UnknownLegend) -> Case {
    let mut case = Case::new(Maze::all_floor(shown.size()), 0);
    for pos in shown.size().area().cells() {
        let index = legend.indexed().find(|(_, symbol)| symbol.text == shown.symbol(pos)).map(|(index, _)| index);
        case.set_symbol(pos, index.unwrap_or_default());
    }
    case
}

fn numbers_of(form: &InputForm, cases: &[&UnknownCase]) -> Vec<UnknownNumber> {
    let values = |index: usize| cases.iter().map(move |case| case.numbers[index]);
    let fits = |index: usize| {
        let longest = |case: &UnknownCase| i64::from(case.size().rows().max(case.size().cols()));
        cases.iter().all(|case| (0..=longest(case)).contains(&case.numbers[index]))
    };
    let count = cases[0].numbers.len();
    let has_fitting_neighbour = |index: usize| index > 0 && fits(index - 1) || index + 1 < count && fits(index + 1);
    let number = |(index, is_paired): (usize, bool)| {
        if fits(index) && (is_paired || !form.grid.is_json() && has_fitting_neighbour(index)) {
            return UnknownNumber::Coordinate;
        }
        UnknownNumber::Between(values(index).min().unwrap_or(1).min(1), values(index).max().unwrap_or(1))
    };
    let is_paired = |field| if let InputField::Unknown { is_paired } = field { Some(is_paired) } else { None };
    form.fields().filter_map(is_paired).enumerate().map(number).collect()
}

/// The likeliest floor comes first.
fn symbols_of(cases: &[&UnknownCase], has_coordinates: bool) -> Vec<UnknownSymbol> {
    let mut counts: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, case) in cases.iter().enumerate() {
        for symbol in case.rows.iter().flatten() {
            counts.entry(symbol).or_insert_with(|| vec![0; cases.len()])[index] += 1;
        }
    }
    let has_marks =
        counts.keys().filter(|symbol| symbol.parse::<i64>().is_ok()).count() <= MAX_NUMBERED_MARKS && counts.len() > 2;
    let symbol = |(text, each): (&&str, &Vec<usize>)| {
        let exactly = only(each.iter().copied())
            .filter(|&count| count <= MAX_COPIES_OF_MARK && has_marks && !["#", "."].contains(text));
        let min = usize::from(has_marks && !each.contains(&0) && text.chars().all(char::is_alphabetic));
        let bounds = exactly.map_or([min, usize::MAX], |count| [count; 2]);
        UnknownSymbol { text: (*text).into(), count: each.iter().sum(), per_case: bounds }
    };
    let mut symbols: Vec<UnknownSymbol> = counts.iter().map(symbol).collect();
    let under_coordinates = |symbol: &UnknownSymbol| {
        let cells =
            cases.iter().flat_map(|case| possible_cells(&case.numbers, case.size()).map(|pos| case.symbol(pos)));
        cells.filter(|&each| has_coordinates && each == symbol.text).count()
    };
    symbols.sort_by_cached_key(|symbol| {
        Reverse((symbol.text == ".", symbol.text != "#", under_coordinates(symbol), symbol.count))
    });
    symbols
}
