//! Array literals of C, Java, Python, `NumPy`, MATLAB and JSON: nested, of strings, or flat with a declared size.

use std::collections::BTreeSet;

use super::style::{Style, bare};
use super::{Finds, Found, check_count, commonest, contradiction, stream};
use crate::format::conventions::{is_mark, is_terrain};
use crate::format::header::Field;
use crate::format::source::Source;
use crate::format::split::{Delimiter, Split, Splitter, is_blank, unquoted};
use crate::format::{Note, ReadError, ReadOptions};
use crate::maze::Size;
use crate::progress::Progress;

/// An array starts within this many bytes of the top, or of the one before.
const BYTES_SEARCHED: usize = 1 << 18;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// What languages put between the rows of an array, besides commas and comments.
const FILLERS: [&str; 5] = ["new int[]", "new char[]", ".toCharArray()", "vec!", "list"];

pub struct Literals<'a> {
    /// The text and the number of cells of the likeliest one.
    pub text: &'a str,
    pub cells: usize,
    pub finds: Result<Finds<'a>, ReadError>,
}

struct Array<'a> {
    text: &'a str,
    found: Found<'a>,
    /// Where and why it is not whole. Only the likeliest array's fault is reported.
    fault: Option<(&'a str, &'static str)>,
    is_flat: bool,
}

impl Array<'_> {
    /// Its symbols other than marks, and how many cells are familiar, judged by its first rows.
    fn sample(&self) -> (BTreeSet<String>, usize) {
        let split = self.found.split;
        let cells = self.found.rows.iter().take(40).flat_map(|row| split.cells(row).take(40));
        let symbols: Vec<String> =
            cells.map(|cell| split.symbol(cell).into_owned()).filter(|symbol| !is_mark(symbol)).collect();
        let familiar = symbols.iter().filter(|symbol| is_terrain(symbol)).count();
        (symbols.into_iter().collect(), familiar)
    }
}

pub fn find<'a>(source: Source<'a>, progress: &Progress) -> Result<Option<Literals<'a>>, ReadError> {
    let (mut arrays, mut rest, mut limit) = (Vec::new(), source.text, BYTES_SEARCHED);
    while let Some(at) = memchr::memchr3(b'[', b'{', b'(', &rest.as_bytes()[..limit.min(rest.len())]) {
        progress.check()?;
        let array = parse(source, &rest[at..]);
        let length = at + array.as_ref().map_or(1, |array| array.text.len());
        (rest, limit) = (&rest[length..], if array.is_some() { BYTES_SEARCHED } else { limit - length });
        arrays.extend(array.map(|array| (array.sample(), array)).filter(|((symbols, familiar), array)| {
            *familiar > 0
                || symbols.len() <= 2 && array.found.rows.len() > 1 && array.found.width > 1
                || symbols.is_empty()
        }));
        check_count(arrays.len())?;
    }
    let likeness = |((_, familiar), array): &&((_, usize), Array)| (*familiar, array.found.cells());
    let Some(((own, _), best)) = arrays.iter().rev().max_by_key(likeness) else { return Ok(None) };
    let (text, cells, own, shape) =
        (best.text, best.found.cells(), own.clone(), (best.found.rows.len(), best.found.width));
    // Other arrays are mazes only if they look like this one, and not like its directions or its path.
    let is_maze = |((symbols, _), array): &((BTreeSet<String>, usize), Array)| {
        let (rows, width) = (array.found.rows.len(), array.found.width);
        let is_alike = symbols.iter().all(|symbol| own.contains(symbol) || is_terrain(symbol) && own.len() < 2);
        std::ptr::eq(array.text, text) || is_alike && ((rows, width) == shape || rows > 1 && width > 2)
    };
    let grids: Result<Vec<Found>, ReadError> =
        arrays.into_iter().filter(is_maze).map(|(_, array)| finish(source, array)).collect();
    let span = source.span(text);
    let around = [
        &source.text[source.text.floor_char_boundary(span.start.saturating_sub(2000))..span.start],
        Source { text: &source.text[span.end..] }.head(2000),
    ]
    .map(str::to_lowercase);
    let names_ends =
        around.iter().any(|text| ["start", "entrance", "goal", "destination"].iter().any(|word| text.contains(word)));
    let note = names_ends.then(|| {
        Note::new("the text around the array may give a start or goal, which was not read")
            .changed_by("--start or --goal ROW,COL")
    });
    Ok(Some(Literals { text, cells, finds: grids.map(|grids| (grids, note.into_iter().collect())) }))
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
    let open = text.chars().next()?;
    let inner = &text[open.len_utf8()..];
    let end = if QUOTES.contains(&open) {
        memchr::memchr2(open as u8, b'\n', inner.as_bytes()).filter(|&end| inner[end..].starts_with(open))?
    } else {
        let end = inner.bytes().position(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')'))?;
        Some(end).filter(|&end| OPENERS.contains(&open) && inner[end..].starts_with(CLOSERS))?
    };
    Some((&inner[..end], &inner[end + 1..]))
}

