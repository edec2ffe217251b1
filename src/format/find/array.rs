//! One array literal of C, Java, Python, `NumPy`, MATLAB or JSON: nested, of strings, or flat with a declared size.

use super::code::declared_size;
use super::style::{Style, bare};
use super::{Found, commonest, contradiction, stream, strings};
use crate::format::header::Field;
use crate::format::source::SourceText;
use crate::format::split::{Delimiter, Split, Splitter, is_blank, unquoted};
use crate::format::{Note, ReadError, ReadFault, ReadOptions};
use crate::maze::Size;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// What languages put between the rows of an array, besides commas and comments.
#[rustfmt::skip]
const FILLERS: [&str; 13] = [
    "new int[]", "new char[]", ".toCharArray()", "Arrays.asList", "List.of", "vec!", "[]int", "[]byte", "intArrayOf",
    "charArrayOf", "arrayOf", "listOf", "list",
];

pub struct Array<'a> {
    pub text: &'a str,
    pub found: Found<'a>,
    /// Where and why it is not whole. It is reported only if the array is taken for a maze.
    pub fault: Option<(&'a str, ReadFault)>,
    pub is_flat: bool,
}

fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_blank(c) || c == ',' || c == '，');
        text = if text.starts_with("//") || text.starts_with('#') {
            text.trim_start_matches(|c| c != '\n' && c != '\r')
        } else if let Some((_, after)) = text.strip_prefix("/*").and_then(|comment| {
            comment[..comment.floor_char_boundary(2000)].find("*/").map(|at| comment.split_at(at + 2))
        }) {
            after
        } else if let Some(after) = FILLERS.iter().find_map(|filler| text.strip_prefix(filler)) {
            after
        } else {
            return text;
        };
    }
}

/// What is inside the brackets or quotes that `text` starts with, if no other bracket is, and what follows them.
fn item(text: &str) -> Option<(&str, &str)> {
    let Some(inner) = text.strip_prefix(OPENERS) else { return strings::quoted(text) };
    let end = inner.bytes().position(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')'))?;
    Some((&inner[..end], inner[end..].strip_prefix(CLOSERS)?))
}

/// The array that starts with the bracket that `text` starts with.
pub fn parse<'a>(source: SourceText<'a>, text: &'a str) -> Option<Array<'a>> {
    let mut rest = skip_gap(&text[1..]);
    let is_of_strings = rest.starts_with(QUOTES);
    let (mut rows, mut computed) = (Vec::new(), None);
    while let Some((inside, after)) =
        item(rest).filter(|_| rest.starts_with(QUOTES) == is_of_strings && rows.len() <= Size::MAX_SIDE)
    {
        rows.push(inside);
        rest = after.trim_start_matches(' ');
        if let Some(count) = rest.strip_prefix('*') {
            computed = computed.or(Some((rest, ReadFault::RepeatedRow)));
            rest = count.trim_start_matches(' ').trim_start_matches(char::is_alphanumeric);
        }
        rest = skip_gap(rest);
    }
    let is_closed = rest.starts_with(CLOSERS);
    if rows.is_empty()
        || is_of_strings
            && rows.iter().all(|row| row.chars().nth(1).is_none())
            && declared_size(source, text).len() == 2
    {
        return flat(source, text);
    }
    if !is_closed && rows.len() < 2 && !rest.starts_with(OPENERS)
        || !is_closed && is_of_strings && rest.starts_with(':')
        || text.starts_with('(') && rest.starts_with(OPENERS)
    {
        return None;
    }
    let fault = match () {
        () if is_closed || rows.len() > Size::MAX_SIDE => computed,
        () if rest.starts_with("...") => Some((rest, ReadFault::ElidedRows)),
        () => Some((rest, ReadFault::ArrayCutShort)),
    };
    let holds_strings =
        |row: &&str| unquoted(row.trim()).chars().nth(1).is_some() && unquoted(row.trim()) != row.trim();
    let is_of_strings = is_of_strings
        || rows.iter().all(holds_strings) && {
            for row in &mut rows {
                *row = unquoted(row.trim());
            }
            true
        };
    let found = if is_of_strings {
        of_strings(rows.into_iter().flat_map(strings::rows).take(Size::MAX_SIDE + 1).collect())
    } else {
        for row in &mut rows {
            *row = row.trim_matches(is_blank).trim_end_matches(',');
        }
        let split = split_of(rows[0]);
        measured(rows, split, false)
    };
    let text = source.covering(text, &rest[..usize::from(is_closed)]);
    Some(Array { text, found: found?, fault, is_flat: false })
}

