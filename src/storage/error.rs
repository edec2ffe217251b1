//! What can go wrong with a file.

use std::io;

use crate::progress::Cancelled;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    Cancelled,
    TooLarge,
    StillBeingWritten,
    ReadOnly,
    NoFolder,
    LinkLoop,
    /// A file is in the way that the user did not name, and that is not as Mazelens wrote it.
    NotOurs {
        name: String,
    },
    /// `message` is the system's own, without its number, such as `permission denied`.
    System {
        kind: io::ErrorKind,
        message: String,
    },
}

impl From<Cancelled> for FileError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        if matches!(error.get_ref(), Some(inner) if inner.is::<Cancelled>()) {
            return Self::Cancelled;
        }
        let mut message = error.to_string();
        if let Some(code) = error.raw_os_error() {
            let text = message.trim_end_matches(&format!(" (os error {code})"));
            let (first, rest) = text.split_at(text.ceil_char_boundary(1));
            message = first.to_lowercase() + rest;
        }
        Self::System { kind: error.kind(), message }
    }
}
