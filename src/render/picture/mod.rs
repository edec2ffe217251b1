//! Exported pictures: what they show, how large they are, and their files.

mod animation;
mod on_original;
mod options;
mod pdf;
mod pixels;
mod plan;
mod sheet;
mod svg;
mod write;

pub use on_original::write_on_original;
pub use options::{Paper, PictureKind, PictureOptions};
pub use plan::{Overlays, Picture, PictureError};
