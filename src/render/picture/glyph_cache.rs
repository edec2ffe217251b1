//! Text as pixels. Each glyph is drawn once and then copied, as a picture of distances repeats ten of them.

use std::collections::HashMap;

use resvg::tiny_skia::{FillRule, Mask, Pixmap, Transform};

use crate::render::{Colour, Point, font};

/// A glyph is placed to this fraction of a pixel, across.
const PHASES: f32 = 4.0;

/// A glyph's coverage, and its top left pixel as seen from its origin.
struct GlyphMask {
    mask: Mask,
    corner: [i64; 2],
}

/// The key is the character, the bits of its size, and its phase.
#[derive(Default)]
pub struct GlyphCache(HashMap<(char, u32, u8), Option<GlyphMask>>);

impl GlyphCache {
    /// `pixmap` must be opaque.
    pub fn write(&mut self, pixmap: &mut Pixmap, text: &str, size: f32, centre: Point, colour: Colour) {
        let mut pen = font::origin(text, size, centre);
        for character in text.chars() {
            let phase = (pen.x.rem_euclid(1.0) * PHASES) as u8;
            let new = || GlyphMask::new(character, size, f32::from(phase) / PHASES);
            if let Some(glyph) = self.0.entry((character, size.to_bits(), phase)).or_insert_with(new) {
                glyph.blend_into(pixmap, [pen.x.floor() as i64, pen.y.round() as i64], colour);
            }
            pen.x += font::advance(character) * size / font::units_per_em();
        }
    }
}

impl GlyphMask {
    fn new(character: char, size: f32, shift: f32) -> Option<Self> {
        let scale = size / font::units_per_em();
        let path = font::outline(character)?.transform(Transform::from_row(scale, 0.0, 0.0, -scale, shift, 0.0))?;
        let (left, top) = (path.bounds().left().floor(), path.bounds().top().floor());
        let (width, height) = (path.bounds().right() - left, path.bounds().bottom() - top);
        let mut mask = Mask::new(width.ceil() as u32, height.ceil() as u32)?;
        mask.fill_path(&path, FillRule::Winding, true, Transform::from_translate(-left, -top));
        Some(Self { mask, corner: [left as i64, top as i64] })
    }

    fn blend_into(&self, pixmap: &mut Pixmap, [x, y]: [i64; 2], ink: Colour) {
        let (width, height) = (i64::from(pixmap.width()), i64::from(pixmap.height()));
        let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
        let lines = (y + self.corner[1]..).zip(self.mask.data().chunks(self.mask.width() as usize));
        for (y, line) in lines.filter(|(y, _)| (0..height).contains(y)) {
            let covered = (x + self.corner[0]..).zip(line).filter(|&(x, &share)| share > 0 && (0..width).contains(&x));
            for (x, &share) in covered {
                let [under @ .., _] = &mut pixels[(y * width + x) as usize];
                *under = Colour(*under).toward(ink, f32::from(share) / 255.0).0;
            }
        }
    }
}
