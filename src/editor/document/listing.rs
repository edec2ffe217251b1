//! The text of a maze's source as the reading dialog shows it, with the parts that were used.

use std::ops::Range;

use crate::format;

/// A longer text is cut to the lines around the maze.
const MAX_LINES: usize = 100_000;
const LINES_BEFORE: usize = 1000;
const MAX_COLUMNS: usize = 300;

#[derive(Debug, Default)]
pub struct Listing {
    pub lines: Vec<ListedLine>,
    /// The index of the line to bring into view: the one that is wrong, or where the maze begins.
    pub focus: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ListedLine {
    /// Counted from 1.
    pub number: usize,
    /// Each piece of the line, and whether it was used.
    pub pieces: Vec<(String, bool)>,
}

impl Listing {
    /// `used` holds the byte ranges of `text` that the maze was read from, in order.
    pub fn of(text: &str, used: &[Range<usize>], wrong_line: Option<usize>) -> Self {
        let first_used = || {
            let start = used.first()?.start;
            format::line_spans(text).position(|line| line.end >= start)
        };
        let focus = wrong_line.map(|number| number.saturating_sub(1)).or_else(first_used).unwrap_or(0);
        let first = focus.saturating_sub(LINES_BEFORE);
        let listed = |(line, number)| ListedLine { number, pieces: pieces(text, line, used) };
        let lines = format::line_spans(text).zip(1..).skip(first).take(MAX_LINES).map(listed).collect();
        Self { lines, focus: focus - first }
    }
}

fn pieces(text: &str, line: Range<usize>, used: &[Range<usize>]) -> Vec<(String, bool)> {
    let mut used = used[used.partition_point(|span| span.end <= line.start)..].iter().peekable();
    let mut pieces: Vec<(String, bool)> = Vec::new();
    for (offset, c) in text[line.clone()].char_indices().take(MAX_COLUMNS) {
        let at = line.start + offset;
        while used.next_if(|span| span.end <= at).is_some() {}
        let is_used = used.peek().is_some_and(|span| span.contains(&at));
        let shown = if c.is_control() && c != '\t' { ' ' } else { c };
        match pieces.last_mut() {
            Some((piece, was_used)) if *was_used == is_used => piece.push(shown),
            _ => pieces.push((shown.into(), is_used)),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{ReadOptions, read};
    use crate::progress::Progress;

    #[test]
    fn the_header_rows_and_ends_are_marked_however_far_down() {
        let text = "// é\r\n".repeat(5000) + "int m[2][2] = {{0, 1},\r\n  {0, 0}}; // done\r\ngoal = (1, 0)";
        let reading = read(text.as_bytes(), &ReadOptions::default(), &Progress::default()).unwrap().take_first();
        let listing = Listing::of(&text, &reading.used, None);
        let marked = |line: &ListedLine| -> String {
            line.pieces
                .iter()
                .map(|(piece, is_used)| if *is_used { format!("<{piece}>") } else { piece.clone() })
                .collect()
        };
        let lines: Vec<String> = listing.lines[listing.focus..].iter().map(marked).collect();
        assert_eq!(lines, ["int m[<2>][<2>] = {{<0, 1>},", "  {<0, 0>}}; // done", "goal = (<1>, <0>)"]);
        assert_eq!(listing.lines[listing.focus].number, 5001);
    }
}
