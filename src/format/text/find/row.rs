//! One line as a row of cells, judged with no regard to the lines around it.

use super::remark;
use super::symbol_set::SymbolSet;
use super::vocabulary::{MARKS, TERRAIN_SYMBOLS, Vocabulary};
use crate::format::common::{Delimiter, SEPARATORS, Split, Splitter, for_each_distinct, is_blank, number, unquoted};

/// What opens and what closes a string of several lines.
const LONG_QUOTES: [(&str, &str); 4] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`"), ("R\"(", ")\"")];

#[derive(Debug, Clone, Copy)]
pub struct TextRow<'a> {
    /// The cells, without indentation, brackets, outer separators or a remark.
    pub cells: &'a str,
    pub split: Split,
    pub width: usize,
    pub symbols: SymbolSet,
    pub has_remark: bool,
}

impl<'a> TextRow<'a> {
    /// The cells that `line` starts with. Returns `None` for prose and code.
    pub fn of(line: &'a str, vocabulary: &Vocabulary) -> Option<Self> {
        Self::of_bits(line).or_else(|| Self::of_any(line, vocabulary))
    }

    /// The rows of most large files are `0,1,0` or `0 1 0`. One pass with no branches tells all about such a row.
    fn of_bits(line: &'a str) -> Option<Self> {
        let (split, separator) = match line.as_bytes() {
            [b'0' | b'1', b',', ..] => (Split::Delimited(Delimiter::Comma), b','),
            [b'0' | b'1', b' ', ..] => (Split::Spaced, b' '),
            _ => return None,
        };
        let (pairs, &[last]) = line.as_bytes().as_chunks::<2>() else { return None };
        let zero = u16::from_le_bytes([b'0', separator]);
        let last = u16::from_le_bytes([last, separator]) ^ zero;
        let values = pairs.iter().map(|&pair| u16::from_le_bytes(pair) ^ zero);
        let symbols = match values.fold((last, last), |(all, any), value| (all & value, any | value)) {
            (0, 0) => SymbolSet::ascii("0"),
            (0, 1) => SymbolSet::ascii("01"),
            (1, 1) => SymbolSet::ascii("1"),
            _ => return None,
        };
        Some(Self { cells: line, split, width: pairs.len() + 1, symbols, has_remark: false })
    }

    fn of_any(line: &'a str, vocabulary: &Vocabulary) -> Option<Self> {
        let (chars, is_ascii) = SymbolSet::of_chars(line);
        let text = if chars.intersects(SymbolSet::ascii("\"'`")) { inside_long_quotes(line) } else { line };
        let before_remark = remark::may_be_among(chars).then(|| remark::text_before(text, vocabulary)).flatten();
        let cells = Some(bare(before_remark.unwrap_or(text))).filter(|cells| !cells.is_empty())?;
        let (chars, is_ascii) = if cells.len() == line.len() { (chars, is_ascii) } else { SymbolSet::of_chars(cells) };
        let packed = || Some(Self::packed(cells, (chars, is_ascii))).filter(|row| row.width > 0 && !is_code(chars));
        let row = Self::separated(cells, chars, vocabulary).or_else(packed);
        row.map(|row| Self { has_remark: before_remark.is_some(), ..row })
    }

    fn separated(cells: &'a str, chars: SymbolSet, vocabulary: &Vocabulary) -> Option<Self> {
        let has = |signs: &str| signs.chars().any(|sign| chars.intersects(SymbolSet::of_char(sign)));
        let is_lone_float = has("0") && has(".") && cells.contains(".0") && number(cells).is_some();
        let splits = [
            (has(";"), Split::Delimited(Delimiter::Semicolon)),
            (has(","), Split::Delimited(Delimiter::Comma)),
            // Among other symbols, a bar is a wall.
            (has("|") && has("01"), Split::Delimited(Delimiter::Bar)),
            (has(" ") || is_lone_float, Split::Spaced),
        ];
        splits.into_iter().filter(|(is_shown, _)| *is_shown).find_map(|(_, split)| {
            let cells = if split == Split::Delimited(Delimiter::Bar) { inside_bars(cells) } else { cells };
            let (row, are_cells) = Self::checked(cells, split, vocabulary);
            (are_cells && row.width > 0).then_some(row)
        })
    }

    pub fn split_as(cells: &'a str, split: Split) -> Self {
        if split == Split::Packed {
            Self::packed(cells, SymbolSet::of_chars(cells))
        } else {
            Self::with_long_symbols(cells, split).0
        }
    }

    fn packed(cells: &'a str, (symbols, is_ascii): (SymbolSet, bool)) -> Self {
        let width = if is_ascii { cells.len() } else { Split::Packed.cells(cells).count() };
        Self { cells, split: Split::Packed, width, symbols, has_remark: false }
    }

    /// Returns the row, and whether every symbol could be a cell.
    pub fn checked(cells: &'a str, split: Split, vocabulary: &Vocabulary) -> (Self, bool) {
        let (row, long_symbols) = Self::with_long_symbols(cells, split);
        (row, long_symbols.iter().all(|symbol| vocabulary.is_cell(symbol)))
    }

    /// Returns the row, and its symbols that are not one ASCII character.
    pub fn with_long_symbols(cells: &'a str, split: Split) -> (Self, Vec<String>) {
        let mut splitter = Splitter::new(split);
        let codes = splitter.codes(cells);
        let (width, mut symbols, mut numbered) = (codes.len(), SymbolSet::NONE, Vec::new());
        for_each_distinct(codes, |code| {
            if code.is_ascii() {
                symbols |= SymbolSet::of_char(code.into());
            } else {
                numbered.push(code);
            }
        });
        let others: Vec<String> = numbered.into_iter().map(|code| splitter.symbol(code)).collect();
        symbols |= others.iter().map(|symbol| SymbolSet::of(symbol)).collect();
        (Self { cells, split, width, symbols, has_remark: false }, others)
    }

    /// One character is a row of any layout.
    pub fn is_split_like(&self, split: Split) -> bool {
        self.split == split || self.width == 1
    }

    /// Whether the line could be a row of a maze if it stood alone: it is mostly of known symbols, or it repeats a few.
    pub fn looks_like_maze(&self, vocabulary: &Vocabulary) -> bool {
        let unfamiliar = vocabulary.unfamiliar(self.symbols).len();
        let marks = (self.symbols & vocabulary.marks).len();
        let drawn = self.symbols - SymbolSet::SPACE;
        if self.is_signed_or_decimal() {
            false
        } else if !self.symbols.intersects(vocabulary.familiar()) {
            let is_only_marks = drawn.is_subset(vocabulary.marks - SymbolSet::DIGITS) && marks <= MARKS;
            let repeats = self.width > self.symbols.len().max(2) && drawn.len() <= TERRAIN_SYMBOLS + MARKS;
            is_only_marks || repeats && unfamiliar <= TERRAIN_SYMBOLS
        } else if unfamiliar <= TERRAIN_SYMBOLS && marks <= MARKS {
            self.width > 2 * unfamiliar
        } else {
            vocabulary.is_mostly(self.cells, self.split, vocabulary.familiar() | SymbolSet::SPACE)
        }
    }

    /// Whether the line is like `-1`, `3.25` or a date. Next to rows of those very symbols, it is still taken for one.
    fn is_signed_or_decimal(&self) -> bool {
        let signs = SymbolSet::ascii("-.");
        let is_numeric = self.symbols.intersects(signs) && self.symbols.is_subset(signs | SymbolSet::DIGITS);
        let has_other_digits = (self.symbols & SymbolSet::DIGITS).len() > 1 + MARKS;
        self.split == Split::Packed && is_numeric && (number(self.cells).is_some() || has_other_digits)
    }

    /// The characters of the row. They differ from `symbols`, which has a cell such as `10` as one symbol.
    pub fn characters(&self) -> SymbolSet {
        if self.split.is_separated() && self.symbols.intersects(SymbolSet::SHARED) {
            SymbolSet::of_chars(self.cells).0
        } else {
            self.symbols
        }
    }

    /// The same line with each character as a cell, unless its cells are plainly separated.
    pub fn as_characters(self) -> Option<Self> {
        let is_plainly_separated = || SymbolSet::ascii("01").is_subset(self.symbols) || self.cells.contains('\t');
        match self.split {
            Split::Packed => Some(self),
            Split::Spaced if !is_plainly_separated() => {
                Some(Self { has_remark: self.has_remark, ..Self::split_as(self.cells, Split::Packed) })
            }
            _ => None,
        }
    }
}

