//! Mazes and paths from and to bytes.
//!
//! Text is read in three steps: [`find`] locates the grid, [`split`] turns its rows into symbols, and [`legend`]
//! decides what they mean. The outcome is a maze, the [`Dialect`] that writes it back, and notes on what was assumed.

mod census;
mod conventions;
mod dialect;
mod ends;
mod error;
mod find;
mod header;
mod holding;
mod illustration;
mod layout;
mod legend;
mod loss;
mod note;
mod options;
mod path_text;
mod picture;
mod polarity;
mod reading;
mod remedy;
mod source;
mod split;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use dialect::{Dialect, Family};
pub use error::{Place, ReadError, ReadFault};
pub use illustration::write_illustration;
pub use layout::Layout;
pub use loss::{Extra, Loss, Misfit};
pub use note::{EndBasis, Note};
pub use options::ReadOptions;
pub use path_text::{PathFormat, json_facts};
pub use picture::{Shade, write_png};
pub use reading::{Contents, Reading};
pub use remedy::ReadRemedy;
pub use source::decode;
pub use symbol::{Role, SymbolUse};

use crate::progress::Progress;

pub const MAX_FILE_BYTES: u64 = 1 << 30;

pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions, progress: &Progress) -> Result<Contents<'a>, ReadError> {
    if let Some(reading) = picture::read(bytes, options, progress)? {
        return Ok(Contents { text: "".into(), mazes: vec![reading], notes: Vec::new() });
    }
    text::read(bytes, options, progress)
}
