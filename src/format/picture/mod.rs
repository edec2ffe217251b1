//! Mazes as pictures.
//!
//! One whose cells are whole pixels is read exactly ([`plain`]). In any other the [`grid`] has to be found, and where
//! there is none each pixel is a cell. A note says which it was.

mod decode;
mod grid;
mod original;
mod pixels;
mod plain;
mod reader;
mod write;

pub use grid::{Crop, PictureHints, Style};
pub use original::Original;
pub use reader::read;
pub use write::{Shade, write_png};
