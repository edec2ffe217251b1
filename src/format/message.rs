//! What the reader tells the user: assumptions and refusals.

use std::fmt;

use super::SymbolUse;
use crate::maze::SizeError;
use crate::progress::Cancelled;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// The command-line option that settles it. The window has a dialog instead.
    pub option: Option<String>,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), option: None }
    }

    pub fn is_about_walls(&self) -> bool {
        self.option.as_ref().is_none_or(|option| !option.contains("--goal"))
    }

    pub fn changed_by(self, option: impl Into<String>) -> Self {
        Self { option: Some(option.into()), ..self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.option.iter().try_for_each(|option| write!(f, "; {option} changes that"))
    }
}

/// Both count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    pub place: Option<Place>,
    pub cause: String,
    /// The command-line option that settles it.
    pub option: Option<&'static str>,
    /// The symbols of the grid, if the reader got as far as that, so that the user can give them roles.
    pub symbols: Vec<SymbolUse>,
}

impl ReadError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), option: None, symbols: Vec::new() }
    }

    pub fn settled_by(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    /// The message without the option.
    pub fn located_cause(&self) -> String {
        let place = self.place.map(|Place { line, column }| format!("line {line}, column {column}: "));
        place.unwrap_or_default() + &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.located_cause())?;
        self.option.iter().try_for_each(|option| write!(f, "; {option}"))
    }
}

impl std::error::Error for ReadError {}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Cancelled> for ReadError {
    fn from(error: Cancelled) -> Self {
        Self::new(error.to_string())
    }
}
