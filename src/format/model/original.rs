//! A picture that a maze was read from, kept to be shown with it and drawn on.

use image::RgbaImage;
use image::imageops::thumbnail;

use super::tracing::Tracing;
use crate::maze::Size;

/// Every graphics card takes a texture of this side.
const PREVIEW_SIDE: u32 = 2048;

pub struct OriginalPicture {
    pub picture: RgbaImage,
    pub tracing: Tracing,
    reduced: Option<RgbaImage>,
}

impl std::fmt::Debug for OriginalPicture {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Original {:?}", self.picture.dimensions())
    }
}

impl OriginalPicture {
    pub fn new(picture: RgbaImage, tracing: Tracing) -> Self {
        let times = picture.width().max(picture.height()).div_ceil(PREVIEW_SIDE);
        let reduce = || thumbnail(&picture, picture.width().div_ceil(times), picture.height().div_ceil(times));
        Self { reduced: (times > 1).then(reduce), picture, tracing }
    }

    /// The picture, reduced if it is too large for a screen.
    pub fn preview(&self) -> &RgbaImage {
        self.reduced.as_ref().unwrap_or(&self.picture)
    }

    /// Whether a maze of this size has its cells where the tracing says.
    pub fn fits(&self, size: Size) -> bool {
        size == self.tracing.size()
    }
}
