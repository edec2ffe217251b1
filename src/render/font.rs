//! The built-in font, which the window uses too, so that labels measure the same everywhere.

use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};

pub const BYTES: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_BYTES: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const FAMILY: &str = "Inter";

static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(BYTES, 0).expect("the built-in font is sound"));

pub fn units_per_em() -> f32 {
    FACE.units_per_em().into()
}

/// In font units. A character that the font lacks is taken to be square, as CJK is.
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

/// A character's shape as SVG path data, in font units with y down.
pub fn outline(c: char) -> String {
    let mut data = PathData(String::new());
    FACE.glyph_index(c).and_then(|glyph| FACE.outline_glyph(glyph, &mut data));
    data.0
}

struct PathData(String);

impl PathData {
    fn push(&mut self, command: char, points: &[(f32, f32)]) {
        self.0.push(command);
        self.0.extend(points.iter().map(|(x, y)| format!("{x} {} ", -y)));
    }
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.push('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.push('Z', &[]);
    }
}
