//! A user's text, cut to fit in a message.

/// The start of a user's text, safe to put on one line of a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let shown: String = text.chars().take(MAX_CHARS).map(|c| if c.is_control() { '?' } else { c }).collect();
    if text.chars().nth(MAX_CHARS).is_some() { shown + "..." } else { shown }
}
