//! Step two of reading: a row of text as symbols, one byte of code for each.

use std::borrow::Cow;

use super::scan::{is_among, position};
use super::source::SourceText;
use crate::maze::Size;

/// A text is cut into at most as many rows as a file may have lines.
const MAX_CUT_ROWS: usize = 1 << 21;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Comma,
    Semicolon,
    Tab,
    /// The `|` of a Markdown table.
    Bar,
}

impl Delimiter {
    pub fn chars(self) -> [char; 2] {
        match self {
            Self::Comma => [',', '，'],
            Self::Semicolon => [';', '；'],
            Self::Tab => ['\t'; 2],
            Self::Bar => ['|'; 2],
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Split {
    /// Each character is a cell.
    #[default]
    Packed,
    /// Each character but white space is a cell.
    Squeezed,
    /// Two characters are a cell: `██`, or a symbol and a space.
    Pairs,
    Spaced,
    Delimited(Delimiter),
    /// Posts and the stretches between them, which are this many characters long.
    Thin(usize),
}

pub const SEPARATORS: [char; 4] = [',', '，', ';', '；'];
pub const THIN_POSTS: [char; 2] = ['+', 'o'];
pub const THIN_WALLS: [char; 3] = ['-', '=', '|'];

/// White space, and the invisible characters that come with text from web pages.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

impl Split {
    /// The text of each cell.
    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let chars = move || row.split_inclusive(|_| true);
        match self {
            Self::Packed => Box::new(chars().filter(|cell| !cell.starts_with(is_invisible))),
            Self::Squeezed => Box::new(chars().filter(|cell| !cell.starts_with(is_blank))),
            Self::Pairs => Box::new(chunks(row, [2, 2])),
            Self::Thin(stretch) => Box::new(chunks(row, [1, stretch])),
            Self::Spaced => Box::new(words(row)),
            Self::Delimited(by) => Box::new(row.split(by.chars()).map(|cell| cell.trim_matches(is_blank))),
        }
    }

    /// Cuts `text` into rows of `width` cells, and says how many cells are left over.
    pub fn rows<'a>(self, source: SourceText<'a>, text: &'a str, width: usize) -> (Vec<&'a str>, usize) {
        let (mut rows, mut first, mut count) = (Vec::new(), text, 0);
        for cell in self.cells(text) {
            first = if count == 0 { cell } else { first };
            count = (count + 1) % width;
            rows.extend((count == 0).then(|| source.covering(first, cell)));
            if rows.len() > MAX_CUT_ROWS {
                break;
            }
        }
        (rows, count)
    }

    pub fn is_separated(self) -> bool {
        matches!(self, Self::Spaced | Self::Delimited(_))
    }

    /// What a cell's text stands for, whichever way it is written.
    pub fn symbol(self, cell: &str) -> Cow<'_, str> {
        let bare = cell.trim_matches(is_blank);
        match self {
            Self::Delimited(Delimiter::Bar) => plain(without_markup(bare)),
            Self::Spaced | Self::Delimited(_) => plain(unquoted(bare)),
            _ if bare.is_empty() => " ".into(),
            Self::Thin(_) if bare.chars().all(|c| THIN_WALLS.contains(&c) || THIN_POSTS.contains(&c)) => "#".into(),
            _ => {
                let first = &bare[..bare.ceil_char_boundary(1)];
                plain(if bare.strip_prefix(first) == Some(first) { first } else { bare })
            }
        }
    }
}

fn chunks(mut rest: &str, lengths: [usize; 2]) -> impl Iterator<Item = &str> {
    lengths.into_iter().cycle().map_while(move |length| {
        let chunk;
        (chunk, rest) = rest.split_at(rest.char_indices().nth(length).map_or(rest.len(), |(at, _)| at));
        (!chunk.is_empty()).then_some(chunk)
    })
}

fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        let is_quoted_space = rest.starts_with("' '") || rest.starts_with("\" \"");
        let word;
        (word, rest) = rest.split_at(if is_quoted_space { 3 } else { rest.find(is_blank).unwrap_or(rest.len()) });
        (!word.is_empty()).then_some(word)
    })
}

pub fn unquoted(text: &str) -> &str {
    let mut chars = text.chars();
    match (chars.next(), chars.next_back()) {
        (Some('"'), Some(close @ '"'))
        | (Some('\''), Some(close @ '\''))
        | (Some('“'), Some(close @ '”'))
        | (Some('‘'), Some(close @ '’')) => {
            Some(chars.as_str()).filter(|inner| !inner.contains(close)).unwrap_or(text)
        }
        _ => text,
    }
}

