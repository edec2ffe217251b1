//! A user's text, cut to fit in a message.

/// The start of a user's text, safe to put on one line of a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    cut_line(text, MAX_CHARS).replace('\t', "?")
}

/// The first characters of `text`, with `?` for each control character except a tab.
pub fn cut_line(text: &str, max_chars: usize) -> String {
    let shown: String =
        text.chars().take(max_chars).map(|c| if c.is_control() && c != '\t' { '?' } else { c }).collect();
    if text.chars().nth(max_chars).is_some() { shown + "..." } else { shown }
}
