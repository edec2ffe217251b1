//! A maze in one string of source code, whose rows end in `\n` or are joined from line to line.

use super::code::lead;
use crate::format::source::SourceText;
use crate::format::split::is_blank;
use crate::maze::Size;

/// The text and the rows of each such string that starts within `head`, which is the start of the source.
pub fn find<'a>(source: SourceText<'a>, head: &'a str) -> Vec<(&'a str, Vec<&'a str>)> {
    let (mut strings, mut at) = (Vec::new(), 0);
    while let Some(quote) = head.as_bytes().get(at..).and_then(|rest| memchr::memchr2(b'"', b'\'', rest)) {
        let (text, rows) = joined(source, &source.text[at + quote..]);
        at += quote + text.len().max(1);
        strings.extend((rows.len() > 1).then_some((text, rows)));
    }
    strings
}

/// What is inside the quotes that `text` starts with, and what follows them.
pub fn quoted(text: &str) -> Option<(&str, &str)> {
    let (quote, inner) = (*text.as_bytes().first()?, text.strip_prefix(['"', '\''])?);
    let end = memchr::memchr2(quote, b'\n', inner.as_bytes()).filter(|&end| inner.as_bytes()[end] == quote)?;
    Some((&inner[..end], &inner[end + 1..]))
}

/// The lines of what is inside a string's quotes.
pub fn rows(inside: &str) -> impl Iterator<Item = &str> {
    inside.split("\\n").map(|row| row.strip_suffix("\\r").unwrap_or(row)).filter(|row| !row.is_empty())
}

fn joined<'a>(source: SourceText<'a>, text: &'a str) -> (&'a str, Vec<&'a str>) {
    let is_assigned = || lead(source, text).ends_with('=');
    let (mut whole, mut rows, mut rest) = (&text[..0], Vec::new(), text);
    while let Some((inside, after)) = quoted(rest).filter(|_| rows.len() <= Size::MAX_SIDE) {
        rows.extend(self::rows(inside).take(Size::MAX_SIDE + 1));
        whole = source.covering(text, &after[..0]);
        rest = after.trim_start_matches(|c| is_blank(c) || c == '+' || c == '\\');
        let gap = &after[..after.len() - rest.len()];
        let ends_row = inside.ends_with("\\n") || gap.contains(['\n', '\r']) && (gap.contains('+') || is_assigned());
        if !ends_row {
            break;
        }
    }
    (whole, rows)
}
