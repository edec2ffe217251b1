//! Mirroring a grid, a word at a time.

use super::Grid;

impl Grid {
    pub fn flipped_vertically(&self) -> Self {
        let mut flipped = Self::new(self.size());
        for (from, to) in (0..self.size().rows()).rev().zip(0..) {
            flipped.edit_row(to, |words| words.copy_from_slice(self.row(from)));
        }
        flipped
    }

    pub fn flipped_horizontally(&self) -> Self {
        self.transposed().flipped_vertically().transposed()
    }

    pub fn transposed(&self) -> Self {
        let size = self.size().transposed();
        let mut turned = Self::new(size);
        let mut blocks = vec![[0; 64]; turned.words_per_row()];
        for word in 0..self.words_per_row() {
            for row in 0..self.size().rows() {
                blocks[row as usize / 64][row as usize % 64] = self.row(row)[word];
            }
            blocks.iter_mut().for_each(transpose);
            for (row, bit) in (word as u32 * 64..size.rows()).zip(0..64) {
                turned
                    .edit_row(row, |words| words.iter_mut().zip(&blocks).for_each(|(word, block)| *word = block[bit]));
            }
        }
        turned
    }
}

/// Swaps the two off-diagonal halves of a 64 x 64 block, then those of each quarter, and so on.
fn transpose(block: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for upper in (0..64).filter(|row| row & half == 0) {
            let swapped = (block[upper] >> half ^ block[upper + half]) & mask;
            block[upper] ^= swapped << half;
            block[upper + half] ^= swapped;
        }
    }
}
