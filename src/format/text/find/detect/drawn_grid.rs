//! The grids that the lines of a drawing make: where they part, and how much of the white space is floor.

use super::too_small::is_too_small;
use crate::format::common::ends::is_mostly_wall;
use crate::format::common::{Split, is_blank};
use crate::format::text::conventions::BLOCKS;
use crate::format::text::find::{
    FoundGrid, GridCandidate, GridFraming, NumbersAbove, Paragraph, SymbolSet, TextLines, TextRow, paragraphs,
};
use crate::format::{Note, ReadFault};
use crate::maze::Size;

/// The rows of a drawing, which are on consecutive lines from line `first`.
#[derive(Clone, Copy)]
pub struct DrawnRows<'l, 'a, 'v> {
    pub lines: &'l TextLines<'a, 'v>,
    pub first: usize,
    pub rows: &'l [TextRow<'a>],
}

impl<'a> DrawnRows<'_, 'a, '_> {
    pub fn offers(self) -> Vec<GridCandidate<'a>> {
        let paragraphs = paragraphs::split(self.rows, self.lines.vocabulary.marks, |at| self.is_break_before(at));
        paragraphs.iter().filter_map(|paragraph| self.offer(paragraph, paragraphs.len())).collect()
    }

    /// Whether the row at `at` follows a blank line that is not a row of floor.
    fn is_break_before(self, at: usize) -> bool {
        let [above, below] = [&self.rows[at - 1], &self.rows[at]];
        let is_floor = |blank: &str| blank.chars().count() >= above.width.max(below.width);
        let is_closed = || {
            is_outer_wall(above)
                && is_outer_wall(below)
                && !(above.width == below.width && self.is_beside_solid_wall(at))
        };
        self.lines.blanks_before(self.first + at).any(|blank| !is_floor(blank) || is_closed())
    }

    /// Whether the rows from `at` to the next blank line, or back to the last, are all wall, and so no maze on their
    /// own.
    fn is_beside_solid_wall(self, at: usize) -> bool {
        let is_start = |at: usize| at == self.rows.len() || self.lines.blanks_before(self.first + at).next().is_some();
        let first_other_above = (0..at).rev().find(|&row| !is_outer_wall(&self.rows[row]) || row == 0 || is_start(row));
        let first_other_below = (at..self.rows.len()).find(|&row| !is_outer_wall(&self.rows[row]) || is_start(row + 1));
        [first_other_above, first_other_below].into_iter().flatten().any(|row| is_outer_wall(&self.rows[row]))
    }

    fn offer(self, paragraph: &Paragraph<'a>, paragraph_count: usize) -> Option<GridCandidate<'a>> {
        let lines = self.lines;
        let drawing =
            Self { lines, first: self.first + paragraph.rows.start, rows: &self.rows[paragraph.rows.clone()] };
        let above = NumbersAbove::of(lines, drawing.first);
        let as_stated = |size: Size| Some(drawing.grid(Some(size))).filter(|found| found.has_size(size));
        let mut found = above
            .headers()
            .find_map(|header| as_stated(header.size))
            .unwrap_or_else(|| drawing.grid_of_no_stated_size());
        found.row_after_blank = paragraph.doubtful_row;
        let mut symbols: SymbolSet = drawing.rows.iter().map(|row| row.symbols).collect();
        if !symbols.intersects(SymbolSet::SPACE) && found.rows.iter().any(|row| row.chars().count() < found.width) {
            symbols |= SymbolSet::SPACE;
        }
        if SymbolSet::ascii("|_").is_subset(symbols) {
            found.fault = Some((found.rows[0], ReadFault::UnderscoreWalls));
        }
        let mut candidate = GridCandidate::new(lines.source, found, GridFraming::Blanks, symbols);
        above.attach_header(&mut candidate, paragraph_count, lines);
        let own = drawing.first - above.line_count()..drawing.first + drawing.rows.len();
        (!is_too_small(&candidate, own, lines)).then_some(candidate)
    }

    /// Whoever writes a row of spaces, and all rows just as long, means the spaces at the sides too.
    fn grid_of_no_stated_size(self) -> FoundGrid<'a> {
        let found = self.grid(None);
        let Some(edge) = found.edge_of_spaces else { return found };
        let length = edge.chars().count();
        let is_written_out =
            (self.first..).zip(self.rows).all(|(at, row)| row.width + self.spaces_after(at, row) == length);
        match Size::new(found.rows.len(), length) {
            Ok(size) if is_written_out && found.split == Split::Packed => {
                FoundGrid { edge_of_spaces: Some(edge), ..self.grid(Some(size)) }
            }
            _ => found,
        }
    }

    /// A stated size says how much of the white space around the walls is floor.
    fn grid(self, stated: Option<Size>) -> FoundGrid<'a> {
        let widest = self.rows.iter().map(|row| row.width).max().unwrap_or(0);
        let indentation = self.rows.iter().map(indentation).min().unwrap_or(0);
        let stated_width = stated.map(|size| size.cols() as usize);
        let margin = stated_width.map_or(indentation, |width| widest.saturating_sub(width).min(indentation));
        let lengths: Vec<usize> =
            (self.first..).zip(self.rows).map(|(at, row)| row.width + self.spaces_after(at, row)).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let is_written_out = |&width: &usize| (widest..=longest).contains(&(width + margin));
        let width = stated_width.filter(is_written_out).unwrap_or(widest - margin);

        let mut rows = self.with_inner_floor(widest);
        let mut edge_of_spaces = None;
        let [above, below] = self.floor_at_the_edges(widest, longest);
        if stated.is_none_or(|size| size.rows() as usize > rows.len()) && above.len() + below.len() > 0 {
            edge_of_spaces = above.first().or(below.first()).copied().filter(|_| stated.is_none());
            rows = [above, rows, below].concat();
        }
        for row in &mut rows {
            let start = row.char_indices().nth(margin).map_or(row.len(), |(at, _)| at);
            *row = row[start..].trim_end_matches(is_blank);
        }
        let is_paired = stated_width != Some(width) && is_paired(&rows);
        let (width, split) = if is_paired { (width.div_ceil(2), Split::Pairs) } else { (width, Split::Packed) };
        let mut found = FoundGrid { padded: true, edge_of_spaces, ..FoundGrid::new(rows, width, split) };
        let has_spaces_after = lengths.iter().all(|&length| length > widest);
        let may_go_on_left =
            margin > 0 && self.is_open(|row| row.cells.chars().nth(margin).is_some_and(|c| !is_blank(c)));
        let may_go_on_right = has_spaces_after && self.is_open(|row| row.width == widest);
        if stated.is_none() && (may_go_on_left || may_go_on_right) {
            found.notes.push(Note::LeftOutSpaces);
        }
        found
    }

    /// Whether too few rows have a wall on one side for it to be an outer wall.
    fn is_open(self, has_wall: impl Fn(&TextRow) -> bool) -> bool {
        !is_mostly_wall(self.rows.iter().filter(|row| has_wall(row)).count(), self.rows.len())
    }

    fn spaces_after(self, at: usize, row: &TextRow) -> usize {
        let line = self.lines[at].text;
        self.lines.source.between(row.cells, &line[line.len()..]).chars().take_while(|&c| is_blank(c)).count()
    }

    /// A line of nothing but enough spaces is a row of floor.
    fn with_inner_floor(self, widest: usize) -> Vec<&'a str> {
        let mut rows = vec![self.rows[0].cells];
        for (at, row) in (self.first..).zip(self.rows).skip(1) {
            rows.extend(self.lines.blanks_before(at).filter(|blank| blank.chars().count() >= widest));
            rows.push(row.cells);
        }
        rows
    }

    /// The rows of floor above and below the drawing, if it is open on that side. There, a line must be just as wide.
    fn floor_at_the_edges(self, widest: usize, longest: usize) -> [Vec<&'a str>; 2] {
        let is_floor = |blank: &&str| (widest..=longest.max(widest + 1)).contains(&blank.chars().count());
        let mut above: Vec<&str> = self.lines.blanks_before(self.first).collect();
        let others = above.iter().rposition(|blank| !is_floor(blank)).map_or(0, |last| last + 1);
        above.drain(..others);
        let below = self.lines.blanks_before(self.first + self.rows.len()).take_while(is_floor).collect();
        let margin = self.rows.iter().map(indentation).min();
        let is_closed = |row: &TextRow| is_outer_wall(row) && row.width == widest && Some(indentation(row)) == margin;
        let edges = [(above, &self.rows[0]), (below, &self.rows[self.rows.len() - 1])];
        edges.map(|(floor, edge)| if is_closed(edge) { Vec::new() } else { floor })
    }
}

