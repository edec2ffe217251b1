//! Symbols read as `scanf` would, with no regard for line breaks.

use super::headers::numbers;
use super::lines::{self, LineKind};
use super::{Finds, Found, check_count};
use crate::format::header::Field;
use crate::format::source::SourceText;
use crate::format::split::{Split, is_blank};
use crate::format::{Note, ReadError, ReadFault, ReadOptions};
use crate::maze::Size;
use crate::progress::Progress;

/// Cuts `text` into rows of `width` cells, and says how many cells are left over.
pub fn rows_of<'a>(source: SourceText<'a>, text: &'a str, split: Split, width: usize) -> (Vec<&'a str>, usize) {
    let (mut rows, mut first, mut count) = (Vec::new(), text, 0);
    for cell in split.cells(text) {
        first = if count == 0 { cell } else { first };
        count = (count + 1) % width;
        if count == 0 {
            rows.push(source.covering(first, cell));
        }
        if rows.len() > lines::MAX_LINES {
            break;
        }
    }
    (rows, count)
}

/// `5 5 0 1 0 ...`: a size and exactly that many cells, which begin on the same line.
pub fn after_inline_size(source: SourceText<'_>) -> Option<Found<'_>> {
    let line = source.lines().find(|line| !line.trim().is_empty())?;
    let words: Vec<&str> = Split::Spaced.cells(line).take(7).collect();
    let side =
        |index: usize| numbers(words.get(index)?).filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0].0);
    let sizes = [(side(0)?, side(1), &[Field::Rows, Field::Cols][..]), (side(0)?, side(0), &[Field::Side][..])];
    sizes.into_iter().find_map(|(rows, cols, fields)| {
        // Sizes below 4 are also what a grid's first cells may be.
        let is_one_line = || source.text.trim().len() == line.trim().len();
        let size = Size::new(rows, cols?)
            .ok()
            .filter(|size| size.cells() > 3 && (rows.max(size.cols() as usize) > 3 || is_one_line()))?;
        let body = &source.text[source.span(words.get(fields.len())?).start..];
        let (cut, spare) = rows_of(source, body, Split::Spaced, size.cols() as usize);
        let header = fields.iter().copied().zip(words.iter().copied()).collect();
        (cut.len() == rows && spare == 0)
            .then(|| Found { header, ..Found::new(cut, size.cols() as usize, Split::Spaced) })
    })
}

pub fn of_size<'a>(
    source: SourceText<'a>,
    size: Size,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Finds<'a>, ReadError> {
    let (lines, style, _) = lines::classify(source, options, progress)?;
    let is_cells = |line: &lines::Line| matches!(line.kind, LineKind::Own | LineKind::Mostly);
    let (Some(first), Some(last)) = (lines.iter().position(is_cells), lines.iter().rposition(is_cells)) else {
        return Err(ReadFault::NoMaze.into());
    };
    let mut notes = Vec::new();
    if let Some(line) = lines[..first].iter().chain(&lines[last + 1..]).find(|line| numbers(line.text).is_some()) {
        notes.push(Note::SkippedNumbers { line: source.place(line.text).line });
    }
    let text = source.covering(lines[first].text, lines[last].text);
    let (width, height) = (size.cols() as usize, size.rows() as usize);
    let split = match style.split {
        Split::Packed if !style.padded => Split::Squeezed,
        split => split,
    };
    let (rows, spare) = match split {
        // Where a space or a comma is significant, a row cannot run over the end of a line.
        Split::Packed | Split::Delimited(_) => {
            let cut = lines[first..=last].iter().filter(|line| !line.text.trim_matches(is_blank).is_empty());
            cut.map(|line| rows_of(source, line.text, split, width)).fold(
                (Vec::new(), 0),
                |(mut all, spare), (rows, more)| {
                    all.extend(rows);
                    (all, spare + more)
                },
            )
        }
        _ => rows_of(source, text, split, width),
    };
    check_count(rows.len() / height)?;
    if spare > 0 || !rows.len().is_multiple_of(height) {
        let cells = rows.len() * width + spare;
        return Err(source.error(&text[text.len()..], ReadFault::CellsLeftOver { cells, size }));
    }
    Ok((rows.chunks(height).map(|rows| Found::new(rows.to_vec(), width, split)).collect(), notes))
}
