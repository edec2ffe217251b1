//! A picture's dark pixels, and the whole number of them that a cell has.

use image::DynamicImage;

use crate::format::ends::is_enclosed;
use crate::maze::{Grid, Size};
use crate::progress::{Cancelled, Progress};

/// A colour whose channels are further apart than this is saturated.
pub const GREY_SPREAD: u8 = 48;
/// A robot's map has this grey for what it has not seen. Others use any one grey between wall and floor.
const ROBOT_GREY: u8 = 205;
const GREYS: std::ops::Range<u8> = 128..236;
/// The rows that are looked at to tell what kind of picture it is.
const SAMPLED_ROWS: u32 = 128;

pub struct Pixels {
    pub dark: Grid,
    /// Whether any is other than black or white.
    pub has_colours: bool,
}

impl Pixels {
    /// A pixel with a channel of `least_floor` or more is no wall.
    pub fn of(image: &DynamicImage, size: Size, least_floor: u8, progress: &Progress) -> Result<Self, Cancelled> {
        let converted;
        let (channels, samples) = match image {
            DynamicImage::ImageLuma8(image) => (1, image.as_raw()),
            DynamicImage::ImageRgb8(image) => (3, image.as_raw()),
            DynamicImage::ImageRgba8(image) => (4, image.as_raw()),
            image => {
                converted = image.to_rgba8();
                (4, converted.as_raw())
            }
        };
        let (mut dark, mut has_colours) = (Grid::new(size), false);
        for (row, samples) in (0..).zip(samples.chunks(channels * size.cols() as usize)) {
            progress.report(row as usize, size.rows() as usize)?;
            dark.edit_row(row, |words| {
                for (col, pixel) in samples.chunks_exact(channels).enumerate() {
                    let colour = &pixel[..channels.min(3)];
                    let (low, high) =
                        colour.iter().fold((255, 0), |(low, high), &value| (value.min(low), value.max(high)));
                    let is_dark = high < least_floor
                        && high - low <= GREY_SPREAD
                        && pixel.get(3).is_none_or(|&alpha| alpha >= 128);
                    words[col / 64] |= u64::from(is_dark) << (col % 64);
                    has_colours |= high > 0 && low < 255;
                }
            });
        }
        Ok(Self { dark, has_colours })
    }

    /// Whether it is black and white, with neither a margin nor an outer wall, as only a map is.
    pub fn is_map_to_its_edge(&self) -> bool {
        !self.has_colours && !is_enclosed(&self.dark) && self.dark.size().area().border().any(|pos| self.dark.get(pos))
    }

    /// Whether walls and corridors that are `scale` thick are both common, as they are where that is a cell.
    pub fn has_single_cells(&self, scale: u32) -> bool {
        let (size, mut singles, mut all) = (self.dark.size(), [0, 0], 0);
        for row in (0..size.rows()).step_by(size.rows().div_ceil(SAMPLED_ROWS) as usize) {
            let mut last_end = None;
            for run in self.dark.runs(row) {
                singles[0] += usize::from(run.end - run.start == scale);
                singles[1] += usize::from(last_end.replace(run.end).is_some_and(|end| run.start - end == scale));
                all += 1;
            }
        }
        singles.iter().all(|&count| count * 8 >= all)
    }
}

/// How a sample of a picture's pixels is shared among tones.
pub struct Tones([usize; 256]);

impl Tones {
    pub fn of(image: &DynamicImage) -> Self {
        let mut counts = [0; 256];
        for y in (0..image.height()).step_by(image.height().div_ceil(SAMPLED_ROWS) as usize) {
            for &tone in image.crop_imm(0, y, image.width(), 1).into_luma8().as_raw() {
                counts[usize::from(tone)] += 1;
            }
        }
        Self(counts)
    }

    /// Whether it has only a few flat tones, as a picture has that was never resized or compressed.
    pub fn is_flat(&self) -> bool {
        const MOST_TONES: usize = 8;
        self.0.iter().filter(|&&count| count > 0).count() <= MOST_TONES
    }

    /// The grey that may stand for unknown ground, if that is a twentieth of the picture and there is lighter floor.
    pub fn unknown_grey(&self) -> Option<u8> {
        let grey = GREYS.max_by_key(|&tone| self.0[usize::from(tone)])?;
        let has_floor = self.0[usize::from(GREYS.end)..].iter().any(|&count| count > 0);
        let is_common = self.0[usize::from(grey)] * 20 >= self.0.iter().sum();
        (self.is_flat() && has_floor && is_common).then_some(grey)
    }

    pub fn is_robots_map(&self) -> bool {
        self.unknown_grey() == Some(ROBOT_GREY) && self.0[254] > 0
    }
}

/// The largest square that everything is drawn in, and the thinnest thing that is drawn.
pub fn measure(pixels: &Grid) -> (u32, u32) {
    let gcd = |mut a: u32, mut b: u32| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let size = pixels.size();
    let (mut scale, mut thinnest) = (gcd(size.rows(), size.cols()), None);
    for row in (0..size.rows()).filter(|&row| row == 0 || pixels.row(row) != pixels.row(row - 1)) {
        scale = gcd(scale, row);
        for run in pixels.runs(row) {
            scale = gcd(gcd(scale, run.start), run.end);
            thinnest = Some(thinnest.unwrap_or(u32::MAX).min(run.end - run.start));
        }
        if (scale, thinnest) == (1, Some(1)) {
            break;
        }
    }
    (scale, thinnest.unwrap_or(1))
}