pub fn of_strings(rows: Vec<&str>) -> Option<Found<'_>> {
    let style = Style::of(Some(&rows).filter(|rows| !rows.is_empty())?, &ReadOptions::default());
    measured(rows, style.split, style.padded)
}

fn split_of(row: &str) -> Split {
    if row.contains(Delimiter::Comma.chars()) { Split::Delimited(Delimiter::Comma) } else { Split::Spaced }
}

fn measured(rows: Vec<&str>, split: Split, padded: bool) -> Option<Found<'_>> {
    let mut splitter = Splitter::new(split);
    let widths = rows.iter().take(if padded { usize::MAX } else { 100 }).map(|row| splitter.codes(row).len());
    let width = if padded { widths.max()? } else { commonest(widths) };
    (width > 0).then(|| Found { padded, is_code: true, ..Found::new(rows, width, split) })
}

/// One list of cells, whose rows are shown by a declared size, by semicolons or by lines.
fn flat<'a>(source: SourceText<'a>, text: &'a str) -> Option<Array<'a>> {
    let is_declared = declared_size(source, text).len() == 2;
    let unclosed = || (is_declared && !text[1..].contains(OPENERS)).then(|| (&text[1..], &text[text.len()..]));
    let (inside, after) = item(text).or_else(unclosed).filter(|_| !text.starts_with('('))?;
    let uncommented =
        |line: &'a str| line.split_once("//").or_else(|| line.split_once("/*")).map_or(line, |(row, _)| row);
    let rows = inside.split(['\n', '\r']).map(uncommented).flat_map(|line| line.split(';')).map(bare);
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).take(1 << 21).collect();
    let split = split_of(rows.first()?);
    let is_cells = split.cells(rows[0]).take(100).all(|cell| split.symbol(cell).len() <= 3);
    let fault = (source.span(inside).end == source.text.len()).then_some((after, ReadFault::ArrayCutShort));
    let text = source.covering(text, &after[..0]);
    ((is_declared || rows.len() > 1) && is_cells).then_some(Array {
        text,
        found: measured(rows, split, false)?,
        fault,
        is_flat: true,
    })
}

/// The array's grid, held against its declared size.
pub fn finish<'a>(
    source: SourceText<'a>,
    Array { text, mut found, fault, is_flat }: Array<'a>,
) -> Result<Found<'a>, ReadError> {
    if let Some((at, fault)) = fault {
        return Err(source.error(at, fault));
    }
    if let [rows_text, cols_text] = declared_size(source, text)[..] {
        let (rows, cols) = (rows_text.parse::<usize>().ok(), cols_text.parse::<usize>().ok());
        if let Some(cols) = cols.filter(|&cols| is_flat && cols > 0 && (cols != found.width || !found.is_even())) {
            let (cut, spare) = stream::rows_of(source, found.text(source), found.split, cols);
            if spare > 0 || cut.is_empty() {
                let cells = cut.len() * cols + spare;
                return Err(source.error(rows_text, ReadFault::ArrayNotFilled { cells, rows: rows_text.into(), cols }));
            }
            (found.rows, found.width) = (cut, cols);
        }
        let (height, width) = (found.rows.len(), found.width);
        if let (Some(rows), Some(cols)) = (rows, cols)
            && (rows < height || cols < width || is_flat && rows > height)
        {
            return Err(contradiction(source, rows_text, [rows, cols], height, width));
        }
        found.header.extend((rows == Some(height)).then_some((Field::Rows, rows_text)));
        found.header.extend((cols == Some(width)).then_some((Field::Cols, cols_text)));
        found.header.extend(
            (cols == Some(width + 1) && found.split == Split::Packed).then_some((Field::ColsPlusOne, cols_text)),
        );
        found.size_may_be_in_text =
            found.header.len() < [rows_text, cols_text].iter().filter(|text| !text.is_empty()).count();
        if let (Some(rows), Some(cols), true) = (rows, cols, found.size_may_be_in_text) {
            found.notes.push(Note::SmallerThanDeclared { declared: [rows, cols], written: [height, width] });
        }
    }
    let (start, cells) = (found.header.first().map_or(found.rows[0], |field| field.1), found.text(source));
    let opening = if found.header.is_empty() {
        &text[..0]
    } else {
        &source.text[..source.span(start).start].rsplit('\n').next().unwrap_or(start)[..0]
    };
    found.alone = [source.between(opening, start).into(), format!("{}\n", source.between(cells, &text[text.len()..]))];
    Ok(found)
}
