//! What the symbols and numbers of a sample seem to be, when nothing says what they mean.

use std::collections::BTreeMap;

use super::blind_layout::{Layout, Shown, Slot};
use crate::maze::{Cost, Pos, Size};

/// A symbol that each case has just so often, and no more often than this, is an end or a portal.
const MOST_OF_A_MARK: usize = 2;
/// A grid with more kinds of number than this holds costs or heights, of which none is a mark.
const MOST_NUMBERED_MARKS: usize = 5;

pub struct Symbol {
    pub text: String,
    pub count: usize,
    /// How often each case has it: at least, and at most.
    pub each: [usize; 2],
}

impl Symbol {
    /// Such as an end, which each case has a fixed number of times.
    pub fn is_mark(&self) -> bool {
        self.each[1] != usize::MAX
    }
}

#[derive(Clone, Copy)]
pub enum Number {
    Coordinate,
    /// From the least to the most that the samples have, or from 1. Unless it keeps to them, it may be one more.
    Between(i64, i64),
}

pub fn size_of(case: &Shown) -> Size {
    Size::clamped(case.rows.len() as u32, case.rows[0].len() as u32)
}

pub fn symbol_at(case: &Shown, pos: Pos) -> &str {
    &case.rows[pos.row as usize][pos.col as usize]
}

/// Nothing shows which two numbers are a cell, which is its row, or what they count from.
pub fn possible_cells(numbers: &[i64], size: Size) -> impl Iterator<Item = Pos> {
    let pairs = numbers.windows(2).flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]);
    let spots = pairs.flat_map(|[row, col]| [[row, col], [row - 1, col - 1]]);
    spots.filter(move |&spot| size.nearest(spot).spot() == spot).map(move |spot| size.nearest(spot))
}

pub fn only<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    let first = all.next()?;
    all.all(|each| each == first).then_some(first)
}

pub fn numbers_of(layout: &Layout) -> Vec<Number> {
    let slots = layout
        .slots
        .iter()
        .filter_map(|slot| if let Slot::Number { is_paired } = *slot { Some(is_paired) } else { None });
    let values = |index: usize| layout.cases.iter().map(move |case| case.numbers[index]);
    let fits = |index: usize| {
        let longest = |case: &Shown| i64::from(size_of(case).rows().max(size_of(case).cols()));
        layout.cases.iter().all(|case| (0..=longest(case)).contains(&case.numbers[index]))
    };
    let count = layout.cases[0].numbers.len();
    let has_fitting_neighbour = |index: usize| index > 0 && fits(index - 1) || index + 1 < count && fits(index + 1);
    let number = |(index, is_paired): (usize, bool)| {
        if fits(index) && (is_paired || !layout.form.is_json() && has_fitting_neighbour(index)) {
            return Number::Coordinate;
        }
        Number::Between(values(index).min().unwrap_or(1).min(1), values(index).max().unwrap_or(1))
    };
    slots.enumerate().map(number).collect()
}

pub fn symbols_of(layout: &Layout, numbers: &[Number]) -> Vec<Symbol> {
    let mut counts: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, case) in layout.cases.iter().enumerate() {
        for symbol in case.rows.iter().flatten() {
            counts.entry(symbol).or_insert_with(|| vec![0; layout.cases.len()])[index] += 1;
        }
    }
    let has_marks =
        counts.keys().filter(|symbol| symbol.parse::<i64>().is_ok()).count() <= MOST_NUMBERED_MARKS && counts.len() > 2;
    let symbol = |(text, each): (&&str, &Vec<usize>)| {
        let exactly = only(each.iter().copied())
            .filter(|&count| count <= MOST_OF_A_MARK && has_marks && !["#", "."].contains(text));
        let least = usize::from(has_marks && !each.contains(&0) && text.chars().all(char::is_alphabetic));
        Symbol {
            text: (*text).into(),
            count: each.iter().sum(),
            each: exactly.map_or([least, usize::MAX], |count| [count; 2]),
        }
    };
    let mut symbols: Vec<Symbol> = counts.iter().map(symbol).collect();
    let has_coordinates = numbers.iter().any(|number| matches!(number, Number::Coordinate));
    let under_coordinates = |symbol: &Symbol| {
        let cells = layout
            .cases
            .iter()
            .flat_map(|case| possible_cells(&case.numbers, size_of(case)).map(|pos| symbol_at(case, pos)));
        cells.filter(|&each| has_coordinates && each == symbol.text).count()
    };
    symbols.sort_by_cached_key(|symbol| {
        std::cmp::Reverse((symbol.text == ".", symbol.text != "#", under_coordinates(symbol), symbol.count))
    });
    symbols
}

pub fn code_of(symbols: &[Symbol], text: &str) -> Option<Cost> {
    u8::try_from(symbols.iter().position(|symbol| symbol.text == text)? + 1).ok().map(Cost)
}