/// The array that starts with the bracket that `text` starts with.
fn parse<'a>(source: Source<'a>, text: &'a str) -> Option<Array<'a>> {
    let mut rest = skip_gap(&text[1..]);
    let is_of_strings = rest.starts_with(QUOTES);
    let mut rows = Vec::new();
    while let Some((inside, after)) =
        item(rest).filter(|_| rest.starts_with(QUOTES) == is_of_strings && rows.len() <= Size::MAX_SIDE)
    {
        rows.push(inside);
        rest = skip_gap(after);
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
        () if is_closed || rows.len() > Size::MAX_SIDE => None,
        () if rest.starts_with("...") => Some((rest, "rows are left out here; print the whole array")),
        () => Some((rest, "the array breaks off here; it may be cut short")),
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
    let (split, padded) = if is_of_strings {
        for row in &mut rows {
            *row = row.strip_suffix("\\n").unwrap_or(row);
        }
        let style = Style::of(&rows, &ReadOptions::default());
        (style.split, style.padded)
    } else {
        for row in &mut rows {
            *row = row.trim_matches(is_blank).trim_end_matches(',');
        }
        (split_of(rows[0]), false)
    };
    let text = source.covering(text, &rest[..usize::from(is_closed)]);
    Some(Array { text, found: measured(rows, split, padded)?, fault, is_flat: false })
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
fn flat<'a>(source: Source<'a>, text: &'a str) -> Option<Array<'a>> {
    let is_declared = declared_size(source, text).len() == 2;
    let unclosed = || (is_declared && !text[1..].contains(OPENERS)).then(|| (&text[1..], &text[text.len()..]));
    let (inside, after) = item(text).or_else(unclosed).filter(|_| !text.starts_with('('))?;
    let uncommented =
        |line: &'a str| line.split_once("//").or_else(|| line.split_once("/*")).map_or(line, |(row, _)| row);
    let rows = inside.split(['\n', '\r']).map(uncommented).flat_map(|line| line.split(';')).map(bare);
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).take(1 << 21).collect();
    let split = split_of(rows.first()?);
    let is_cells = split.cells(rows[0]).take(100).all(|cell| split.symbol(cell).len() <= 3);
    let fault = (source.span(inside).end == source.text.len())
        .then_some((after, "the array breaks off here; it may be cut short"));
    let text = source.covering(text, &after[..0]);
    ((is_declared || rows.len() > 1) && is_cells).then_some(Array {
        text,
        found: measured(rows, split, false)?,
        fault,
        is_flat: true,
    })
}

/// The subscripts of `name[5][5] =` before an array.
fn declared_size<'a>(source: Source<'a>, array: &str) -> Vec<&'a str> {
    let before = source.text[..source.span(array).start].trim_end();
    let mut before = before.strip_suffix('=').map_or("", str::trim_end);
    let mut subscripts = Vec::new();
    while let Some((rest, subscript)) =
        before.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')).filter(|_| subscripts.len() < 3)
    {
        subscripts.insert(0, subscript.trim());
        before = rest.trim_end();
    }
    subscripts
}

fn finish<'a>(
    source: Source<'a>,
    Array { text, mut found, fault, is_flat }: Array<'a>,
) -> Result<Found<'a>, ReadError> {
    if let Some((at, cause)) = fault {
        return Err(source.error(at, cause));
    }
    if let [rows_text, cols_text] = declared_size(source, text)[..] {
        let (rows, cols) = (rows_text.parse::<usize>().ok(), cols_text.parse::<usize>().ok());
        if let Some(cols) = cols.filter(|&cols| is_flat && cols > 0 && (cols != found.width || !found.is_even())) {
            let (cut, spare) = stream::rows_of(source, found.text(source), found.split, cols);
            if spare > 0 || cut.is_empty() {
                let cause = format!(
                    "the array has {} cells, which does not fill the declared {rows_text} x {cols}",
                    cut.len() * cols + spare
                );
                return Err(source.error(rows_text, cause));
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
        if found.size_may_be_in_text && rows.and(cols).is_some() {
            let text = format!(
                "the array is declared {rows_text} x {cols_text}; read the {height} x {width} that is written out"
            );
            found.notes.push(Note::new(text));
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
