//! The steps that more than one reader or writer takes.

pub mod ends;
pub mod option_check;
pub mod pieces;
pub mod scan;
pub mod source;
pub mod split;