/// A Markdown cell without its bold, code quotes or backslash. A lone `*` is a wall.
fn without_markup(cell: &str) -> &str {
    let inside = |sign| cell.strip_prefix(sign)?.strip_suffix(sign).filter(|inside| !inside.is_empty());
    let cell = ["**", "`"].into_iter().find_map(inside).unwrap_or(cell);
    cell.strip_prefix('\\').filter(|escaped| !escaped.is_empty()).unwrap_or(cell)
}

/// Normalises a symbol: `1.0` and `1,0e+00` are `1`, and full-width forms are their ASCII.
pub fn plain(symbol: &str) -> Cow<'_, str> {
    if let Some(number) = number(symbol).filter(|_| symbol.contains(['.', ',', 'e', 'E'])) {
        return (number + 0.0).to_string().into();
    }
    if symbol.is_ascii() { symbol.into() } else { symbol.chars().map(narrow).collect() }
}

/// The ASCII of a full-width form.
pub fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { (c as u32 - 0xfee0) as u8 as char } else { c }
}

pub fn number(text: &str) -> Option<f64> {
    let is_numeric = text.len() < 40 && text.bytes().any(|byte| byte.is_ascii_digit());
    is_numeric.then(|| text.replace(',', ".").parse().ok()).flatten().filter(|number: &f64| number.abs() < 1e15)
}

pub fn cost_of(symbol: &str) -> Option<u8> {
    symbol.parse().ok().filter(|_| symbol.starts_with(|c: char| c.is_ascii_digit()))
}

/// A printable ASCII symbol is its own code. Others are numbered from 128 as they are met.
pub type SymbolCode = u8;
/// This code stands for every symbol past the 127th that needs a number.
pub const TOO_MANY: SymbolCode = 255;

/// Where numbers are costs, they are all this one symbol, as there may be more of them than codes.
pub const ANY_NUMBER: &str = "0 to 255";
pub const NUMBER_CODE: SymbolCode = 127;

pub struct Splitter {
    pub split: Split,
    numbered: Vec<String>,
    /// The cells that were met before are remembered, which saves working out their symbol again.
    known_cells: Vec<(String, SymbolCode)>,
    codes: Vec<SymbolCode>,
    /// For each number, whether it is [`ANY_NUMBER`].
    costs: Option<[bool; 256]>,
}

impl Splitter {
    pub fn new(split: Split) -> Self {
        Self { split, numbered: Vec::new(), known_cells: Vec::new(), codes: Vec::new(), costs: None }
    }

