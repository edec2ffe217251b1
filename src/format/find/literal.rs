//! Which of the arrays and strings in source code are mazes.

use std::collections::BTreeSet;

use super::array::{self, Array};
use super::code::{is_commented_out, lead};
use super::{Finds, check_count, strings};
use crate::format::conventions::{is_mark, is_terrain};
use crate::format::source::SourceText;
use crate::format::{Note, ReadError};
use crate::progress::Progress;

/// An array starts within this many bytes of the top, or of the one before.
const BYTES_SEARCHED: usize = 1 << 18;

pub struct Literals<'a> {
    /// The text and the number of cells of the likeliest one.
    pub text: &'a str,
    pub cells: usize,
    pub finds: Result<Finds<'a>, ReadError>,
}

/// An array with its symbols other than marks, and how many cells are familiar, judged by its first rows.
struct Sampled<'a> {
    array: Array<'a>,
    symbols: BTreeSet<String>,
    familiar: usize,
}

impl<'a> Sampled<'a> {
    fn of(array: Array<'a>) -> Self {
        let split = array.found.split;
        let cells = array.found.rows.iter().take(40).flat_map(|row| split.cells(row).take(40));
        let symbols: Vec<String> =
            cells.map(|cell| split.symbol(cell).into_owned()).filter(|symbol| !is_mark(symbol)).collect();
        let familiar = symbols.iter().filter(|symbol| is_terrain(symbol)).count();
        Self { array, symbols: symbols.into_iter().collect(), familiar }
    }

    fn shape(&self) -> (usize, usize) {
        (self.array.found.rows.len(), self.array.found.width)
    }

    fn may_be_maze(&self) -> bool {
        let (rows, width) = self.shape();
        self.familiar > 0 || self.symbols.is_empty() || self.symbols.len() <= 2 && rows > 1 && width > 1
    }

    fn likeness(&self) -> (bool, usize, usize) {
        let (rows, width) = self.shape();
        let is_directions = self.symbols.contains("-1") && rows.min(width) <= 2;
        (!is_directions, self.familiar, rows * width)
    }
}

pub fn find<'a>(source: SourceText<'a>, progress: &Progress) -> Result<Option<Literals<'a>>, ReadError> {
    let mut all = with_rows_joined(source, in_brackets(source, progress)?);
    all.extend(in_strings(source, &all));
    all.sort_by_key(|each| source.span(each.array.text).start);
    let Some(best) = all.iter().rev().max_by_key(|each| each.likeness()) else { return Ok(None) };
    let (text, cells, own, shape) = (best.array.text, best.array.found.cells(), best.symbols.clone(), best.shape());
    // Other arrays are mazes only if they look like this one, and not like its directions or its path.
    all.retain(|each| {
        let (rows, width) = each.shape();
        let is_alike = each.symbols.iter().all(|symbol| own.contains(symbol) || is_terrain(symbol) && own.len() < 2);
        std::ptr::eq(each.array.text, text) || is_alike && ((rows, width) == shape || rows > 1 && width > 2)
    });
    let is_live = |each: &Sampled| !is_commented_out(source, each.array.text);
    if all.iter().any(is_live) {
        all.retain(is_live);
    }
    let grids = all.into_iter().map(|each| array::finish(source, each.array)).collect::<Result<_, _>>();
    let notes = unread_ends(source, text).into_iter().collect();
    Ok(Some(Literals { text, cells, finds: grids.map(|grids| (grids, notes)) }))
}

fn in_brackets<'a>(source: SourceText<'a>, progress: &Progress) -> Result<Vec<Sampled<'a>>, ReadError> {
    let (mut all, mut rest, mut limit) = (Vec::new(), source.text, BYTES_SEARCHED);
    while let Some(at) = memchr::memchr3(b'[', b'{', b'(', &rest.as_bytes()[..limit.min(rest.len())]) {
        progress.check()?;
        let array = array::parse(source, &rest[at..]);
        let length = at + array.as_ref().map_or(1, |array| array.text.len());
        (rest, limit) = (&rest[length..], if array.is_some() { BYTES_SEARCHED } else { limit - length });
        all.extend(array.map(Sampled::of).filter(Sampled::may_be_maze));
        check_count(all.len())?;
    }
    Ok(all)
}

/// The strings that are not inside one of `arrays`, which are in order.
fn in_strings<'a>(source: SourceText<'a>, arrays: &[Sampled]) -> Vec<Sampled<'a>> {
    let is_free = |text: &str| {
        let (start, span) = (source.span(text).start, |each: &Sampled| source.span(each.array.text));
        arrays.get(arrays.partition_point(|each| span(each).end <= start)).is_none_or(|each| span(each).start > start)
    };
    let as_array = |(text, rows)| Some(Array { text, found: array::of_strings(rows)?, fault: None, is_flat: false });
    let free = strings::find(source, source.head(BYTES_SEARCHED)).into_iter().filter(|(text, _)| is_free(text));
    // Prose has more symbols than a maze.
    free.filter_map(as_array).map(Sampled::of).filter(|each| each.symbols.len() <= 3 && each.familiar > 1).collect()
}

/// Makes one array of the rows that a run of like calls adds, such as `maze.append([0, 1, 0])`.
fn with_rows_joined<'a>(source: SourceText<'a>, all: Vec<Sampled<'a>>) -> Vec<Sampled<'a>> {
    let call = |each: &Sampled| {
        (each.shape().0 == 1 && each.array.text.starts_with('(')).then(|| lead(source, each.array.text))
    };
    let (mut all, mut joined) = (all.into_iter().peekable(), Vec::new());
    while let Some(first) = all.next() {
        let Some(own) = call(&first) else {
            joined.push(first);
            continue;
        };
        let mut grid = first.array;
        while let Some(Sampled { array: row, .. }) = all.next_if(|next| call(next) == Some(own)) {
            (grid.text, grid.fault) = (source.covering(grid.text, row.text), grid.fault.or(row.fault));
            grid.found.rows.extend(row.found.rows);
        }
        // One row alone does not show whether a space is floor.
        if lead(source, grid.found.rows[0]).ends_with(['"', '\'']) {
            grid.found = array::of_strings(grid.found.rows.clone()).unwrap_or(grid.found);
        }
        joined.push(Sampled::of(grid));
    }
    joined
}

fn unread_ends(source: SourceText, text: &str) -> Option<Note> {
    let span = source.span(text);
    let around = [
        &source.text[source.text.floor_char_boundary(span.start.saturating_sub(2000))..span.start],
        SourceText { text: &source.text[span.end..] }.head(2000),
    ]
    .map(str::to_lowercase);
    let names_ends =
        around.iter().any(|text| ["start", "entrance", "goal", "destination"].iter().any(|word| text.contains(word)));
    names_ends.then_some(Note::UnreadEnds)
}