/// A line is source code if it has numbers among brackets or commas, and did not split into cells.
fn is_code(chars: SymbolSet) -> bool {
    let has_separator = chars.intersects(SymbolSet::ascii(",;"));
    let has_bracket = chars.intersects(SymbolSet::ascii("()[]{}\"'"));
    has_separator && has_bracket || (has_separator || has_bracket) && chars.intersects(SymbolSet::DIGITS)
}

/// A line without the brackets, quotes and separators around its cells.
pub fn bare(line: &str) -> &str {
    let line = line.trim_matches(is_gap);
    match line.as_bytes() {
        [b'[', .., b']'] | [b'{', .., b'}'] => line[1..line.len() - 1].trim_matches(is_gap),
        _ => unquoted(line),
    }
}

/// Whether `c` is white space or a separator.
pub fn is_gap(c: char) -> bool {
    is_blank(c) || SEPARATORS.contains(&c)
}

pub fn inside_bars(line: &str) -> &str {
    let inside = line.trim_matches(is_blank).strip_prefix('|');
    inside.map_or(line, |inside| inside.strip_suffix('|').unwrap_or(inside))
}

/// The first and the last row of a long string may share their lines with its quotes.
fn inside_long_quotes(line: &str) -> &str {
    for (open, close) in LONG_QUOTES {
        if let Some((_, after)) = line.split_once(open).filter(|(before, _)| is_before_string(before)) {
            return after.split_once(close).map_or(after, |(inside, _)| inside);
        } else if let Some((inside, _)) = line.split_once(close) {
            return inside;
        }
    }
    line
}

