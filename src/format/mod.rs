//! Mazes and paths from and to bytes.
//!
//! Text is read in three steps: [`find`] locates the grids and accounts for the rest, [`split`] turns their rows into
//! symbols, and [`legend`] decides what those mean. A spreadsheet is made text first. The outcome is a maze, the
//! [`Dialect`] that writes it back, and notes on what was assumed.

mod applicable;
mod census;
mod conventions;
mod dialect;
mod ends;
mod error;
mod family;
mod find;
mod format_two;
mod header;
mod headings;
mod holding;
mod illustration;
mod interpret;
mod layers;
mod layout;
mod legend;
mod letters;
mod loss;
mod note;
mod observed_dialect;
mod ods_extent;
mod options;
pub mod page;
mod path_text;
mod picture;
mod polarity;
mod reading;
mod remedy;
mod scan;
mod source;
mod split;
mod spreadsheet;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod workbook;
mod write;
mod written_ends;

pub use dialect::{Dialect, Marking, Shape};
pub use error::{Among, Further, Place, ReadError, ReadFault};
pub use family::Family;
pub use format_two::{CellContents, CellsBuilder, rules_table};
pub use header::{Field, Header, Trailer};
pub use illustration::write_illustration;
pub use layout::Layout;
pub use loss::{Extra, Feature, Loss, Misfit};
pub use note::{Aside, EndBasis, Note};
pub use options::{InputKind, ReadOption, ReadOptions};
pub use path_text::{PathFormat, Route, has_long_moves, write_json_line};
pub use picture::{Colour, Crop, Doubt, MissingEnds, Original, PictureHints, Shade, Style, Tolerance, write_png};
pub use reading::{Contents, Reading};
pub use remedy::ReadRemedy;
pub use source::{Encoding, decode, has_undecodable, line_spans};
pub use split::ANY_NUMBER;
pub use symbol::{LetterUse, Role, SymbolUse};
use text::Wanted;

use std::borrow::Cow;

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

/// The text that [`Reading::used`] and a [`Place`] are about. `None` for a picture or another binary file.
pub fn text_of<'a>(bytes: &'a [u8], progress: &Progress) -> Option<Cow<'a, str>> {
    if spreadsheet::is_archive(bytes) {
        return spreadsheet::text(bytes, progress).ok().map(Cow::Owned);
    }
    source::refuse_binary(bytes).is_ok().then(|| decode(bytes).0)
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
    if spreadsheet::is_archive(bytes) {
        return workbook::read(bytes, options, wanted, progress);
    }
    source::refuse_binary(bytes)?;
    text::read(decode(bytes), options, wanted, progress)
}
