//! Problem files: reading one, the built-in ones, and writing one.

pub mod built_in;
pub mod draft;
pub mod parse;
