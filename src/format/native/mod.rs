//! Mazelens's own formats, each with the code that reads it and the code that writes it.

pub mod format_two;
pub mod png;
