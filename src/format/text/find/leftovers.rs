//! What became of every line. A line that is neither a row nor a header is skipped, with a note if it could be part of
//! a maze.
//!
//! This step looks only at what the ranking left out, so no mistake of a detector can drop a row in silence.

use std::ops::Range;

use super::candidate::{GridCandidate, GridFraming};
use super::numbers::{NumberToken, numbers};
use super::rank::Ranked;
use super::row_matcher::RowMatcher;
use super::vocabulary::Vocabulary;
use crate::excerpt::excerpt;
use crate::format::Note;
use crate::format::common::{SourceText, is_blank};
use crate::format::text::headings::{self, Announcement};

/// Other grids beyond this many are listed with the other lines.
const MAX_GRIDS_NOTED: usize = 3;
/// A line of only these words ends a judge's input.
const CLOSING_WORDS: [&str; 3] = ["0", "-1", "END"];
/// Every maze gets a copy of the closing lines, so they must be short.
const MAX_TERMINATOR_BYTES: usize = 200;

#[derive(Default)]
pub struct Leftovers {
    pub notes: Vec<Note>,
    /// A line before the mazes says how many they are.
    pub has_count: bool,
    /// The lines after them that end a judge's input, such as `0 0`, with their line ends.
    pub terminator: String,
    /// There are lines of numbers that a program would read, and that have no known meaning.
    pub has_unread_numbers: bool,
    /// Something that was passed over may be relying on the size.
    pub has_doubts: bool,
}

pub fn find_leftovers<'a>(source: SourceText<'a>, ranked: &Ranked<'a>, vocabulary: &Vocabulary) -> Leftovers {
    let mut scan = LeftoverScan { source, ranked, leftovers: Leftovers::default(), doubts: Vec::new() };
    let matcher = RowMatcher::of(&ranked.mazes, vocabulary);
    let around = source.without(ranked.mazes.iter().map(|maze| maze.span));
    for (index, text) in around.iter().enumerate() {
        scan.scan_lines(text, &matcher);
        for inside in ranked.mazes.get(index).into_iter().flat_map(|maze| unused_within(source, maze)) {
            scan.scan_lines(inside, &matcher);
        }
    }
    scan.doubt_other_grids();
    scan.finish()
}

/// What stands between a maze's header, rows and ends, such as comments. Labels have a note of their own.
fn unused_within<'a>(source: SourceText<'a>, maze: &GridCandidate<'a>) -> Vec<&'a str> {
    if maze.frame == GridFraming::Labels {
        return Vec::new();
    }
    maze.found.used().windows(2).map(|pair| source.between(pair[0], pair[1])).collect()
}

struct LeftoverScan<'a, 'r> {
    source: SourceText<'a>,
    ranked: &'r Ranked<'a>,
    leftovers: Leftovers,
    /// Pieces of the text that could be part of a maze.
    doubts: Vec<&'a str>,
}

