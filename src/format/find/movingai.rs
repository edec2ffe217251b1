//! Moving AI's `.map`: `type`, `height`, `width` and `map` lines, then terrain letters.

use super::{Found, commonest, contradiction};
use crate::format::header::Field;
use crate::format::source::SourceText;
use crate::format::split::Split;
use crate::format::{ReadError, ReadFault, Role};
use crate::maze::Size;

/// `G` is ground and `S` is swamp here, not marks. Water cannot be entered from land.
const TERRAIN: &[(&str, Role)] = &[
    (".", Role::Floor),
    ("G", Role::Floor),
    ("S", Role::Floor),
    ("@", Role::Wall),
    ("O", Role::Wall),
    ("T", Role::Wall),
    ("W", Role::Wall),
];

pub fn find(source: SourceText<'_>) -> Result<Option<Found<'_>>, ReadError> {
    let mut lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    let head: Vec<&str> = lines.by_ref().take(20).take_while(|&line| line != "map").collect();
    let mut header: Vec<(Field, &str)> = Vec::new();
    for line in &head {
        let named = [("height", Field::Rows), ("width", Field::Cols)];
        header.extend(named.into_iter().find_map(|(name, field)| Some((field, line.strip_prefix(name)?.trim()))));
    }
    let value = |wanted| header.iter().find(|&&(field, _)| field == wanted)?.1.parse::<usize>().ok();
    let (Some(height), Some(width), true) = (value(Field::Rows), value(Field::Cols), head.len() < 20) else {
        return Ok(None);
    };
    Size::new(height, width).map_err(|error| source.error(header[0].1, ReadFault::Size(error)))?;
    let is_row = |&(index, line): &(usize, &str)| index < height || line.len() == width;
    let rows: Vec<&str> = lines.enumerate().take(Size::MAX_SIDE + 1).take_while(is_row).map(|(_, line)| line).collect();
    let cols = commonest(rows.iter().map(|row| row.len()));
    if [rows.len(), cols] != [height, width] {
        return Err(contradiction(source, header[0].1, [height, width], rows.len(), cols));
    }
    let alone = [source.text[..source.span(header[0].1).start].into(), "\n".into()];
    Ok(Some(Found {
        header,
        alone,
        fixed_legend: Some(TERRAIN),
        holds_marks: false,
        ..Found::new(rows, width, Split::Packed)
    }))
}
