//! Each line of a text, judged by how much of it is the grid's own symbols.

use super::labels;
use super::style::{Style, bare};
use crate::format::conventions::MARK_PAIRS;
use crate::format::source::SourceText;
use crate::format::split::{Split, Splitter, count_pair, is_blank};
use crate::format::{ReadError, ReadFault, ReadOptions};
use crate::progress::Progress;

pub const MAX_LINES: usize = 1 << 21;
/// What follows an output heading, up to the next input heading, is an answer and not a maze.
const OUTPUT_WORDS: [&str; 5] = ["output", "输出", "輸出", "出力", "출력"];
const INPUT_WORDS: [&str; 5] = ["input", "输入", "輸入", "入力", "입력"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// Nothing but the grid's symbols and a few marks.
    Own,
    /// More than half is.
    Mostly,
    /// Some is, or it is only marks.
    Partly,
    Text,
}

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// Its cells. Where a space is floor, the indentation is still there.
    pub text: &'a str,
    pub kind: LineKind,
    pub width: usize,
    pub marks: usize,
}

impl Line<'_> {
    /// Whether it belongs to a grid of this width, typos and all.
    pub fn is_row(self, width: usize) -> bool {
        self.kind == LineKind::Own || self.width == width && (self.kind == LineKind::Mostly || self.marks == width)
    }
}

/// Also whether numbers of rows and columns were left out.
pub fn classify<'a>(
    source: SourceText<'a>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Vec<Line<'a>>, Style, bool), ReadError> {
    let mut texts: Vec<&str> = source.lines().take(MAX_LINES + 1).collect();
    if texts.len() > MAX_LINES {
        return Err(ReadFault::TooManyLines { most: MAX_LINES }.into());
    }
    let had_labels = labels::strip(&mut texts);
    let inputs = without_outputs(&texts);
    let (texts, style) = match Style::find(inputs.iter().copied(), options) {
        Some(style) => (inputs, style),
        None => (texts.clone(), Style::find(texts.into_iter(), options).ok_or(ReadFault::NoMaze)?),
    };
    let mut classifier = LineClassifier::new(&style, &texts);
    let mut lines = Vec::with_capacity(texts.len());
    for text in texts {
        progress.check()?;
        lines.push(classifier.line(text));
    }
    Ok((lines, style, had_labels))
}

fn without_outputs<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut is_output = false;
    let keep = |&line: &&'a str| {
        let heading =
            if line.len() < 40 && line.contains(char::is_alphabetic) { line.to_lowercase() } else { String::new() };
        let has = |words: [&str; 5]| !heading.is_empty() && words.iter().any(|word| heading.contains(word));
        is_output = !has(INPUT_WORDS) && (is_output || has(OUTPUT_WORDS));
        if is_output && !has(OUTPUT_WORDS) { &line[..0] } else { line }
    };
    lines.iter().map(keep).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Own,
    Mark,
    Foreign,
}

struct LineClassifier {
    splitter: Splitter,
    padded: bool,
    classes: [Class; 256],
    commonest: [u8; 2],
    /// The empty cells that every row of a table starts with.
    margin: usize,
}

impl LineClassifier {
    fn new(style: &Style, lines: &[&str]) -> Self {
        let (mut splitter, mut classes) = (Splitter::new(style.split), [Class::Foreign; 256]);
        for mark in MARK_PAIRS.as_flattened().iter().flat_map(|mark| [mark.to_lowercase(), mark.to_uppercase()]) {
            classes[usize::from(splitter.code(&mark))] = Class::Mark;
        }
        let own: Vec<u8> = style.own.iter().map(|symbol| splitter.code(symbol)).collect();
        for &code in &own {
            classes[usize::from(code)] = Class::Own;
        }
        let first = own.first().copied().unwrap_or(b'0');
        let commonest = [first, own.iter().copied().find(|&code| code != first).unwrap_or(first)];
        let mut classifier = Self { splitter, padded: style.padded, classes, commonest, margin: 0 };
        if matches!(style.split, Split::Delimited(_)) && !style.padded {
            let rows = lines
                .iter()
                .take(100)
                .map(|line| classifier.trimmed(line))
                .filter(|row| style.split.cells(row).filter(|cell| !cell.is_empty()).nth(1).is_some());
            classifier.margin =
                rows.map(|row| style.split.cells(row).take_while(|cell| cell.is_empty()).count()).min().unwrap_or(0);
        }
        classifier
    }

    fn trimmed<'a>(&self, line: &'a str) -> &'a str {
        match self.splitter.split {
            Split::Packed if self.padded && bare(line).len() == line.trim_matches(is_blank).len() => line,
            Split::Delimited(_) if self.padded => line,
            Split::Delimited(by) => bare(line).splitn(self.margin + 1, by.chars()).last().unwrap_or(line),
            _ => bare(line),
        }
    }

    fn line<'a>(&mut self, text: &'a str) -> Line<'a> {
        let line = self.cells(self.trimmed(text));
        if line.kind == LineKind::Own || text.len() > 1 << 12 {
            return line;
        }
        // A row may share its line with a comment, or with the quotes of a long string.
        let mut parts = text.split("\"\"\"").flat_map(|part| part.split("'''")).flat_map(|part| part.split('`'));
        let uncommented =
            text.split_once("//").or_else(|| text.split_once(" # ").filter(|_| !self.padded)).map(|(row, _)| row);
        let row = |part: &'a str| {
            Some(self.cells(self.trimmed(part)))
                .filter(|row| row.kind == LineKind::Own && row.width > 2 && part.len() < text.len())
        };
        parts.by_ref().chain(uncommented).find_map(row).unwrap_or(line)
    }

    fn cells<'a>(&mut self, text: &'a str) -> Line<'a> {
        let has_spaces = self.padded && self.splitter.split == Split::Packed;
        let cells = if has_spaces { text.trim_end_matches(is_blank) } else { text };
        if cells.trim_start_matches(|c| is_blank(c) && (c != '\t' || !self.padded)).is_empty() {
            return Line { text, kind: LineKind::Blank, width: 0, marks: 0 };
        }
        let codes = self.splitter.codes(cells);
        let width = codes.len();
        if count_pair(codes, self.commonest).iter().sum::<usize>() == width {
            return Line { text, kind: LineKind::Own, width, marks: 0 };
        }
        let counted = codes.iter().filter(|&&code| !has_spaces || code != b' ');
        let [own, marks, foreign] = counted.fold([0; 3], |mut counts, &code| {
            counts[self.classes[usize::from(code)] as usize] += 1;
            counts
        });
        let is_lone_mark_on_floor = has_spaces && marks <= 2 && marks < width;
        let kind = match () {
            () if foreign == 0 && (own > 0 && marks <= own.max(2) || is_lone_mark_on_floor) => LineKind::Own,
            () if own > 0 && own + marks.min(2) > foreign + marks.saturating_sub(2) => LineKind::Mostly,
            () if own > 0 || foreign == 0 && marks <= 2 => LineKind::Partly,
            () => LineKind::Text,
        };
        Line { text, kind, width, marks: if foreign == 0 { marks } else { 0 } }
    }
}
