//! Step one of reading: where the grids are in a text. Each layout has a file here.

mod array;
mod blocks;
mod code;
mod found;
mod headers;
mod labels;
mod lines;
mod literal;
mod movingai;
mod stream;
mod strings;
mod style;
mod thin;

pub use found::Found;
use found::{Finds, check_count, commonest, contradiction};

use super::source::SourceText;
use super::split::Split;
use super::{ReadError, ReadOptions, Role};
use crate::maze::{End, Size};
use crate::progress::Progress;

/// The grid of a text that is laid out as Format 1; its symbols are checked later.
pub fn format_one(source: SourceText<'_>) -> Option<Found<'_>> {
    const LEGEND: &[(&str, Role)] =
        &[("1", Role::Wall), ("0", Role::Floor), ("S", Role::Mark(End::Start)), ("G", Role::Mark(End::Goal))];
    let mut lines = SourceText { text: source.text.trim_end() }.lines().map(str::trim_end);
    let first = lines.next()?;
    let fits = |(index, byte): (usize, u8)| if index % 2 == 0 { b"01SG".contains(&byte) } else { byte == b' ' };
    if first.len() > 2 * Size::MAX_SIDE || !first.bytes().enumerate().all(fits) {
        return None;
    }
    let rows = std::iter::once(first).chain(lines).take(Size::MAX_SIDE + 1);
    let rows = rows.map(|row| (row.len() == first.len()).then_some(row)).collect::<Option<_>>()?;
    Some(Found { fixed_legend: Some(LEGEND), ..Found::new(rows, first.len().div_ceil(2), Split::Spaced) })
}

/// At least one grid, and notes on the text around them.
pub fn grids<'a>(source: SourceText<'a>, options: &ReadOptions, progress: &Progress) -> Result<Finds<'a>, ReadError> {
    let as_laid_out = by_layout(source, options, progress);
    match (options.size, as_laid_out) {
        (Some(size), Ok(finds)) if finds.0.iter().all(|found| found.has_size(size) && found.is_even()) => Ok(finds),
        (Some(size), _) => stream::of_size(source, size, options, progress),
        (None, finds) => finds,
    }
}

fn by_layout<'a>(source: SourceText<'a>, options: &ReadOptions, progress: &Progress) -> Result<Finds<'a>, ReadError> {
    if let Some(found) = movingai::find(source)?.or_else(|| stream::after_inline_size(source)) {
        return Ok((vec![found], Vec::new()));
    }
    let Some(literals) = literal::find(source, progress)? else {
        let drawings = thin::find(source)?;
        return if drawings.is_empty() { blocks::find(source, options, progress) } else { Ok((drawings, Vec::new())) };
    };
    // A small array may be only a remark beside a plain grid, such as a list of directions.
    let array = source.span(literals.text);
    let is_larger_and_apart = |found: &Found| {
        let grid = source.span(found.text(source));
        found.cells() > literals.cells && (grid.end < array.start || array.end < grid.start)
    };
    if array.len() * 2 < source.text.len()
        && let Ok(finds) = blocks::find(source, options, progress)
        && finds.0.iter().any(is_larger_and_apart)
    {
        return Ok(finds);
    }
    literals.finds
}