fn indentation(row: &TextRow) -> usize {
    row.cells.chars().take_while(|&c| is_blank(c)).count()
}

/// Whether the row is nothing but wall, and long enough to close a side.
fn is_outer_wall(row: &TextRow) -> bool {
    let drawn = row.cells.trim_start();
    (row.symbols - SymbolSet::SPACE).len() == 1 && !drawn.contains(is_blank) && drawn.chars().nth(2).is_some()
}

/// Whether cells are two characters wide: blocks come in aligned pairs, or every second character is a space.
fn is_paired(rows: &[&str]) -> bool {
    /// A shorter row of wall, or fewer walls in all, may be spaced so by chance.
    const MIN_PATTERN_BYTES: usize = 5;
    const MIN_PATTERN_WALLS: usize = 12;
    let pairs = || rows.iter().flat_map(|row| Split::Pairs.cells(row));
    let is_doubled = |pair: &str| pair.matches(BLOCKS).count() != 1;
    let is_spaced = |pair: &str| pair.chars().nth(1).is_none_or(is_blank);
    let is_all_wall =
        |row: &&str| row.len() >= MIN_PATTERN_BYTES && Split::Pairs.cells(row).all(|pair| !pair.starts_with(is_blank));
    let has_many_walls = || pairs().filter(|pair| !pair.starts_with(is_blank)).count() >= MIN_PATTERN_WALLS;
    let has_blocks = || rows.iter().any(|row| !row.is_ascii() && row.contains(BLOCKS));
    if has_blocks() && pairs().all(is_doubled) {
        return true;
    }
    pairs().all(is_spaced) && (rows.iter().any(is_all_wall) || has_many_walls())
}
