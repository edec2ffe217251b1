//! The built-in font, which the window uses too, so that labels measure the same everywhere.

use std::sync::LazyLock;

use resvg::tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Point;

pub const BYTES: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_BYTES: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const FAMILY: &str = "Inter";
/// Half the height of a digit, in ems.
const HALF_DIGIT_HEIGHT: f32 = 0.36;

static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(BYTES, 0).expect("the built-in font is sound"));

pub fn units_per_em() -> f32 {
    FACE.units_per_em().into()
}

/// A character's width in font units. One that the font lacks is taken to be square, as CJK is.
pub fn advance(c: char) -> f32 {
    FACE.glyph_index(c).and_then(|glyph| FACE.glyph_hor_advance(glyph)).map_or_else(units_per_em, f32::from)
}

pub fn has(c: char) -> bool {
    FACE.glyph_index(c).is_some()
}

/// The width of a text of size 1.
pub fn width(text: &str) -> f32 {
    text.chars().map(advance).sum::<f32>() / units_per_em()
}

pub(super) fn glyph(c: char) -> GlyphId {
    FACE.glyph_index(c).unwrap_or_default()
}

/// A character's shape, in font units with y up. A space has none.
pub(super) fn outline(c: char) -> Option<Path> {
    let mut pen = OutlinePen(PathBuilder::new());
    FACE.outline_glyph(glyph(c), &mut pen);
    pen.0.finish()
}

/// Where the baseline of a text begins, for its digits to be centred on `centre`.
pub(super) fn origin(text: &str, size: f32, centre: Point) -> Point {
    centre + Point::new(-width(text) / 2.0, HALF_DIGIT_HEIGHT) * size
}

struct OutlinePen(PathBuilder);

impl OutlineBuilder for OutlinePen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
