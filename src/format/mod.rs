//! Mazes and paths from and to bytes.
//!
//! Text is read in three steps: [`find`] locates the grids and accounts for the rest, [`split`] turns their rows into
//! symbols, and [`legend`] decides what those mean. A spreadsheet is made text first. The outcome is a maze, the
//! [`Dialect`] that writes it back, and notes on what was assumed.

mod applicable;
mod census;
mod conventions;
mod dialect;
mod encoding;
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
mod pieces;
mod png;
mod polarity;
mod read;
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
mod write_rows;
mod written_ends;

pub use dialect::{Dialect, Marking, Shape};
pub use encoding::{Encoding, decode, has_undecodable};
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
pub use picture::{Colour, Crop, Doubt, MissingEnds, Original, PictureHints, Style, Tolerance};
pub use png::{Shade, write_png};
pub use read::{MAX_FILE_BYTES, read, read_one, text_of};
pub use reading::{Contents, Reading};
pub use remedy::ReadRemedy;
pub use source::line_spans;
pub use split::ANY_NUMBER;
pub use symbol::{LetterUse, Role, SymbolUse};
