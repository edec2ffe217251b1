//! Mazes in `.xlsx` and `.ods` workbooks, whose cell values are made into text and read as that.

mod ods_size;
mod read;
mod values;

pub use read::read;
pub use values::{is_archive, text};
