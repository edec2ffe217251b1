//! The detectors. Each knows one layout, offers every grid that it sees, and knows nothing of the others.

pub mod array;
mod array_literal;
mod code_rows;
pub mod drawing;
mod drawn_grid;
pub mod format_one;
pub mod inline_size;
pub mod moving_ai;
pub mod numbered;
pub mod rows;
pub mod sized;
pub mod sparse_sheet;
pub mod statements;
pub mod strings;
pub mod table;
#[cfg(test)]
mod testing;
pub mod thin;
mod too_small;