impl<'a> LeftoverScan<'a, '_> {
    /// The first and the last line of `text` may be what is left of a line with a row on it.
    fn scan_lines(&mut self, text: &'a str, matcher: &RowMatcher) {
        let has_content = |text: &str| text.contains(|c: char| !c.is_whitespace() && !"[](){},;\"'".contains(c));
        if !has_content(text) {
            return;
        }
        let mut lines = self.source.lines_of(text).enumerate().peekable();
        let mut is_output = false;
        while let Some((index, line)) = lines.next() {
            let is_beside_maze = index <= 1 || lines.peek().is_none();
            is_output = headings::of_heading(line).map_or(is_output, |heading| heading == Announcement::Answer);
            if !has_content(line) || self.is_count(line) {
                continue;
            }
            let is_numbers = is_only_numbers(line);
            if !is_output {
                self.note_input(line);
            }
            // Under its heading, a path such as `(0, 0)` is known for what it is.
            let is_known_answer = is_output && line.trim_start().starts_with('(');
            if is_numbers && !is_known_answer || matcher.could_be_row(line, is_beside_maze) {
                self.doubts.push(line);
            }
        }
    }

    fn is_before_mazes(&self, piece: &str) -> bool {
        self.source.span(piece).start < self.source.span(self.ranked.mazes[0].span).start
    }

    fn is_count(&mut self, line: &str) -> bool {
        let mazes = &self.ranked.mazes;
        let is_count =
            !self.leftovers.has_count && self.is_before_mazes(line) && line.trim().parse() == Ok(mazes.len());
        self.leftovers.has_count |= is_count;
        is_count
    }

    /// Notes a line that a program may read.
    fn note_input(&mut self, line: &str) {
        let words = || line.split(|c| is_blank(c) || ",，;".contains(c)).filter(|word| !word.is_empty());
        let last = &self.ranked.mazes[self.ranked.mazes.len() - 1];
        let is_after_mazes = self.source.span(line).start >= self.source.span(last.span).end;
        let has_room = self.leftovers.terminator.len() + line.len() <= MAX_TERMINATOR_BYTES;
        if is_after_mazes && has_room && words().all(|word| CLOSING_WORDS.contains(&word)) {
            self.leftovers.terminator.extend([line, "\n"]);
        } else if let Some(count) =
            numbers(line).map(|numbers| numbers.len()).or_else(|| words().all(is_number).then(|| words().count()))
        {
            // One number after a grid is its answer.
            self.leftovers.has_unread_numbers |= count > 1 || self.is_before_mazes(line);
        }
    }

    /// Doubts every row of a candidate that lost, unless the row is part of one that won.
    fn doubt_other_grids(&mut self) {
        let Ranked { mazes, asides, rivals } = self.ranked;
        let won = self.spans(mazes.iter());
        // `= {{0}}` only clears an array.
        let is_something =
            |grid: &&GridCandidate| grid.found.cells() > 1 || grid.found.fault.is_some() && grid.found.rows != ["0"];
        let losers = asides.iter().map(|(grid, _)| grid).chain(rivals).filter(is_something);
        let rows = losers.flat_map(|grid| &grid.found.rows).filter(|row| !self.is_in(&won, row));
        self.doubts.extend(rows.collect::<Vec<_>>());
    }

    fn spans<'c>(&self, grids: impl Iterator<Item = &'c GridCandidate<'c>>) -> Vec<Range<usize>> {
        grids.map(|grid| self.source.span(grid.span)).collect()
    }

    /// Whether `piece` overlaps one of `spans`, which are in order.
    fn is_in(&self, spans: &[Range<usize>], piece: &str) -> bool {
        let piece = self.source.span(piece);
        spans.get(spans.partition_point(|span| span.end < piece.start)).is_some_and(|span| span.start <= piece.end)
    }

    fn finish(mut self) -> Leftovers {
        self.leftovers.has_doubts = !self.doubts.is_empty();
        let noted = self.note_other_grids();
        self.note_blank_lines();
        self.note_skipped_lines(&noted);
        self.leftovers
    }

    /// Returns the spans of the grids that got a note.
    fn note_other_grids(&mut self) -> Vec<Range<usize>> {
        let won = self.spans(self.ranked.mazes.iter());
        let is_grid = |grid: &GridCandidate| grid.found.rows.len() > 1 && grid.found.width > 1;
        let is_other = |(grid, _): &&(GridCandidate, _)| is_grid(grid) && !self.is_in(&won, grid.found.rows[0]);
        let grids: Vec<_> = self.ranked.asides.iter().filter(is_other).take(MAX_GRIDS_NOTED).collect();
        let first_lines = self.source.line_numbers(grids.iter().map(|(grid, _)| grid.span));
        for ((grid, reason), line) in grids.iter().zip(first_lines) {
            self.leftovers.notes.push(Note::OtherGrid { line, sides: grid.found.sides(), reason: *reason });
        }
        self.spans(grids.iter().map(|(grid, _)| grid))
    }

    fn note_blank_lines(&mut self) {
        let grids = || self.ranked.mazes.iter().map(|maze| &maze.found);
        let line_of = |piece| self.source.place(piece).line;
        let joined = grids().find_map(|found| found.row_after_blank).map(line_of);
        self.leftovers.notes.extend(joined.map(|line| Note::JoinedOverBlankLine { line }));
        let spaces = grids().find_map(|found| found.edge_of_spaces).map(line_of);
        self.leftovers.notes.extend(spaces.map(|line| Note::EdgeOfSpaces { line }));
    }

    /// Adds one note for all the doubtful lines that are not in the `noted` parts of the text.
    fn note_skipped_lines(&mut self, noted: &[Range<usize>]) {
        let mut doubts = std::mem::take(&mut self.doubts);
        doubts.retain(|piece| !self.is_in(noted, piece));
        doubts.sort_by_key(|piece| self.source.span(piece).start);
        let mut lines: Vec<Range<usize>> = Vec::new();
        for line in self.source.line_numbers(doubts.iter().copied()) {
            match lines.last_mut() {
                Some(last) if line <= last.end => last.end = line + 1,
                _ => lines.push(line..line + 1),
            }
        }
        let first = doubts.first().map(|first| excerpt(&first.trim().replace('\t', " ")));
        self.leftovers.notes.extend(first.map(|excerpt| Note::SkippedLines { lines, excerpt }));
    }
}

/// Whether the line is like `17 250`, `-1` or `[0, 3]`.
fn is_only_numbers(line: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",，;.-+[](){}".contains(c);
    numbers(line).is_some() || line.contains(|c: char| c.is_ascii_digit()) && line.chars().all(is_part)
}

/// Whether the word is like `17`, `-2` or `0.5`. `0110` is a row.
fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    NumberToken::of(whole).is_some() && fraction.parse::<u64>().is_ok()
}
