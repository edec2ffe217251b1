//! The built-in font, which the window uses too, so that labels measure the same everywhere.

use std::sync::LazyLock;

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

/// Hands over a character's shape, in font units with y up.
pub(super) fn outline(c: char, pen: &mut impl OutlineBuilder) {
    FACE.outline_glyph(glyph(c), pen);
}

/// Where the baseline of a text begins, for its digits to be centred on `centre`.
pub(super) fn origin(text: &str, size: f32, centre: Point) -> Point {
    centre + Point::new(-width(text) / 2.0, HALF_DIGIT_HEIGHT) * size
}
