//! The text that belongs with a maze in a program's input: the name before it, or the JSON object around it.

use crate::format::common::SourceText;
use crate::format::text::headings;

/// The rest of a line is looked at only this far, so that many mazes on one line are still quick to read.
const MAX_LINE_BYTES: usize = 200;

/// The text that an input has before and after the maze in `span`. Returns `None` if that text has data of unknown
/// meaning, such as `k = 1`, or is only a part of an object.
pub fn around<'a>(source: SourceText<'a>, span: &str, is_alone: bool) -> Option<[&'a str; 2]> {
    let span = source.span(span);
    let whole = [&source.text[..span.start], &source.text[span.end..]];
    let is_json = |[before, after]: [&str; 2]| {
        before.trim_start().starts_with(['{', '[']) && after.trim_end().ends_with(['}', ']'])
    };
    let [before, after] = if is_alone && is_json(whole) { whole } else { rest_of_lines(whole) };
    let [before, after] = [before.trim_start(), after.trim_end()];
    let has_data = |text: &str| has_number(text) || !is_alone && text.contains("]]");
    if has_data(before) || has_data(after) {
        None
    } else if is_json([before, after]) {
        Some([before, after])
    } else if before.contains("\":") {
        None
    } else {
        Some(name_and_separator(before, after))
    }
}

/// What is left of a maze's first and last lines, without a comment. A name may stand on the line above.
fn rest_of_lines([before, after]: [&str; 2]) -> [&str; 2] {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_LINE_BYTES))..];
    let named = if before.trim_end().ends_with('=') { before.trim_end() } else { before };
    let before = &before[named.rfind(['\n', '\r']).map_or(0, |at| at + 1)..];
    let after = &after[..after.ceil_char_boundary(MAX_LINE_BYTES)];
    let end = ["\n", "\r", "//", "/*", " #"].iter().filter_map(|sign| after.find(sign)).min();
    [before, &after[..end.unwrap_or(after.len())]]
}

/// Keeps `maze = ` and a closing `;`, but neither a page's `Input:` nor other source code.
fn name_and_separator<'a>(before: &'a str, after: &'a str) -> [&'a str; 2] {
    let label = before.split_once([':', '：']).filter(|(label, _)| headings::of_heading(label).is_some());
    let before = label.map_or(before, |(_, rest)| rest.trim_start());
    let name = before.trim_end().strip_suffix(['=', ':']).map(str::trim_end);
    if !before.is_empty() && !name.is_some_and(|name| name.chars().all(is_in_word)) {
        return [""; 2];
    }
    [before, if [",", ";"].contains(&after) { after } else { "" }]
}

fn has_number(text: &str) -> bool {
    text.split(|c| !is_in_word(c)).any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
