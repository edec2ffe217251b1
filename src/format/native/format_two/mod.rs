//! Format 2, `.maze`: TOML with the grid as text, a legend and the rules. It holds any maze.

mod builder;
mod contents;
mod read;
mod write;

pub use builder::{CellsBuilder, SymbolFault};
pub use contents::CellContents;
pub use read::{is_format_two, read};
pub use write::{rules_table, write_text};

const NUMBER: i64 = 2;
