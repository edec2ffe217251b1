//! A green dot for the start and a red one for the goal.

use image::{GrayImage, Luma, RgbaImage};

use super::pieces::pieces;
use super::tracing::Crop;

/// A dot has this share of all the pixels of its colour, so it is no texture and no part of a drawn path.
const LEAST_SHARE_OF_COLOUR: f32 = 0.7;
/// It fills this much of its box, which a triangle does, and is at most this many times as long as wide.
const LEAST_FILL: f32 = 0.4;
const MOST_ASPECT: f32 = 2.5;
/// Its sides are at most this part of the picture's.
const LEAST_TIMES_SMALLER: u32 = 3;

/// The start's and the goal's.
#[derive(Debug, Clone, Default)]
pub struct Marks(pub [Option<Crop>; 2]);

/// Whether a channel stands well above both others.
fn stands_out(channel: u8, others: [u8; 2]) -> bool {
    let other = u32::from(others[0].max(others[1]));
    u32::from(channel) > other + 60 && u32::from(channel) * 2 > other * 3
}

impl Marks {
    pub fn find(picture: &RgbaImage) -> Self {
        let green = dot(picture, |[red, green, blue, _]| stands_out(green, [red, blue]));
        Self([green, dot(picture, |[red, green, blue, _]| stands_out(red, [green, blue]))])
    }

    pub fn centres(&self) -> [Option<[f32; 2]>; 2] {
        let centre = |dot: &Crop| [&dot.x, &dot.y].map(|side| (side.start + side.end) as f32 / 2.0);
        self.0.each_ref().map(|dot| dot.as_ref().map(centre))
    }

    /// Takes them out of the ink.
    pub(super) fn erase(&self, picture: &RgbaImage, mask: &mut GrayImage) {
        for dot in self.0.iter().flatten() {
            for (x, y) in dot.y.clone().flat_map(|y| dot.x.clone().map(move |x| (x, y))) {
                let [red, green, blue, _] = picture.get_pixel(x, y).0;
                if red.abs_diff(green) > 30 || green.abs_diff(blue) > 30 {
                    mask.put_pixel(x, y, Luma([0]));
                }
            }
        }
    }
}

fn dot(picture: &RgbaImage, has_colour: impl Fn([u8; 4]) -> bool) -> Option<Crop> {
    let is_set = |&pixel: &[u8; 4]| u8::from(pixel[3] >= 128 && has_colour(pixel));
    let pixels = picture.as_raw().as_chunks::<4>().0;
    pixels.iter().find(|pixel| is_set(pixel) > 0)?;
    let mask = GrayImage::from_raw(picture.width(), picture.height(), pixels.iter().map(is_set).collect())?;
    let pieces = pieces(&mask);
    let largest = pieces.iter().max_by_key(|piece| piece.pixels)?;
    let all: u32 = pieces.iter().map(|piece| piece.pixels).sum();
    let (width, height) = (largest.bounds.width(), largest.bounds.height());
    let is_dot = largest.pixels as f32 >= LEAST_SHARE_OF_COLOUR * all as f32
        && largest.pixels as f32 >= LEAST_FILL * (width * height) as f32
        && width.max(height) as f32 <= MOST_ASPECT * width.min(height) as f32
        && width * LEAST_TIMES_SMALLER <= picture.width()
        && height * LEAST_TIMES_SMALLER <= picture.height();
    is_dot.then(|| largest.bounds.clone())
}
