//! A question or a message that waits for the user.

use super::Action;

/// Enter takes the first choice and Esc the last, so neither may lose anything.
#[derive(Debug, Clone)]
pub struct Prompt {
    pub title: String,
    pub body: String,
    pub choices: Vec<(&'static str, Action)>,
}

impl Prompt {
    pub(super) fn notice(title: impl Into<String>, body: String) -> Self {
        Self { title: title.into(), body, choices: vec![("OK", Action::Nothing)] }
    }

    /// The choices, then Cancel.
    pub(super) fn question(
        title: String,
        body: impl Into<String>,
        choices: impl IntoIterator<Item = (&'static str, Action)>,
    ) -> Self {
        Self { title, body: body.into(), choices: choices.into_iter().chain([("Cancel", Action::Nothing)]).collect() }
    }
}
