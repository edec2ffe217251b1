//! The whole number of pixels that a cell has, if there is one.

use super::colouring::WallRule;
use super::main_colours::MainColours;
use super::mosaic::Mosaic;
use super::palette::PicturePalette;
use crate::format::PixelColour;
use crate::maze::Grid;

/// The rows that are looked at to tell whether single cells are common.
const SAMPLED_ROWS: u32 = 128;
/// A colour this near to a mix of two others counts as a mix. Smoothing makes more mixes than a painter does.
const MAX_OFF_A_MIX: u8 = 24;
const MAX_MIXES: usize = 2;
/// However much is painted, wall and floor each keep one part in so many of a picture whose pixels are cells.
const MAIN_COLOUR_ONE_IN: usize = 50;

#[derive(Clone, Copy)]
pub struct Scale {
    /// The side of the largest square that everything is drawn in.
    pub pixels: u32,
    /// The width in pixels of the thinnest thing that is drawn.
    pub thinnest: u32,
    /// Walls and corridors of one such square are both common, as they are where that is a cell.
    pub has_single_cells: bool,
}

impl Scale {
    /// Returns the scale, and the pixels that it was measured on. Another colour may be wall, or a drawn path that is
    /// finer than the cells, so it is tried on either side.
    pub fn of(
        pixels: &Mosaic,
        palette: &PicturePalette,
        MainColours { dark, light }: MainColours,
        rule: &WallRule,
    ) -> (Self, Grid) {
        let measured = |is_dark: &dyn Fn(PixelColour) -> bool| {
            let mask = pixels.cells_with(&palette.labels_where(is_dark));
            let own = Self::of_mask(&mask);
            let has_single_cells = own.has_single_cells && (own.pixels > 1 || is_crisp(palette, [dark, light]));
            (Self { has_single_cells, ..own }, mask)
        };
        let first = measured(&|own| rule.is_wall(own).unwrap_or(own.distance(dark) < own.distance(light)));
        if first.0.has_single_cells || palette.swatches.len() <= 2 || !palette.is_flat || rule.is_wall(dark).is_some() {
            return first;
        }
        let second = measured(&|own| own.distance(dark) < own.distance(light) || own.is_saturated() && own != light);
        if second.0.has_single_cells || second.0.pixels < first.0.pixels { second } else { first }
    }

    fn of_mask(mask: &Grid) -> Self {
        let size = mask.size();
        let (mut pixels, mut thinnest) = (gcd(size.rows(), size.cols()), None);
        for row in (0..size.rows()).filter(|&row| row == 0 || mask.row(row) != mask.row(row - 1)) {
            pixels = gcd(pixels, row);
            for run in mask.runs(row) {
                pixels = gcd(gcd(pixels, run.start), run.end);
                thinnest = Some(thinnest.unwrap_or(u32::MAX).min(run.end - run.start));
            }
            if (pixels, thinnest) == (1, Some(1)) {
                break;
            }
        }
        let has_single_cells = thinnest.is_some() && has_single_cells(mask, pixels);
        Self { pixels, thinnest: thinnest.unwrap_or(1), has_single_cells }
    }
}

/// Lettering and dithering have single pixels too, but they come with the mixes of smoothing, or with no steady colour.
fn is_crisp(palette: &PicturePalette, main_colours: [PixelColour; 2]) -> bool {
    let is_mix =
        |own: PixelColour| !main_colours.contains(&own) && own.distance_from_mixes(main_colours) <= MAX_OFF_A_MIX;
    let mixes = palette.swatches.iter().filter(|swatch| is_mix(swatch.colour)).count();
    let steadiest =
        main_colours.map(|main_colour| palette.pixels_with(|own| own == main_colour)).into_iter().min().unwrap_or(0);
    palette.is_flat || mixes <= MAX_MIXES && steadiest * MAIN_COLOUR_ONE_IN >= palette.pixels_with(|_| true)
}

fn has_single_cells(mask: &Grid, scale: u32) -> bool {
    let (size, mut singles, mut all) = (mask.size(), [0, 0], 0);
    for row in (0..size.rows()).step_by(size.rows().div_ceil(SAMPLED_ROWS) as usize) {
        let mut last_end = None;
        for run in mask.runs(row) {
            singles[0] += usize::from(run.end - run.start == scale);
            singles[1] += usize::from(last_end.replace(run.end).is_some_and(|end| run.start - end == scale));
            all += 1;
        }
    }
    // A dotted line or lettering has single pixels too, but most rows of a drawing are like the one above.
    let is_new = |&row: &u32| mask.row(row) != mask.row(row - 1);
    let new_rows = (scale..size.rows()).step_by(scale as usize).filter(is_new).count() as u32 + 1;
    singles.iter().all(|&count| count * 8 >= all) && new_rows * 3 >= size.rows() / scale
}

pub fn gcd(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { gcd(other, one % other) }
}
