//! The pixels that are wall, in each way that a picture may show them.

use std::cell::OnceCell;
use std::ops::Range;

use image::{GrayImage, ImageBuffer, Luma, RgbaImage};
use imageproc::contrast::otsu_level;
use imageproc::integral_image::{integral_image, sum_image_pixels};

use super::marks::Marks;
use super::pieces::bounds_of_maze;
use super::tracing::{Crop, PictureHints};
use crate::format::picture::pixels::GREY_SPREAD;

/// With less than this share of its pixels coloured or transparent, a picture is not so.
const LEAST_SHARE: f32 = 0.002;

/// What is taken as a pixel's brightness.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The channel that is least like the walls, so that a coloured path or floor is no wall.
    Colourless,
    /// So that coloured walls are.
    Luma,
    Opacity,
}

#[derive(Debug, Clone, Copy)]
pub struct Way {
    pub tone: Tone,
    pub is_light: bool,
}

impl Way {
    /// The likeliest first.
    pub fn all(picture: &RgbaImage, hints: &PictureHints) -> Vec<Self> {
        let pixels = picture.as_raw().as_chunks::<4>().0;
        let has = |is_so: fn(&[u8; 4]) -> bool| {
            pixels.iter().filter(|pixel| is_so(pixel)).count() as f32 > LEAST_SHARE * pixels.len() as f32
        };
        let has_colours =
            has(|&[red, green, blue, _]| red.max(green).max(blue) - red.min(green).min(blue) > GREY_SPREAD);
        let is_cut_out = *hints == PictureHints { crop: hints.crop.clone(), ..PictureHints::default() }
            && has(|pixel| pixel[3] < 128);
        let tones = [Tone::Colourless, Tone::Luma].into_iter().skip(usize::from(!has_colours));
        let ways = tones.flat_map(|tone| [false, true].map(|is_light| Self { tone, is_light }));
        let ways = ways.filter(|way| hints.has_light_walls.is_none_or(|is_light| way.is_light == is_light));
        is_cut_out.then_some(Self { tone: Tone::Opacity, is_light: false }).into_iter().chain(ways).collect()
    }

    fn brightness(self, [red, green, blue, alpha]: [u8; 4]) -> u8 {
        match self.tone {
            Tone::Opacity => 255 - alpha,
            // What is transparent is ground.
            _ if alpha < 128 => u8::from(!self.is_light) * 255,
            Tone::Colourless if self.is_light => red.min(green).min(blue),
            Tone::Colourless => red.max(green).max(blue),
            Tone::Luma => ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8,
        }
    }

    /// 1 for ink, and the threshold that was used.
    pub fn mask(self, picture: &RgbaImage, marks: &Marks, threshold: Option<u8>) -> (GrayImage, u8) {
        let mut mask = GrayImage::new(picture.width(), picture.height());
        for (tone, &pixel) in mask.iter_mut().zip(picture.as_raw().as_chunks::<4>().0) {
            *tone = self.brightness(pixel);
        }
        let threshold = threshold.unwrap_or_else(|| self.threshold(&mask));
        for tone in mask.iter_mut() {
            *tone = u8::from((*tone > threshold) == self.is_light);
        }
        marks.erase(picture, &mut mask);
        (mask, threshold)
    }

    /// Otsu's level is the lowest of equally good ones, and so right beside a flat dark tone.
    fn threshold(self, tones: &GrayImage) -> u8 {
        let level = otsu_level(tones);
        let next = tones.iter().copied().filter(|&tone| tone > level).min().unwrap_or(level);
        if self.tone == Tone::Opacity { 127 } else { level.midpoint(next) }
    }
}

pub struct Ink {
    pub way: Way,
    pub threshold: u8,
    pub mask: GrayImage,
    pub bounds: Crop,
    /// Made only if there is a grid to sample.
    sums: OnceCell<ImageBuffer<Luma<u32>, Vec<u32>>>,
}

impl Ink {
    /// `None` if there is none.
    pub fn new(picture: &RgbaImage, way: Way, marks: &Marks, threshold: Option<u8>) -> Option<Self> {
        let (mask, threshold) = way.mask(picture, marks, threshold);
        Some(Self { way, threshold, bounds: bounds_of_maze(&mask)?, sums: OnceCell::new(), mask })
    }

    /// The ink and all the pixels of a rectangle, as far as it is in the picture.
    pub fn count(&self, x: Range<i32>, y: Range<i32>) -> [u32; 2] {
        let within = |side: Range<i32>, most: u32| side.start.max(0) as u32..(side.end.max(0) as u32).min(most);
        let (x, y) = (within(x, self.mask.width()), within(y, self.mask.height()));
        if x.is_empty() || y.is_empty() {
            return [0, 0];
        }
        [
            sum_image_pixels(
                self.sums.get_or_init(|| integral_image(&self.mask)),
                x.start,
                y.start,
                x.end - 1,
                y.end - 1,
            )[0],
            (x.len() * y.len()) as u32,
        ]
    }

    pub fn share(&self, x: Range<i32>, y: Range<i32>) -> f32 {
        let [ink, all] = self.count(x, y);
        ink as f32 / all.max(1) as f32
    }
}
