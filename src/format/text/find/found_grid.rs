//! A grid that was found in a text.

use crate::format::common::{Delimiter, SourceText, Split, Splitter};
use crate::format::text::written_ends::WrittenEnds;
use crate::format::{GridShape, HeaderField, LayoutFamily, Note, ReadFault, Role};
use crate::maze::{Pos, Size};

/// One grid. Every `&str` in it is a slice of the source.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own about the text")]
pub struct FoundGrid<'a> {
    /// Each row has just its cells, without indentation, brackets or trailing separators.
    pub rows: Vec<&'a str>,
    pub width: usize,
    pub split: Split,
    /// Short rows end in floor.
    pub padded: bool,
    pub header: Vec<(HeaderField, &'a str)>,
    /// The start and the goal, if the header gives them.
    pub ends: Option<[Pos; 2]>,
    pub written_ends: Option<WrittenEnds<'a>>,
    /// Where and why the grid cannot be read. The fault is reported only if this maze is asked for.
    pub fault: Option<(&'a str, ReadFault)>,
    /// A row after a blank line that may have begun another maze.
    pub row_after_blank: Option<&'a str>,
    /// A line of spaces above or below the walls that was taken for a row.
    pub edge_of_spaces: Option<&'a str>,
    pub shape: GridShape,
    pub fixed_legend: Option<&'static [(&'static str, Role)]>,
    /// Such a map has no marks.
    pub is_moving_ai: bool,
    pub is_code: bool,
    pub is_markdown: bool,
    pub has_row_labels: bool,
    pub size_may_be_in_text: bool,
    pub has_unread_numbers: bool,
    /// What a judge's input with this maze alone has before its header and after its last cell.
    pub around_judge_input: [String; 2],
    pub notes: Vec<Note>,
}

impl<'a> FoundGrid<'a> {
    pub fn new(rows: Vec<&'a str>, width: usize, split: Split) -> Self {
        Self { rows, width, split, around_judge_input: [String::new(), "\n".into()], ..Self::default() }
    }

    /// The text of a cell; for padding, the empty end of its row.
    pub fn cell(&self, pos: Pos) -> &'a str {
        let row = self.rows[pos.row as usize];
        self.split.cells(row).nth(pos.col as usize).unwrap_or(&row[row.len()..])
    }

    /// Rows and columns, which may be over the limits.
    pub fn sides(&self) -> [usize; 2] {
        [self.rows.len(), self.width]
    }

    /// The numbers of the header, the rows and the numbers of the ends, in the order of the text.
    pub fn used(&self) -> Vec<&'a str> {
        let header = self.header.iter().map(|&(_, text)| text);
        let ends = self.written_ends.iter().flat_map(WrittenEnds::texts);
        let mut used: Vec<&str> = header.chain(self.rows.iter().copied()).chain(ends).collect();
        used.sort_by_key(|text| text.as_ptr());
        used
    }

    pub fn cells(&self) -> usize {
        self.rows.len() * self.width
    }

    pub fn has_size(&self, size: Size) -> bool {
        Size::new(self.rows.len(), self.width) == Ok(size)
    }

    pub fn text(&self, source: SourceText<'a>) -> &'a str {
        source.covering(self.rows[0], self.rows[self.rows.len() - 1])
    }

    pub fn family(&self) -> LayoutFamily {
        match self.split {
            _ if self.is_moving_ai => LayoutFamily::MovingAi,
            _ if self.is_markdown => LayoutFamily::Markdown,
            _ if self.is_code => LayoutFamily::Array,
            Split::Packed | Split::Squeezed => LayoutFamily::Packed,
            Split::Pairs => LayoutFamily::TwoCharacters,
            Split::Spaced => LayoutFamily::Spaced,
            Split::Delimited(Delimiter::Tab) => LayoutFamily::TabSeparated,
            Split::Delimited(_) => LayoutFamily::Csv,
            Split::Thin(_) => LayoutFamily::ThinWalls,
        }
    }

    /// What to put between rows when the file does not show it.
    pub fn default_gap(&self, source: SourceText) -> String {
        let span = source.span(self.rows[0]);
        let open = source.text[..span.start].trim_end().chars().next_back().filter(|_| self.is_code);
        let close = open.and_then(|open| {
            [('[', ']'), ('{', '}'), ('(', ')'), ('"', '"'), ('\'', '\'')].into_iter().find(|pair| pair.0 == open)
        });
        close.map_or_else(|| source.newline().into(), |(open, close)| format!("{close},{}{open}", source.newline()))
    }

    pub fn is_even(&self) -> bool {
        let mut splitter = Splitter::new(self.split);
        self.padded || self.rows.iter().all(|row| splitter.codes(row).len() == self.width)
    }
}

/// The value that most of `values` have; the earliest on a tie.
pub fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut tallies = std::collections::BTreeMap::new();
    for (index, value) in values.enumerate() {
        tallies.entry(value).or_insert((0, std::cmp::Reverse(index))).0 += 1;
    }
    tallies.into_iter().max_by_key(|&(_, rank)| rank).map_or(0, |(value, _)| value)
}
