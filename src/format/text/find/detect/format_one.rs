//! Format 1: rows of `0`, `1`, `S` and `G` with one space between, and nothing else in the file.

use crate::format::Role;
use crate::format::common::{SourceText, Split};
use crate::format::text::find::FoundGrid;
use crate::maze::{End, Size};

const LEGEND: &[(&str, Role)] =
    &[("1", Role::Wall), ("0", Role::Floor), ("S", Role::Mark(End::Start)), ("G", Role::Mark(End::Goal))];

/// Finds the grid of a text that is laid out as Format 1. Its symbols are checked later.
pub fn detect(source: SourceText<'_>) -> Option<FoundGrid<'_>> {
    let mut lines = source.lines_of(source.text.trim_end()).map(str::trim_end);
    let first = lines.next()?;
    let fits = |(index, byte): (usize, u8)| if index % 2 == 0 { b"01SG".contains(&byte) } else { byte == b' ' };
    if first.len() > 2 * Size::MAX_SIDE || !first.bytes().enumerate().all(fits) {
        return None;
    }
    let rows = std::iter::once(first).chain(lines).take(Size::MAX_SIDE + 1);
    let rows = rows.map(|row| (row.len() == first.len()).then_some(row)).collect::<Option<_>>()?;
    Some(FoundGrid { fixed_legend: Some(LEGEND), ..FoundGrid::new(rows, first.len().div_ceil(2), Split::Spaced) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_whole_text_or_nothing() {
        let sides = |text| detect(SourceText::new(text).unwrap()).map(|found| found.sides());
        assert_eq!(sides("0 S 0\r\n1 G 0\r\n\r\n"), Some([2, 3]));
        for text in ["2 3\n0 1 0\n0 0 0\n", "0 1\n\n0 0\n", "01\n00\n"] {
            assert_eq!(sides(text), None, "{text}");
        }
    }
}
