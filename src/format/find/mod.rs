//! Step one of reading: where the grids are in a text. Each layout has a file here.

mod array;
mod blocks;
mod code;
mod headers;
mod labels;
mod lines;
mod literal;
mod movingai;
mod stream;
mod strings;
mod style;
mod thin;

use super::dialect::Shape;
use super::header::Field;
use super::source::SourceText;
use super::split::{Delimiter, Split};
use super::{Note, ReadError, ReadOptions, Role};
use crate::maze::{End, Pos, Size};
use crate::progress::Progress;

const MAX_MAZES: usize = 100_000;

/// One grid. Every `&str` in it is a slice of the source.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own about the text")]
pub struct Found<'a> {
    /// Just the cells, without indentation, brackets or trailing separators.
    pub rows: Vec<&'a str>,
    pub width: usize,
    pub split: Split,
    /// Short rows end in floor.
    pub padded: bool,
    pub header: Vec<(Field, &'a str)>,
    pub ends: Option<[Pos; 2]>,
    pub shape: Shape,
    pub fixed_legend: Option<&'static [(&'static str, Role)]>,
    pub holds_marks: bool,
    pub is_code: bool,
    pub size_may_be_in_text: bool,
    pub has_unread_numbers: bool,
    /// What a judge's input with this maze alone has before its header and after its last cell.
    pub alone: [String; 2],
    pub drops: Vec<String>,
    pub notes: Vec<Note>,
}

impl<'a> Found<'a> {
    fn new(rows: Vec<&'a str>, width: usize, split: Split) -> Self {
        Self {
            rows,
            width,
            split,
            padded: false,
            header: Vec::new(),
            ends: None,
            shape: Shape::Rows,
            fixed_legend: None,
            holds_marks: true,
            is_code: false,
            size_may_be_in_text: false,
            has_unread_numbers: false,
            alone: [String::new(), "\n".into()],
            drops: Vec::new(),
            notes: Vec::new(),
        }
    }

    fn cells(&self) -> usize {
        self.rows.len() * self.width
    }

    fn has_size(&self, size: Size) -> bool {
        Size::new(self.rows.len(), self.width) == Ok(size)
    }

    fn text(&self, source: SourceText<'a>) -> &'a str {
        source.covering(self.rows[0], self.rows[self.rows.len() - 1])
    }

    pub fn name(&self) -> &'static str {
        match self.split {
            _ if !self.holds_marks => "Moving AI map",
            _ if self.is_code => "array",
            Split::Packed | Split::Squeezed => "packed",
            Split::Pairs => "two characters a cell",
            Split::Spaced => "spaced",
            Split::Delimited(Delimiter::Tab) => "tab-separated",
            Split::Delimited(_) => "CSV",
            Split::Thin(_) => "thin walls",
        }
    }

    /// What to put between rows when the file does not show it.
    pub fn usual_gap(&self, source: SourceText) -> String {
        let span = source.span(self.rows[0]);
        let open = source.text[..span.start].trim_end().chars().next_back().filter(|_| self.is_code);
        let close = open.and_then(|open| {
            [('[', ']'), ('{', '}'), ('(', ')'), ('"', '"'), ('\'', '\'')].into_iter().find(|pair| pair.0 == open)
        });
        close.map_or_else(|| source.newline().into(), |(open, close)| format!("{close},{}{open}", source.newline()))
    }
}

/// The grid of a text that is laid out as Format 1; its symbols are checked later.
pub fn format_one(source: SourceText<'_>) -> Option<Found<'_>> {
    const LEGEND: &[(&str, Role)] =
        &[("1", Role::Wall), ("0", Role::Floor), ("S", Role::Mark(End::Start)), ("G", Role::Mark(End::Goal))];
    let mut lines = SourceText { text: source.text.trim_end() }.lines().map(str::trim_end);
    let first = lines.next()?;
    let fits = |(index, byte): (usize, u8)| if index % 2 == 0 { b"01SG".contains(&byte) } else { byte == b' ' };
    if first.len() > 2 * Size::MAX_SIDE || !first.bytes().enumerate().all(fits) {
        return None;
    }
    let rows = std::iter::once(first).chain(lines).take(Size::MAX_SIDE + 1);
    let rows = rows.map(|row| (row.len() == first.len()).then_some(row)).collect::<Option<_>>()?;
    Some(Found { fixed_legend: Some(LEGEND), ..Found::new(rows, first.len().div_ceil(2), Split::Spaced) })
}

pub type Finds<'a> = (Vec<Found<'a>>, Vec<Note>);

/// At least one grid, and notes on the text around them.
pub fn grids<'a>(source: SourceText<'a>, options: &ReadOptions, progress: &Progress) -> Result<Finds<'a>, ReadError> {
    let as_laid_out = by_layout(source, options, progress);
    match (options.size, as_laid_out) {
        (Some(size), Ok(finds)) if finds.0.iter().all(|found| found.has_size(size) && found.is_even()) => Ok(finds),
        (Some(size), _) => stream::of_size(source, size, options, progress),
        (None, finds) => finds,
    }
}

impl Found<'_> {
    fn is_even(&self) -> bool {
        let mut splitter = super::split::Splitter::new(self.split);
        self.padded || self.rows.iter().all(|row| splitter.codes(row).len() == self.width)
    }
}

fn by_layout<'a>(source: SourceText<'a>, options: &ReadOptions, progress: &Progress) -> Result<Finds<'a>, ReadError> {
    if let Some(found) = movingai::find(source)?.or_else(|| stream::after_inline_size(source)) {
        return Ok((vec![found], Vec::new()));
    }
    let Some(literals) = literal::find(source, progress)? else {
        let drawings = thin::find(source)?;
        return if drawings.is_empty() { blocks::find(source, options, progress) } else { Ok((drawings, Vec::new())) };
    };
    // A small array may be only a remark beside a plain grid, such as a list of directions.
    let array = source.span(literals.text);
    let is_larger_and_apart = |found: &Found| {
        let grid = source.span(found.text(source));
        found.cells() > literals.cells && (grid.end < array.start || array.end < grid.start)
    };
    if array.len() * 2 < source.text.len()
        && let Ok(finds) = blocks::find(source, options, progress)
        && finds.0.iter().any(is_larger_and_apart)
    {
        return Ok(finds);
    }
    literals.finds
}

fn check_count(mazes: usize) -> Result<(), ReadError> {
    if mazes > MAX_MAZES { Err(ReadError::new("it is past the limit of 100,000 mazes in one file")) } else { Ok(()) }
}

/// The value that most of `values` have; the earliest on a tie.
fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut tallies = std::collections::BTreeMap::new();
    for (index, value) in values.enumerate() {
        tallies.entry(value).or_insert((0, std::cmp::Reverse(index))).0 += 1;
    }
    tallies.into_iter().max_by_key(|&(_, rank)| rank).map_or(0, |(value, _)| value)
}

fn contradiction(source: SourceText, header: &str, stated: [usize; 2], rows: usize, cols: usize) -> ReadError {
    let cause = format!("the header says {} x {}, but the grid is {rows} x {cols}", stated[0], stated[1]);
    source.error(header, cause).settled_by("correct one of them, or give the size with --size RxC")
}
