//! Moving AI's `.map`: `type`, `height`, `width` and `map` lines, then terrain letters.

use crate::format::common::{SourceText, Split};
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, SymbolSet, Vocabulary, check_count, commonest,
};
use crate::format::{HeaderField, Note, ReadFault, Role};
use crate::maze::Size;
use crate::progress::Progress;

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

pub fn detect<'a>(source: SourceText<'a>, text: &'a str, _: &Vocabulary, progress: &Progress) -> Candidates<'a> {
    let mut candidates = Vec::new();
    // Most large texts have no `h` and so no `height`, which one quick search shows.
    if memchr::memchr(b'h', text.as_bytes()).is_none() {
        return Ok(candidates);
    }
    let mut lines = source.lines_of(text).map(str::trim).filter(|line| !line.is_empty()).peekable();
    let (mut first_line, mut header) = (None, Vec::new());
    while let Some(line) = lines.next() {
        progress.check()?;
        let sizes = [("height", HeaderField::Rows), ("width", HeaderField::Cols)];
        if let Some(field) = sizes.into_iter().find_map(|(name, field)| Some((field, line.strip_prefix(name)?.trim())))
        {
            header.retain(|(other, _)| *other != field.0);
            header.push(field);
        } else if line == "map"
            && let (Some(first), Some(stated)) = (first_line, stated_size(&header))
        {
            let mut rows = Vec::new();
            while let Some(row) = lines.next_if(|line| rows.len() < stated[0] || is_row(line, stated[1])) {
                rows.push(row);
            }
            candidates.push(offer(source, source.covering(first, line), std::mem::take(&mut header), stated, rows));
            check_count(candidates.len())?;
        }
        let is_header = line.starts_with("type ") || !header.is_empty();
        first_line = first_line.or(Some(line)).filter(|_| is_header);
    }
    Ok(candidates)
}

fn is_row(line: &str, width: usize) -> bool {
    line.len() == width && line.matches(|_| true).all(|cell| TERRAIN.iter().any(|(symbol, _)| *symbol == cell))
}

fn stated_size(header: &[(HeaderField, &str)]) -> Option<[usize; 2]> {
    let value = |wanted| header.iter().find(|&&(field, _)| field == wanted)?.1.parse().ok();
    Some([value(HeaderField::Rows)?, value(HeaderField::Cols)?])
}

fn offer<'a>(
    source: SourceText<'a>,
    head: &'a str,
    header: Vec<(HeaderField, &'a str)>,
    stated: [usize; 2],
    mut rows: Vec<&'a str>,
) -> GridCandidate<'a> {
    let written = [rows.len(), commonest(rows.iter().map(|row| row.len()))];
    let fault = match Size::new(stated[0], stated[1]) {
        Err(error) => Some(ReadFault::Size(error)),
        Ok(_) => (written != stated).then_some(ReadFault::HeaderContradicted { stated, found: written }),
    };
    if rows.is_empty() {
        rows.push(&head[head.len()..]);
    }
    let found = FoundGrid {
        fault: fault.map(|fault| (header[0].1, fault)),
        header,
        fixed_legend: Some(TERRAIN),
        is_moving_ai: true,
        notes: vec![Note::MovingAiMoves],
        ..FoundGrid::new(rows, written[1], Split::Packed)
    };
    let span = source.covering(head, found.text(source));
    GridCandidate { span, ..GridCandidate::new(source, found, GridFraming::MapHeader, SymbolSet::ascii(".@OTW")) }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_text};
    use super::*;

    #[test]
    fn the_header_may_stand_anywhere_and_must_be_right() {
        let map = "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n";
        assert_eq!(in_text(detect, &format!("{}{map}\n{map}", "text\n".repeat(50))), [".@./T.."; 2]);
        assert_eq!(in_text(detect, &format!("{map}...\n")), [".@./T../...!"]);
        assert_eq!(in_text(detect, "height 2\nwidth 3\n.@.\nT..\n"), NOTHING);
    }
}
