//! A file's text, its lines, and where a piece of it stands.

use std::ops::Range;

use super::scan::{is_among, position};
use crate::format::{ReadError, ReadFault, TextPosition, UNDECODABLE, has_undecodable};

const RARE_LINE_ENDS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A decoded text. Every `&str` that is given to its methods must be a slice of that text.
#[derive(Clone, Copy)]
pub struct SourceText<'a> {
    pub text: &'a str,
    has_rare_line_ends: bool,
    pub has_undecodable: bool,
}

impl<'a> SourceText<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        // DOS programs end a file with Ctrl+Z.
        let text = text.trim_end_matches('\u{1a}');
        let is_rare = |byte: u8| (byte >= 0x80) | is_among(byte, [0x0b, 0x0c]);
        let from_first_rare = &text[position(text.as_bytes(), is_rare).unwrap_or(text.len())..];
        let has_rare_line_ends = RARE_LINE_ENDS.iter().any(|&end| from_first_rare.contains(end));
        let source = Self { text, has_rare_line_ends, has_undecodable: has_undecodable(from_first_rare) };
        if source.text.trim_start().is_empty() { Err(ReadFault::Empty.into()) } else { Ok(source) }
    }

    pub fn lines(self) -> impl Iterator<Item = &'a str> {
        self.lines_of(self.text)
    }

    pub fn lines_of(self, mut rest: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            let end = if self.has_rare_line_ends {
                rest.find(|c| c == '\n' || c == '\r' || RARE_LINE_ENDS.contains(&c))
            } else {
                memchr::memchr2(b'\n', b'\r', rest.as_bytes())
            };
            let (line, after) = (!rest.is_empty()).then(|| rest.split_at(end.unwrap_or(rest.len())))?;
            rest = after.strip_prefix("\r\n").unwrap_or_else(|| &after[after.ceil_char_boundary(1)..]);
            Some(line)
        })
    }

    /// The line end that the text uses.
    pub fn newline(self) -> &'a str {
        let after = &self.text[self.lines().next().map_or(0, str::len)..];
        match after.ceil_char_boundary(1) {
            0 => "\n",
            _ if after.starts_with("\r\n") => "\r\n",
            length => &after[..length],
        }
    }

    /// The first character of `piece` that stands for bytes that could not be decoded.
    pub fn undecodable_in(self, piece: &'a str) -> Option<&'a str> {
        self.has_undecodable.then(|| piece.matches(UNDECODABLE).next()).flatten()
    }

    pub fn span(self, piece: &str) -> Range<usize> {
        let start = piece.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + piece.len()
    }

    pub fn between(self, first: &str, second: &str) -> &'a str {
        &self.text[self.span(first).end..self.span(second).start]
    }

    pub fn covering(self, first: &str, last: &str) -> &'a str {
        &self.text[self.span(first).start..self.span(last).end]
    }

    /// The shortest slice that has both pieces.
    pub fn hull(self, one: &str, other: &str) -> &'a str {
        let (one, other) = (self.span(one), self.span(other));
        &self.text[one.start.min(other.start)..one.end.max(other.end)]
    }

    /// What stands before, between and after `pieces`, which are in order.
    pub fn without<'p>(self, pieces: impl Iterator<Item = &'p str>) -> Vec<&'a str> {
        let (mut rest, mut at) = (Vec::new(), 0);
        for span in pieces.map(|piece| self.span(piece)) {
            rest.push(&self.text[at..span.start.max(at)]);
            at = span.end.max(at);
        }
        rest.push(&self.text[at..]);
        rest
    }

    /// The line, counted from 1, on which each of `pieces` starts. They are in order, so one pass finds them all.
    pub fn line_numbers<'p>(self, pieces: impl Iterator<Item = &'p str>) -> Vec<usize> {
        let mut starts = self.lines().map(|line| self.span(line).start).peekable();
        let mut number = 0;
        let line_of = |piece| {
            let offset = self.span(piece).start;
            number += std::iter::from_fn(|| starts.next_if(|&start| start <= offset)).count();
            number
        };
        pieces.map(line_of).collect()
    }

    pub fn place(self, piece: &str) -> TextPosition {
        let offset = self.span(piece).start;
        let starts = self.lines().map(|line| self.span(line).start).take_while(|&start| start <= offset);
        let (index, start) = starts.enumerate().last().unwrap_or_default();
        TextPosition { line: index + 1, column: self.text[start..offset].chars().count() + 1 }
    }

    pub fn error(self, piece: &str, fault: ReadFault) -> ReadError {
        ReadError { place: Some(self.place(piece)), ..fault.into() }
    }
}

/// The bytes of each line of a text, as the reader counts its lines.
pub fn line_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    SourceText::new(text).into_iter().flat_map(|source| source.lines().map(move |line| source.span(line)))
}