    /// Takes numbers as costs, except those among `named`.
    pub fn with_costs<'a>(self, named: impl Iterator<Item = &'a str>) -> Self {
        let mut costs = [true; 256];
        for cost in named.filter_map(|symbol| cost_of(&plain(symbol))) {
            costs[usize::from(cost)] = false;
        }
        Self { costs: Some(costs), ..self }
    }

    pub fn code(&mut self, symbol: &str) -> SymbolCode {
        if self.costs.as_ref().is_some_and(|costs| cost_of(symbol).is_some_and(|cost| costs[usize::from(cost)])) {
            return NUMBER_CODE;
        } else if let &[byte] = symbol.as_bytes() {
            return byte;
        }
        let index = self.numbered.iter().position(|known| known == symbol).unwrap_or(self.numbered.len());
        if index == self.numbered.len() && index < 127 {
            self.numbered.push(symbol.into());
        }
        128 + index as SymbolCode
    }

    pub fn symbol(&self, code: SymbolCode) -> String {
        match code.checked_sub(128) {
            None if code == NUMBER_CODE && self.costs.is_some() => ANY_NUMBER.into(),
            None => char::from(code).into(),
            Some(index) => self.numbered.get(usize::from(index)).cloned().unwrap_or_else(|| "...".into()),
        }
    }

    /// Returns the codes of a row. They stop at one more than a row may have cells, so a huge line costs no memory.
    pub fn codes<'a>(&'a mut self, row: &'a str) -> &'a [SymbolCode] {
        let is_printable = || row.bytes().fold(0, |max, byte| byte.wrapping_sub(b' ').max(max)) <= b'~' - b' ';
        let is_own_codes = self.split == Split::Packed && is_printable();
        if is_own_codes && self.costs.is_none() {
            return row.as_bytes();
        }
        self.codes.clear();
        if is_own_codes {
            self.codes.extend(row.bytes().take(Size::MAX_SIDE + 1));
        } else if self.take_evenly_spaced(row).is_none() {
            self.codes.clear();
            for cell in self.split.cells(row).take(Size::MAX_SIDE + 1) {
                let code = self.code_of_cell(cell);
                self.codes.push(code);
            }
        }
        if let Some(costs) = &self.costs {
            for digit in (0..10).filter(|&digit| costs[usize::from(digit)]).map(|digit| b'0' + digit) {
                self.codes.iter_mut().for_each(|code| *code = if *code == digit { NUMBER_CODE } else { *code });
            }
        }
        &self.codes
    }

    /// Returns the codes of a row, and whether each is one of `pair`. A packed row of that pair takes only one pass.
    pub fn codes_expecting<'a>(&'a mut self, row: &'a str, pair: [SymbolCode; 2]) -> (&'a [SymbolCode], bool) {
        let has_only_pair = |codes: &[SymbolCode]| position(codes, |code| !is_among(code, pair)).is_none();
        if self.split == Split::Packed && pair.is_ascii() && has_only_pair(row.as_bytes()) {
            return (row.as_bytes(), true);
        }
        let codes = self.codes(row);
        (codes, has_only_pair(codes))
    }

    /// The fast path, for single characters with the same text between each two: `0 1`, `0, 1` or `'#', '.'`.
    fn take_evenly_spaced(&mut self, row: &str) -> Option<()> {
        let separator = match self.split {
            Split::Spaced if row.as_bytes().get(1) == Some(&b'\t') => b'\t',
            Split::Spaced => b' ',
            Split::Delimited(by) => by.chars()[0] as u8,
            _ => return None,
        };
        let (cells, quote) = match *row.as_bytes() {
            [quote @ (b'"' | b'\''), .., last] if last == quote => (&row.as_bytes()[1..row.len() - 1], Some(quote)),
            _ => (row.as_bytes(), None),
        };
        let has_space = cells.get(2 + usize::from(quote.is_some())) == Some(&b' ');
        let is_even = match (quote, has_space) {
            (None, false) => self.take_pairs(cells, separator),
            (None, true) => self.take_steps(cells, [0, separator, b' ']),
            (Some(quote), false) => self.take_steps(cells, [0, quote, separator, quote]),
            (Some(quote), true) => self.take_steps(cells, [0, quote, separator, b' ', quote]),
        };
        // Quotes and separators are not cells, and a space is one only in quotes.
        let lowest = if quote.is_some() { b' ' } else { b'!' };
        let is_printable = |code: SymbolCode| code.wrapping_sub(lowest) <= b'~' - lowest;
        let odd = position(&self.codes, |code| !is_printable(code) | is_among(code, [separator, b'"', b'\'']));
        (is_even && odd.is_none()).then_some(())
    }

    /// The commonest case of [`Self::take_steps`]. It has no branches, so it is vectorised.
    fn take_pairs(&mut self, cells: &[u8], separator: u8) -> bool {
        let (pairs, &[last]) = cells.as_chunks::<2>() else { return false };
        if pairs.len() > Size::MAX_SIDE {
            return false;
        }
        let pairs = || pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        self.codes.extend(pairs().map(|pair| pair as u8));
        self.codes.push(last);
        pairs().fold(0, |stray, pair| stray | (pair >> 8 ^ u16::from(separator))) == 0
    }

    /// Takes the first of every `STEP` bytes, and says whether the others are as in `pattern`.
    fn take_steps<const STEP: usize>(&mut self, cells: &[u8], pattern: [u8; STEP]) -> bool {
        let (steps, &[last]) = cells.as_chunks::<STEP>() else { return false };
        if steps.len() > Size::MAX_SIDE {
            return false;
        }
        self.codes.extend(steps.iter().map(|step| step[0]));
        self.codes.push(last);
        steps.iter().all(|step| step[1..] == pattern[1..])
    }

    fn code_of_cell(&mut self, cell: &str) -> SymbolCode {
        if let Some(&(_, code)) = self.known_cells.iter().find(|(known, _)| known == cell) {
            return code;
        }
        let code = self.code(&self.split.symbol(cell));
        if self.known_cells.len() < 16 {
            self.known_cells.push((cell.into(), code));
        }
        code
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::maze::testing::seeded;

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn the_quick_way_gives_the_same_codes(
            cells in prop::collection::vec("[01#,;' \"]", 1..5),
            quote in select(&["", "'", "\""][..]),
            gap in select(&[" ", "  ", "\t", "\t ", ",", ", ", ";"][..]),
            split in select(&[Split::Spaced, Split::Delimited(Delimiter::Comma), Split::Delimited(Delimiter::Tab)][..]),
        ) {
            let row = cells.iter().map(|cell| [quote, cell, quote].concat()).collect::<Vec<_>>().join(gap);
            let mut splitter = Splitter::new(split);
            let quick = splitter.codes(&row).to_vec();
            let one_by_one: Vec<SymbolCode> = split.cells(&row).map(|cell| splitter.code_of_cell(cell)).collect();
            prop_assert_eq!(quick, one_by_one, "{:?}", row);
        }
    }
}
