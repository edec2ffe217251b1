//! Mazes and paths from and to bytes.
//!
//! Text is read in three steps: [`find`] locates the grid, [`split`] turns its rows into symbols, and [`legend`]
//! decides what they mean. The outcome is a maze, the [`Dialect`] that writes it back, and notes on what was assumed.

mod census;
mod conventions;
mod dialect;
mod ends;
mod error;
mod family;
mod find;
mod header;
mod holding;
mod illustration;
mod interpret;
mod layout;
mod legend;
mod loss;
mod note;
mod observed_dialect;
mod options;
mod path_text;
mod picture;
mod polarity;
mod reading;
mod remedy;
mod scan;
mod source;
mod split;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;
mod written_ends;

pub use dialect::Dialect;
pub use error::{Among, Place, ReadError, ReadFault};
pub use family::Family;
pub use illustration::write_illustration;
pub use layout::Layout;
pub use loss::{Extra, Loss, Misfit};
pub use note::{Aside, EndBasis, Note};
pub use options::ReadOptions;
pub use path_text::{PathFormat, json_facts};
pub use picture::{Shade, write_png};
pub use reading::{Contents, Reading};
pub use remedy::ReadRemedy;
pub use source::decode;
pub use symbol::{Role, SymbolUse};
use text::Wanted;

use crate::progress::Progress;

pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// Every maze of a file.
pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions, progress: &Progress) -> Result<Contents<'a>, ReadError> {
    read_wanted(bytes, options, Wanted::All, progress)
}

/// The maze at `index`, or the last. The others need not be readable.
pub fn read_one<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
    index: usize,
    progress: &Progress,
) -> Result<Contents<'a>, ReadError> {
    read_wanted(bytes, options, Wanted::One(index), progress)
}

fn read_wanted<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
    wanted: Wanted,
    progress: &Progress,
) -> Result<Contents<'a>, ReadError> {
    if let Some(reading) = picture::read(bytes, options, progress)? {
        return Ok(Contents::of_one(reading));
    }
    source::refuse_binary(bytes)?;
    text::read(decode(bytes), options, wanted, progress)
}
