//! A table under a line of labels: numbered columns as pandas writes them, lettered ones, or Markdown's header.

use crate::format::Note;
use crate::format::common::{Delimiter, Split, is_blank};
use crate::format::text::find::{
    Candidates, Columns, FoundGrid, GridCandidate, GridFraming, NumbersAbove, SymbolSet, TERRAIN_SYMBOLS, TextLines,
    TextRow, Vocabulary, check_count, commonest, inside_bars, is_gap, labels,
};

const BARS: Split = Split::Delimited(Delimiter::Bar);

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let (mut candidates, mut done_to) = (Vec::new(), 0);
    for at in 0..lines.len() {
        let is_new = lines.source.span(lines[at].text).start >= done_to;
        let Some(head) = is_new.then(|| TableHead::at(lines, at)).flatten() else { continue };
        let body = head.body(lines);
        done_to = body.last().map_or(0, |row| lines.source.span(row.cells).end);
        if let Some(mut candidate) = head.offer(lines, &body) {
            NumbersAbove::of(lines, at).attach_header(&mut candidate, 1, lines);
            candidates.push(candidate);
            check_count(candidates.len())?;
        }
    }
    Ok(candidates)
}

struct TableHead<'a> {
    line: &'a str,
    /// The last line before the body: this one, or Markdown's rule.
    last_line: &'a str,
    split: Split,
    columns: Option<Columns>,
    /// A Markdown table must have a header, so people put the first row there.
    is_row: bool,
}

impl<'a> TableHead<'a> {
    fn at(lines: &TextLines<'a, '_>, at: usize) -> Option<Self> {
        match lines.get(at + 1) {
            Some(rule) if is_markdown_rule(rule.text, lines[at].text) => {
                Self::of_markdown(lines[at].text, rule.text, lines.vocabulary)
            }
            _ => Self::of_labels(lines, at),
        }
    }

    fn of_markdown(line: &'a str, rule: &'a str, vocabulary: &Vocabulary) -> Option<Self> {
        let is_plain = |columns: &Columns| !columns.could_be_cells || columns.offset > 0 || columns.count > 2;
        let columns = labels::columns(inside_bars(line), BARS).filter(is_plain);
        let (row, are_cells) = TextRow::checked(inside_bars(line), BARS, vocabulary);
        let is_known = row.symbols.intersects(vocabulary.familiar() | vocabulary.marks);
        let is_row = columns.is_none() && are_cells && is_known;
        let has_bars = row.width > 1 || line.contains('|');
        has_bars.then_some(Self { line, last_line: rule, split: BARS, columns, is_row })
    }

    fn of_labels(lines: &TextLines<'a, '_>, at: usize) -> Option<Self> {
        let line = lines[at].text;
        let split = labels::split_of_labels(line)?;
        let mut columns = labels::columns(line, split)?;
        if split == Split::Spaced {
            let cells_below = lines.get(at + 1).map_or(0, |next| split.cells(next.text).count());
            columns.offset = cells_below.checked_sub(columns.count).filter(|&offset| offset <= 1)?;
        }
        // `0 1 2 3` is also a row with both marks, and `0 1` a row with none.
        let is_under_rows = at > 0 && lines.maze_row(at - 1).is_some_and(|above| above.width == columns.count);
        let is_pushed_aside = columns.offset > 0 && (split != Split::Spaced || line.starts_with(is_blank));
        let min_columns = match (columns.could_be_cells, is_pushed_aside) {
            (false, true) => 2,
            (false, false) | (true, true) => 3,
            (true, false) => 4,
        };
        let could_be_costs = lines.vocabulary.has_costs() && !is_pushed_aside && !line.contains(char::is_alphabetic);
        let is_plain = columns.count >= min_columns && !could_be_costs && !(columns.could_be_cells && is_under_rows);
        is_plain.then_some(Self { line, last_line: line, split, columns: Some(columns), is_row: false })
    }

