//! The lines of numbers that judges put before a grid.

use super::candidate::GridCandidate;
use super::lines::TextLines;
use super::numbers::{NumberToken, NumberTokens};
use crate::format::model::header::HeaderField::{Col, ColFromZero, Cols, Row, RowFromZero, Rows, Side};
use crate::format::text::headings::{self, Announcement};
use crate::format::{HeaderField, Note, ReadFault};
use crate::maze::End::{self, Goal, Start};
use crate::maze::{Pos, Size};

/// The fields of each line.
type HeaderPattern = &'static [&'static [HeaderField]];

/// The patterns are tried in order, and the first that fits the rows below is taken.
const SIZES: [HeaderPattern; 4] = [&[&[Rows, Cols]], &[&[Cols, Rows]], &[&[Side]], &[&[Rows], &[Cols]]];
const ENDS: [HeaderPattern; 3] =
    [&[&[Row(Start), Col(Start)], &[Row(Goal), Col(Goal)]], &[&[Row(Start), Col(Start), Row(Goal), Col(Goal)]], &[]];
pub const MAX_HEADER_LINES: usize = 4;

/// One way to take some lines of numbers as a header.
pub struct SizeHeader<'a> {
    pub lines: usize,
    pub fields: Vec<(HeaderField, &'a str)>,
    pub size: Size,
    pub ends: Option<[Pos; 2]>,
}

impl<'a> SizeHeader<'a> {
    /// Every header that could start at line `at`, the likeliest first.
    pub fn all_at(lines: &TextLines<'a, '_>, at: usize) -> Vec<Self> {
        let mut all = Self::all_of(&(at..at + MAX_HEADER_LINES).map_while(|at| lines.numbers(at)).collect::<Vec<_>>());
        // Any line of numbers may be a row of costs, if the grid is as wide.
        let may_be_row = |header: &Self| {
            let last = lines.numbers(at + header.lines - 1);
            header.ends.is_some()
                && header.lines > 1
                && last.is_some_and(|last| last.len() == header.size.cols() as usize)
        };
        all.retain(|header| !(lines.vocabulary.has_costs() && may_be_row(header)));
        all
    }

