//! The steps that more than one reader or writer takes.

pub mod ends;
mod option_check;
mod pieces;
mod scan;
mod source;
mod split;

pub use option_check::check_options;
pub use pieces::{ConnectedPiece, Touch, joined_share, pieces, pieces_of_grid};
pub use scan::{for_each_distinct, is_among, position};
pub use source::{SourceText, line_spans};
pub use split::{
    ANY_NUMBER, Delimiter, NUMBER_CODE, SEPARATORS, Split, Splitter, SymbolCode, THIN_POSTS, THIN_WALLS, TOO_MANY,
    cost_of, is_blank, is_invisible, narrow, number, plain, unquoted,
};