    /// The rows without their labels.
    fn body(&self, lines: &TextLines<'a, '_>) -> Vec<TextRow<'a>> {
        let source = lines.source;
        let rest = &source.text[source.span(self.last_line).end..];
        let below = source.lines_of(rest).skip(1).take_while(|line| self.split != BARS || line.contains('|'));
        let below = below.filter(|line| !line.is_empty());
        let mut texts =
            self.is_row.then_some(self.line).into_iter().chain(below).map(|text| self.cells_of(text)).peekable();
        let offset =
            self.columns.as_ref().map_or_else(|| self.unlabelled_offset(texts.peek()), |columns| columns.offset);
        let label = |text: &'a str| labels::index(self.split.cells(text).nth(offset.checked_sub(1)?)?);
        let first_label = texts.peek().and_then(|text| label(text));
        let row = |(index, text): (usize, &'a str)| {
            let cells = self.without_labels(lines, text, offset)?;
            let (row, are_cells) = TextRow::checked(cells, self.split, lines.vocabulary);
            let is_as_wide = self.columns.as_ref().is_none_or(|columns| row.width == columns.count);
            let belongs = match first_label {
                Some(first) => label(text) == first.checked_add(index),
                None => self.split == BARS || are_cells && is_as_wide,
            };
            belongs.then_some(row)
        };
        texts.enumerate().map_while(row).collect()
    }

    fn cells_of(&self, line: &'a str) -> &'a str {
        if self.split == BARS { inside_bars(line) } else { line }
    }

    /// Under a header of words or blanks, a first cell such as `Row 1` is a label. A bare number may be a cell.
    fn unlabelled_offset(&self, first_row: Option<&&str>) -> usize {
        let is_label = |cell: &str| {
            cell.contains(char::is_alphabetic) && cell.contains(char::is_numeric) && labels::index(cell).is_some()
        };
        let first_cell = first_row.and_then(|row| self.split.cells(row).next());
        usize::from(first_cell.is_some_and(is_label))
    }

    /// The row without its labels, and without the empty cells that pad the row beyond the labelled columns.
    fn without_labels(&self, lines: &TextLines<'a, '_>, text: &'a str, offset: usize) -> Option<&'a str> {
        let Some(first) = self.split.cells(text).nth(offset) else {
            return (self.split != Split::Spaced).then_some(&text[text.len()..]);
        };
        let count = self.columns.as_ref().map(|columns| columns.count);
        let last = count.and_then(|count| self.split.cells(text).nth(offset + count - 1));
        let last = last.filter(|last| lines.source.between(last, &text[text.len()..]).chars().all(is_gap));
        Some(lines.source.covering(first, last.unwrap_or(text)))
    }

    fn offer(&self, lines: &TextLines<'a, '_>, body: &[TextRow<'a>]) -> Option<GridCandidate<'a>> {
        let vocabulary = lines.vocabulary;
        let symbols: SymbolSet = body.iter().map(|row| row.symbols).collect();
        let has_words = |row: &&TextRow| {
            row.symbols.intersects(SymbolSet::SHARED) && !TextRow::checked(row.cells, self.split, vocabulary).1
        };
        let is_mostly_cells = body.iter().filter(has_words).count() * 2 < body.len();
        if !is_mostly_cells || !vocabulary.may_be_maze(symbols) {
            return None;
        }
        let terrain = vocabulary.terrain(symbols);
        let lacks_floor = !terrain.intersects(vocabulary.floors) && terrain.len() < TERRAIN_SYMBOLS;
        let padded = lacks_floor && symbols.intersects(SymbolSet::EMPTY_CELL);
        let width =
            self.columns.as_ref().map_or_else(|| commonest(body.iter().map(|row| row.width)), |columns| columns.count);
        let mut found =
            FoundGrid { padded, ..FoundGrid::new(body.iter().map(|row| row.cells).collect(), width, self.split) };
        found.is_markdown = self.split == BARS;
        found.has_row_labels = self.columns.as_ref().is_some_and(|columns| columns.offset > 0);
        if self.columns.is_some() {
            found.notes.push(Note::LeftOutLabels);
        } else if !self.is_row {
            found.notes.push(Note::LeftOutTableHeader);
        }
        let span = lines.source.covering(self.line, found.text(lines.source));
        Some(GridCandidate { span, ..GridCandidate::new(lines.source, found, GridFraming::Labels, symbols) })
    }
}

/// Whether the line is like `|---|:-:|`. A cell of one dash is floor, unless the header is empty or has labels.
fn is_markdown_rule(line: &str, header: &str) -> bool {
    let is_plain_header = || {
        header.chars().all(|c| c == '|' || c == ' ')
            || labels::columns(inside_bars(header), BARS).is_some_and(|columns| !columns.could_be_cells)
    };
    let is_dashes = |cell: &str| cell.contains('-') && cell.trim_matches(':').bytes().all(|byte| byte == b'-');
    let starts_so = line.trim_start_matches(['|', ' ', ':']).starts_with('-');
    let cells = || BARS.cells(inside_bars(line));
    let is_rule = starts_so && line.contains('|') && cells().all(is_dashes);
    is_rule && (cells().all(|cell| cell.len() > 1) || is_plain_header())
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn labels_of_columns_and_rows_are_left_out() {
        assert_eq!(in_lines(detect, ",0,1,2\n0,0,1,0\n1,0,0,0\n"), ["0,1,0/0,0,0"]);
        assert_eq!(in_lines(detect, "   1 2 3\n1  . # .\n2  . . .\nThe end\n"), [". # ./. . ."]);
        assert_eq!(in_lines(detect, "Row,A,B,C,,\n1,,#,,,\n2,,,,,\n"), [",#,/,,"]);
        assert_eq!(in_lines(detect, "\"V1\",\"V2\",\"V3\"\n0,1,0\n0,0,0\n"), ["0,1,0/0,0,0"]);
    }

    #[test]
    fn a_markdown_header_is_labels_or_the_first_row() {
        assert_eq!(in_lines(detect, "| | A | B |\n|---|---|---|\n| 1 | S | # |\n| 2 | . | G |\n"), ["S | #/. | G"]);
        assert_eq!(in_lines(detect, "| | |\n|-|-|\n|**S**|#|\n| |G|\n"), ["**S**|#/ |G"]);
        assert_eq!(in_lines(detect, "|0|1|\n|:-:|:-:|\n|0|0|\n"), ["0|1/0|0"]);
        assert_eq!(in_lines(detect, "| | |\n|--|--|\n|0|1|\n|0|0|\n\n|1|1|\n"), ["0|1/0|0"]);
    }

    #[test]
    fn cells_and_words_are_not_taken_for_such_a_table() {
        for text in ["0 1\n0 0 0\n", "0,0,0,0\n0,1,2,3\n0,0,0,0\n", "| name | use |\n|---|---|\n| one | first |\n"] {
            assert_eq!(in_lines(detect, text), NOTHING, "{text}");
        }
    }
}