    pub fn all_of(lines: &[NumberTokens<'a>]) -> Vec<Self> {
        let patterns = ENDS.into_iter().flat_map(|ends| SIZES.map(|size| (size, ends)));
        patterns.filter_map(|(size, ends)| Self::of(size, ends, lines)).collect()
    }

    fn of(size: HeaderPattern, ends: HeaderPattern, lines: &[NumberTokens<'a>]) -> Option<Self> {
        let pattern = || size.iter().chain(ends);
        let is_one_line = matches!((size, ends), ([[_, _]], [both]) if lines.first()?.len() == 2 + both.len());
        let lines = lines.get(..if is_one_line { 1 } else { pattern().count() })?;
        if !is_one_line && pattern().zip(lines).any(|(fields, numbers)| fields.len() != numbers.len()) {
            return None;
        }
        // Whoever writes the width first writes x before y.
        let in_order = |&field: &HeaderField| match (size[0][0], field) {
            (Cols, Row(end)) => Col(end),
            (Cols, Col(end)) => Row(end),
            _ => field,
        };
        let values: Vec<(HeaderField, NumberToken)> =
            pattern().flat_map(|line| line.iter().map(in_order)).zip(lines.concat()).collect();
        let value = |wanted| values.iter().find(|(field, _)| *field == wanted).map(|(_, number)| number.value);
        let size = Size::new(value(Rows).or(value(Side))?, value(Cols).or(value(Side))?).ok()?;
        let from_zero = values.iter().any(|(_, number)| number.value == 0);
        // A line with a 0 in it may be a row, if the grid is as wide.
        if from_zero && !is_one_line && ends.iter().any(|line| line.len() == size.cols() as usize) {
            return None;
        }
        let coordinate = |field| u32::try_from(value(field)?.checked_sub(usize::from(!from_zero))?).ok();
        let end =
            |end: End| Some(Pos::new(coordinate(Row(end))?, coordinate(Col(end))?)).filter(|&pos| size.contains(pos));
        let ends = if ends.is_empty() { None } else { Some([end(Start)?, end(Goal)?]) };
        let counted = |field| if from_zero { HeaderField::counted_from_zero(field) } else { field };
        let fields = values.iter().map(|&(field, number)| (counted(field), number.text)).collect();
        Some(Self { lines: lines.len(), fields, size, ends })
    }

    pub fn attach_to(self, candidate: &mut GridCandidate<'a>, lines: &TextLines<'a, '_>) {
        let found = &mut candidate.found;
        if self.ends.is_some() && self.fields[0].0 == Cols {
            found.notes.push(Note::HeaderHasColumnsFirst);
        }
        if self.fields.iter().any(|(field, _)| matches!(field, RowFromZero(_) | ColFromZero(_))) {
            found.notes.push(Note::HeaderCountsFromZero);
        }
        found.notes.retain(|note| *note != Note::EmptyEdgeIsFloor);
        candidate.span = lines.source.covering(self.fields[0].1, candidate.span);
        (found.header, found.ends) = (self.fields, self.ends);
    }
}

/// The lines of numbers just above a grid that was found without their help.
pub struct NumbersAbove<'a> {
    lines: Vec<NumberTokens<'a>>,
    /// The numbers stand under an output heading, so they need not be about this grid.
    are_answer: bool,
}

impl<'a> NumbersAbove<'a> {
    pub fn of(lines: &TextLines<'a, '_>, first_row: usize) -> Self {
        let is_row_of_other_maze =
            |at| lines.row(at).is_some_and(|row| row.width > 2 && row.symbols.is_subset(lines.vocabulary.familiar()));
        let nearest_first =
            (0..first_row).rev().map_while(|at| lines.numbers(at).filter(|_| !is_row_of_other_maze(at)));
        // One more line is taken, for a count of cases.
        let mut numbers: Vec<_> = nearest_first.take(MAX_HEADER_LINES + 1).collect();
        numbers.reverse();
        let heading =
            lines.get((first_row - numbers.len()).wrapping_sub(1)).and_then(|line| headings::of_heading(line.text));
        Self { lines: numbers, are_answer: heading == Some(Announcement::Answer) }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Yields the headers that reach down to the grid, longest first, and then any size among other numbers, nearest
    /// first.
    pub fn headers(&self) -> impl Iterator<Item = SizeHeader<'a>> {
        let whole = |from: usize| {
            let lines = &self.lines[from..];
            SizeHeader::all_of(lines).into_iter().filter(|header| header.lines == lines.len())
        };
        let alone = self.lines.chunks(1).rev().skip(1).flat_map(SizeHeader::all_of);
        (0..self.lines.len()).flat_map(whole).chain(alone)
    }

    /// Gives `candidate`, the first of `mazes` that stand together, the header that fits it.
    pub fn attach_header(&self, candidate: &mut GridCandidate<'a>, mazes: usize, lines: &TextLines<'a, '_>) {
        if let Some(header) = self.headers().find(|header| candidate.found.has_size(header.size)) {
            return header.attach_to(candidate, lines);
        }
        // A size on its own must be right.
        let [rows, cols] = match &self.lines.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
            _ if self.are_answer => return,
            [[cases]] if cases.value == mazes => return,
            [[side]] => [side, side],
            [[rows, cols]] | [[_], [rows, cols]] => [rows, cols],
            _ => return,
        };
        let found = &mut candidate.found;
        if rows.value > 0 && cols.value > 0 && found.is_even() {
            let fault = ReadFault::HeaderContradicted { stated: [rows.value, cols.value], found: found.sides() };
            found.fault = Some((rows.text, fault));
        }
    }
}
