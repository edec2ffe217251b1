//! Sentences and lists from their parts.

use super::tr;
use crate::excerpt::cut_line;

/// The start of a user's text of many lines, safe to show on a terminal.
pub fn first_lines(text: &str, max: usize) -> String {
    const MAX_LINE_CHARS: usize = 400;
    let mut lines: Vec<String> = text.lines().take(max).map(|line| cut_line(line, MAX_LINE_CHARS)).collect();
    let more = text.lines().count() - lines.len();
    lines.extend((more > 0).then(|| tr!("more-lines", count = more)));
    if lines.is_empty() { tr!("no-lines") } else { lines.join("\n") }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A clause as a sentence of its own.
pub fn sentence(clause: &str) -> String {
    let clause = capitalised(clause);
    if clause.ends_with(['.', '?', '!', '。', '？', '！']) { clause } else { tr!("as-sentence", clause = clause) }
}

/// Joins items as `a`, `a and b` or `a, b and c`.
pub fn join_with_and(items: &[String]) -> String {
    match items {
        [] | [_] => items.concat(),
        [others @ .., last] => tr!("list-last", others = join_with_commas(others), last = last),
    }
}

/// Joins items as `a, b, c`.
pub fn join_with_commas(items: &[String]) -> String {
    items.join(&tr!("list-separator"))
}

pub fn join_sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let join = |first, second| tr!("two-sentences", first = first, second = second);
    sentences.into_iter().reduce(join).unwrap_or_default()
}
