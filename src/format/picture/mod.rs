//! Mazes as pictures.
//!
//! The [`reader`] decides what kind of picture it is, and so what its cells are: whole pixels, the [`blocks`] or
//! [`lines`] of a [`grid`] that was found, or the pixels inside an [`outline`]. The cells' [`colouring`] gives walls, floor
//! and marks, and [`placing`] the ends. What any step leaves open is a [`Doubt`], and the picture is refused for it.

mod blocks;
mod coarser;
mod colour;
mod colouring;
mod decode;
mod doubt;
mod further;
mod grid;
mod hull;
mod illustration;
mod lines;
mod marks;
mod mask;
mod mosaic;
mod open;
mod original;
mod outline;
mod palette;
mod placing;
mod principals;
mod reader;
mod redraw;
mod scale;
mod seen;
mod signs;
mod surround;
mod tone;
mod tracing;

pub use colour::Colour;
pub use doubt::{Doubt, MissingEnds, Tolerance};
pub use open::read;
pub use original::Original;
pub use tracing::{Crop, PictureHints, Style};
