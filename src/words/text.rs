//! Numbers as they are written in messages.

use super::grouped;

/// `1 step`, `1,200 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The start of a user's text of many lines, safe to show on a terminal.
pub fn first_lines(text: &str, most: usize) -> String {
    const LONGEST: usize = 400;
    let shown = |line: &str| {
        let start = line.chars().take(LONGEST).map(|c| if c.is_control() && c != '\t' { '?' } else { c });
        start.chain(line.chars().nth(LONGEST).iter().flat_map(|_| "...".chars())).collect::<String>()
    };
    let mut lines: Vec<String> = text.lines().take(most).map(shown).collect();
    let more = text.lines().count() - lines.len();
    lines.extend((more > 0).then(|| format!("... and {}", counted(more, "more line"))));
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n") }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A message as a sentence of its own: a capital first, a full stop last.
pub fn sentence(text: &str) -> String {
    capitalised(text) + if text.ends_with(['.', '?', '!']) { "" } else { "." }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
