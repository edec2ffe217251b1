//! Mazes and paths from and to bytes.
//!
//! Reading gives a maze, the [`Dialect`] that writes it back, and notes on what was assumed. Each of these parts uses
//! only those before it: [`model`], [`common`], [`native`], [`text`], [`sheet`], [`picture`], `read` and [`mod@write`].

mod common;
mod model;
mod native;
mod picture;
mod read;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use common::{ANY_NUMBER, line_spans};
pub use model::colour::PixelColour;
pub use model::dialect::{Dialect, GridShape, Marking};
use model::doubt::MAX_UNCLEAR_COLOURS;
pub use model::doubt::{MissingEnds, ReadDoubt, Tolerance};
use model::encoding::UNDECODABLE;
pub use model::encoding::{Encoding, decode, has_undecodable};
pub use model::error::{FurtherNeeds, MazeAmongSeveral, ReadError, ReadFault, TextPosition};
pub use model::family::LayoutFamily;
pub use model::header::{Header, HeaderField, Trailer};
pub use model::layout::Layout;
pub use model::loss::{CellFeature, FileExtra, LayoutMismatch, Loss};
pub use model::note::{EndBasis, Note, SkipReason};
pub use model::options::{InputKind, ReadOption, ReadOptions};
pub use model::original::OriginalPicture;
pub use model::reading::{FileContents, Reading};
pub use model::remedy::ReadRemedy;
pub use model::symbol::{LetterUse, Role, SymbolUse};
pub use model::tracing::{Crop, PictureHints, WallStyle};
use model::tracing::{Tracing, colour_at};
pub use native::format_two::{CellContents, CellsBuilder, SymbolFault, rules_table};
pub use native::png::{ShadedCells, write_png};
pub use read::{MAX_FILE_BYTES, read, read_one, text_of};
pub use text::page;
pub use write::illustration::write_illustration;
