//! How much of each square block of a grid is set, so that a view from afar averages cells instead of skipping them.
//!
//! A block of level `L` is `2^L` cells a side and is anchored to the grid, so panning never changes its value.
//! Levels up to 3 are counted from the bits, many blocks to a word. Level 3 and above are kept, and only the rows that
//! an edit touched are counted again.

use std::ops::Range;

use crate::maze::Grid;

const FIRST_KEPT: u32 = 3;
pub const LAST_LEVEL: u32 = 9;

pub struct Coverage {
    grid: Grid,
    kept: Vec<Vec<u8>>,
}

impl Coverage {
    pub fn new(grid: Grid) -> Self {
        let blocks =
            |level: u32| (grid.size().rows().div_ceil(1 << level) * grid.size().cols().div_ceil(1 << level)) as usize;
        let mut coverage = Self { kept: (FIRST_KEPT..=LAST_LEVEL).map(|level| vec![0; blocks(level)]).collect(), grid };
        coverage.recount(0..coverage.grid.size().rows());
        coverage
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Catches up with an edited grid, and says whether it may have changed.
    pub fn follow(&mut self, grid: &Grid) -> bool {
        if grid.size() != self.grid.size() {
            *self = Self::new(grid.clone());
            return true;
        }
        let changed: Vec<Range<u32>> = grid.unshared_rows(&self.grid).collect();
        self.grid = grid.clone();
        for stretch in changed.chunk_by(|above, below| above.end == below.start) {
            self.recount(stretch[0].start..stretch[stretch.len() - 1].end);
        }
        !changed.is_empty()
    }

    fn width(&self, level: u32) -> usize {
        self.grid.size().cols().div_ceil(1 << level) as usize
    }

    fn recount(&mut self, rows: Range<u32>) {
        for level in FIRST_KEPT..=LAST_LEVEL {
            let (width, finer_width) = (self.width(level), self.width(level - 1));
            let (finer, kept) = self.kept.split_at_mut((level - FIRST_KEPT) as usize);
            for row in rows.start >> level..rows.end.div_ceil(1 << level) {
                let out = &mut kept[0][row as usize * width..][..width];
                let Some(finer) = finer.last() else {
                    count::<8>(&self.grid, row, 0, out);
                    continue;
                };
                let upper = &finer[row as usize * 2 * finer_width..];
                let (upper, lower) = (&upper[..finer_width], upper.get(finer_width..2 * finer_width).unwrap_or(upper));
                for (out, (upper, lower)) in out.iter_mut().zip(upper.chunks(2).zip(lower.chunks(2))) {
                    let sum = |pair: &[u8]| u16::from(pair[0]) + u16::from(pair[pair.len() - 1]);
                    // Rounding up keeps a lone cell from vanishing.
                    *out = (sum(upper) + sum(lower)).div_ceil(4) as u8;
                }
            }
        }
    }

    /// Fills `out` with the blocks of one row from block `first` on: 0 if none of it is set, 255 if all is.
    pub fn read(&self, level: u32, row: u32, first: u32, out: &mut [u8]) {
        match level {
            0 => count::<1>(&self.grid, row, first, out),
            1 => count::<2>(&self.grid, row, first, out),
            2 => count::<4>(&self.grid, row, first, out),
            _ => {
                let kept = &self.kept[(level - FIRST_KEPT) as usize];
                out.copy_from_slice(&kept[row as usize * self.width(level) + first as usize..][..out.len()]);
            }
        }
    }
}

/// Counts blocks of `SIDE` x `SIDE` cells: each byte of a word sums one block over its rows.
fn count<const SIDE: usize>(grid: &Grid, block_row: u32, first: u32, out: &mut [u8]) {
    const BYTES: u64 = 0x0101_0101_0101_0101;
    let last_row = grid.size().last().row;
    let rows: [&[u64]; SIDE] =
        std::array::from_fn(|index| grid.row((block_row * SIDE as u32 + index as u32).min(last_row)));
    let (per_word, per_byte) = (64 / SIDE, 8 / SIDE);
    let (mut block, mut out, mut values) = (first as usize, out, [0_u8; 64]);
    while !out.is_empty() {
        let mut sums = [0_u64; 8];
        for row in rows {
            let mut bits = row[block / per_word];
            for (shift, mask) in [(1, 0x55 * BYTES), (2, 0x33 * BYTES), (4, 0x0f * BYTES)] {
                bits = if shift < SIDE { (bits & mask) + (bits >> shift & mask) } else { bits };
            }
            for (part, sum) in sums[..per_byte].iter_mut().enumerate() {
                *sum += bits >> (part * SIDE) & (((1 << SIDE) - 1) * BYTES);
            }
        }
        for (part, sum) in sums[..per_byte].iter().enumerate() {
            for (byte, cells) in sum.to_le_bytes().into_iter().enumerate() {
                values[byte * per_byte + part] = (u16::from(cells) * 255 / (SIDE * SIDE) as u16) as u8;
            }
        }
        let wanted = &values[block % per_word..per_word];
        let filled;
        (filled, out) = out.split_at_mut(wanted.len().min(out.len()));
        filled.copy_from_slice(&wanted[..filled.len()]);
        block += filled.len();
    }
}
