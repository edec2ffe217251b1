//! Numbers as they are written in messages.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 step`, `1,200 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The start of a user's text, safe to put on one line of a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "..." } else { shown }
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

/// What a choice is called on the command line.
pub fn value_name(value: &impl clap::ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

/// What the command line's help says about a choice.
pub fn value_help(value: &impl clap::ValueEnum) -> String {
    value.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
}
