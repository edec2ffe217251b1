//! Costs that rise and fall smoothly, as hills do: random heights on a coarse lattice, blended in whole numbers.

use super::Random;
use crate::maze::{CellValue, Cost, Grid, Layer, Pos};

const HIGHEST_COST: u64 = 9;
/// Heights and shares are counted in this many parts.
const PARTS: u64 = 256;
/// About this many hills lie across the shorter side...
const HILLS: u32 = 4;
/// ...unless they would be narrower or wider than this, in cells.
const HILL_WIDTHS: std::ops::RangeInclusive<u32> = 4..=64;

pub fn terrain(walls: &Grid, random: &mut Random) -> Layer<Cost> {
    let size = walls.size();
    let width = (size.rows().min(size.cols()) / HILLS).clamp(*HILL_WIDTHS.start(), *HILL_WIDTHS.end());
    let across = (size.cols() / width + 2) as usize;
    let heights: Vec<u64> =
        (0..(size.rows() / width + 2) as usize * across).map(|_| random.below(PARTS as usize) as u64).collect();
    Layer::from_rows(size, |row, bytes| {
        for (col, byte) in (0..).zip(bytes).filter(|&(col, _)| !walls.get(Pos::new(row, col))) {
            let corner = (row / width) as usize * across + (col / width) as usize;
            let along = |left: usize| blend(heights[left], heights[left + 1], col % width, width);
            let height = blend(along(corner), along(corner + across), row % width, width);
            *byte = Cost((1 + height * HIGHEST_COST / PARTS) as u8).to_byte();
        }
    })
}

/// The height after `done` of the `whole` cells from one height to the other. The slope levels off near both.
fn blend(from: u64, to: u64, done: u32, whole: u32) -> u64 {
    let linear = u64::from(done) * PARTS / u64::from(whole);
    let share = linear * linear * (3 * PARTS - 2 * linear) / (PARTS * PARTS);
    (from * (PARTS - share) + to * share) / PARTS
}