fn is_before_string(text: &str) -> bool {
    let text = text.trim_end_matches(['r', 'f']).trim_end();
    text.is_empty() || text.ends_with(['=', '(']) || text.ends_with("return")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ReadOptions;

    fn cells(line: &str) -> Option<(&str, Split, usize)> {
        TextRow::of(line, &Vocabulary::new(&ReadOptions::default())).map(|row| (row.cells, row.split, row.width))
    }

    #[test]
    fn a_line_shows_how_it_is_split() {
        let comma = Split::Delimited(Delimiter::Comma);
        assert_eq!(cells("  .#.. "), Some((".#..", Split::Packed, 4)));
        assert_eq!(cells("0\t1 0"), Some(("0\t1 0", Split::Spaced, 3)));
        assert_eq!(cells("{0, 1.0, 0}, // row"), Some(("0, 1.0, 0", comma, 3)));
        assert_eq!(cells("|0|1|"), Some(("0|1", Split::Delimited(Delimiter::Bar), 2)));
        assert_eq!(cells("maze = \"\"\"## S#"), Some(("## S#", Split::Packed, 5)));
    }

    #[test]
    fn the_quick_way_for_bits_gives_the_same_row() {
        let vocabulary = Vocabulary::new(&ReadOptions::default());
        let facts = |row: TextRow| (row.split, row.width, row.symbols);
        for line in ["0,0", "1 1 1", "0,0,1", "1 0 0"] {
            assert_eq!(TextRow::of_bits(line).map(facts), TextRow::of_any(line, &vocabulary).map(facts), "{line}");
        }
        for line in ["0", "0,2", "0,1 1", "0,1,", "0 10 1", "0,,,1"] {
            assert!(TextRow::of_bits(line).is_none(), "{line}");
        }
    }

    #[test]
    fn prose_and_code_are_not_rows() {
        for line in ["The maze", "// 0 1 0 is row a", "\"(1, 1)\",1,0,0,0", "a[0]=1;", "```", "[[0,1],[1,0]]"] {
            assert_eq!(cells(line), None, "{line}");
        }
    }
}
