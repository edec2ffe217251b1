//! The layout of a sample whose symbols mean nothing to Mazelens: its grids, their sizes, and its other numbers.

use regex_lite::Regex;

use crate::problem::GridForm;

/// Of numbers, before a grid and after it.
const MOST_LINES: usize = 4;
/// More than this beside a grid are data of their own, which could not be made to match it.
const MOST_NUMBERS: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    Text(String),
    Rows,
    Cols,
    /// The grid is so many, one below the other.
    Layers,
    Grid,
    /// It is a coordinate if it `is_paired` in brackets.
    Number {
        is_paired: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Framing {
    One,
    Counted,
    UntilEnd,
    /// Ended by this line of zeros.
    Closed(String),
}

/// One case of a sample.
pub struct Shown {
    pub rows: Vec<Vec<String>>,
    /// One for each [`Slot::Number`].
    pub numbers: Vec<i64>,
    layers: usize,
}

pub struct Layout {
    pub framing: Framing,
    pub form: GridForm,
    pub slots: Vec<Slot>,
    pub cases: Vec<Shown>,
    /// One sample has more than one.
    pub shows_several_cases: bool,
    /// A blank line follows each layer.
    pub parts_layers: bool,
}

impl Layout {
    pub fn has_one_side(&self) -> bool {
        self.slots.contains(&Slot::Rows) && !self.slots.contains(&Slot::Cols)
    }
}

/// Of the layouts that account for every line of every input, one that leaves the fewest numbers unexplained.
pub fn layout_of(inputs: &[&str]) -> Option<Layout> {
    let joined = |mut layouts: Vec<Layout>| {
        let mut all = layouts.pop()?;
        for other in layouts {
            (other.slots == all.slots && other.form == all.form).then_some(())?;
            all.shows_several_cases |= other.shows_several_cases;
            all.cases.extend(other.cases);
            if all.framing == Framing::One {
                all.framing = other.framing;
            }
        }
        Some(all)
    };
    let as_json = inputs.iter().map(|input| json(input)).collect::<Option<Vec<_>>>();
    if let Some(layouts) = as_json {
        return joined(layouts);
    }
    let layouts = guesses().filter_map(|guess| {
        let layout = joined(inputs.iter().map(|input| guess.read(input)).collect::<Option<_>>()?)?;
        // Any number that is 1 could be taken for the layers.
        let shows_layers = layout.cases.iter().any(|case| case.layers > 1);
        let rank = (guess.size.is_none(), layout.cases[0].numbers.len());
        (guess.layers.is_none() || shows_layers).then_some((rank, layout))
    });
    layouts.min_by_key(|&(rank, _)| rank).map(|(_, layout)| layout)
}

fn json(input: &str) -> Option<Layout> {
    let grid = Regex::new(r#"\[\s*(?:(?:\[[^\[\]]*\]|"[^"]*")\s*,?\s*)+\]"#).ok()?.find(input)?;
    let value: Vec<serde_json::Value> = serde_json::from_str(grid.as_str()).ok()?;
    let form = match value.first()? {
        serde_json::Value::String(_) => GridForm::JsonStrings,
        row if row.get(0)?.is_string() => GridForm::JsonChars,
        _ => GridForm::Json,
    };
    let symbol = |cell: &serde_json::Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
    let row = |row: &serde_json::Value| match row.as_str() {
        Some(text) => Some(text.chars().map(String::from).collect()),
        None => Some(row.as_array()?.iter().map(symbol).collect()),
    };
    let rows: Vec<Vec<String>> = value.iter().map(row).collect::<Option<_>>()?;
    rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len()).then_some(())?;
    let (number, mut slots, mut numbers) = (Regex::new(r"-?\b\d+\b").ok()?, Vec::new(), Vec::new());
    for (text, next) in [(&input[..grid.start()], Some(Slot::Grid)), (input[grid.end()..].trim_end(), None)] {
        let mut done = 0;
        for found in number.find_iter(text) {
            let before = &text[..found.start()];
            let is_paired = before.matches('[').count() > before.matches(']').count();
            slots.extend([Slot::Text(before[done..].into()), Slot::Number { is_paired }]);
            numbers.push(found.as_str().parse().ok()?);
            done = found.end();
        }
        slots.push(Slot::Text(text[done..].into()));
        slots.extend(next);
    }
    Some(Layout {
        framing: Framing::One,
        form,
        slots,
        cases: vec![Shown { rows, numbers, layers: 1 }],
        shows_several_cases: false,
        parts_layers: false,
    })
}

#[derive(Clone, Copy)]
struct Guess {
    is_counted: bool,
    lines_before: usize,
    lines_after: usize,
    /// Which of the numbers before the grid are its rows and its columns.
    size: Option<[usize; 2]>,
    layers: Option<usize>,
    form: GridForm,
}

/// Those with a size first, and then those with the fewest lines of numbers.
fn guesses() -> impl Iterator<Item = Guess> {
    let flat = [[0, 1], [1, 0], [0, 0], [1, 2], [2, 1]].map(|size| (Some(size), None));
    let layered = [([1, 2], 0), ([1, 0], 2), ([0, 1], 2)].map(|(size, layers)| (Some(size), Some(layers)));
    flat.into_iter().chain(layered).chain([(None, None)]).flat_map(|(size, layers)| {
        let lines = (0..=MOST_LINES).flat_map(|before| (0..=MOST_LINES).map(move |after| (before, after)));
        lines.flat_map(move |(lines_before, lines_after)| {
            let forms = [GridForm::Spaced, GridForm::Packed, GridForm::Csv].into_iter();
            forms.flat_map(move |form| {
                [true, false].map(|is_counted| Guess { is_counted, lines_before, lines_after, size, layers, form })
            })
        })
    })
}

fn numbers_in(line: &str) -> Option<Vec<i64>> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

impl Guess {
    fn read(self, input: &str) -> Option<Layout> {
        let lines: Vec<&str> = input.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let (mut rest, mut count) = (&lines[..], None);
        if self.is_counted {
            count = Some(rest.split_off_first()?.parse::<usize>().ok()?);
        }
        let (mut layout, mut closing) = (None::<Layout>, None);
        while !rest.is_empty() {
            if let ([last], Some(_), None) = (rest, &layout, count) {
                closing = Some(numbers_in(last)?.iter().all(|&number| number == 0).then_some(*last)?);
                break;
            }
            let (slots, case) = self.case(&mut rest)?;
            let layout = layout.get_or_insert(Layout {
                framing: Framing::One,
                form: self.form,
                slots: slots.clone(),
                cases: Vec::new(),
                shows_several_cases: false,
                parts_layers: self.layers.is_some() && input.trim().lines().any(|line| line.trim().is_empty()),
            });
            (layout.slots == slots).then_some(())?;
            layout.cases.push(case);
        }
        let layout = layout.filter(|layout| count.is_none_or(|count| count == layout.cases.len()))?;
        let framing = match closing {
            _ if self.is_counted => Framing::Counted,
            Some(line) => Framing::Closed(line.into()),
            None if layout.cases.len() > 1 => Framing::UntilEnd,
            None => Framing::One,
        };
        Some(Layout { framing, shows_several_cases: layout.cases.len() > 1, ..layout })
    }

    fn case(self, rest: &mut &[&str]) -> Option<(Vec<Slot>, Shown)> {
        let numbers_of = |lines: &[&str]| lines.iter().map(|line| numbers_in(line)).collect::<Option<Vec<_>>>();
        let before = numbers_of(rest.split_off(..self.lines_before)?)?;
        let stated = |at: usize| {
            before.concat().get(at).and_then(|&number| usize::try_from(number).ok()).filter(|&side| side > 0)
        };
        let height = self.size.map_or(rest.len().checked_sub(self.lines_after), |[rows, _]| stated(rows))?;
        let layers = self.layers.map_or(Some(1), stated)?;
        let height = height.checked_mul(layers)?;
        // With no size, numbers before the rows may count them, and one row is only numbers.
        (self.size.is_some() || self.lines_before == 0 && height > 1).then_some(())?;
        let rows: Vec<Vec<String>> =
            rest.split_off(..height)?.iter().map(|line| self.symbols(line)).collect::<Option<_>>()?;
        let width =
            self.size.map_or(rows.first().map(Vec::len).filter(|&width| width > 1), |[_, cols]| stated(cols))?;
        rows.iter().all(|row| row.len() == width).then_some(())?;
        let after = numbers_of(rest.split_off(..self.lines_after)?)?;

        let (mut slots, mut numbers, mut at) = (Vec::new(), Vec::new(), 0);
        for line in before.iter().map(Some).chain([None]).chain(after.iter().map(Some)) {
            slots.extend((!slots.is_empty()).then(|| Slot::Text("\n".into())));
            slots.extend(line.is_none().then_some(Slot::Grid));
            for (index, &number) in line.into_iter().flatten().enumerate() {
                slots.extend((index > 0).then(|| Slot::Text(" ".into())));
                slots.push(match self.size {
                    _ if self.layers == Some(at) => Slot::Layers,
                    Some([rows, _]) if at == rows => Slot::Rows,
                    Some([_, cols]) if at == cols => Slot::Cols,
                    _ => {
                        numbers.push(number);
                        Slot::Number { is_paired: false }
                    }
                });
                at += 1;
            }
        }
        let has_rows_after = width > 2 && after.len() > 1 && after.iter().all(|line| line.len() == width);
        (numbers.len() <= MOST_NUMBERS && !has_rows_after).then_some((slots, Shown { rows, numbers, layers }))
    }

    fn symbols(self, line: &str) -> Option<Vec<String>> {
        match self.form {
            GridForm::Spaced => Some(line.split_whitespace().map(String::from).collect()),
            GridForm::Csv => line.contains(',').then(|| line.split(',').map(|symbol| symbol.trim().into()).collect()),
            _ => (!line.contains([' ', '\t', ','])).then(|| line.chars().map(String::from).collect()),
        }
    }
}
