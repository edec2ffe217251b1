//! Sets of cells within a tile of 8 x 8: row `r`, column `c` is bit `8 * r + c` of a `u64`.

use crate::maze::Dir;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// For each straight direction, indexed by `dir as usize`, the cells that may move that way.
pub type MoveMasks = [u64; 4];

/// Where cells land inside their own tile when they move.
#[inline]
pub fn moved_within(cells: u64, dir: Dir) -> u64 {
    match dir {
        Dir::Down => cells << 8,
        Dir::Up => cells >> 8,
        Dir::Left => (cells & !LEFT_COLUMN) >> 1,
        _ => (cells & !RIGHT_COLUMN) << 1,
    }
}

/// Where cells land in the next tile when they move.
#[inline]
pub fn moved_across(cells: u64, dir: Dir) -> u64 {
    match dir {
        Dir::Down => cells >> 56,
        Dir::Up => cells << 56,
        Dir::Left => (cells & LEFT_COLUMN) << 7,
        _ => (cells & RIGHT_COLUMN) >> 7,
    }
}

/// The cells of `within` that `seeds` reach without leaving it or the tile.
#[expect(clippy::inline_always, reason = "constant movers halve its work")]
#[inline(always)]
pub fn spread(seeds: u64, movers: MoveMasks, within: u64) -> u64 {
    let [down, left, right, up] = movers;
    if within == !0 && seeds & source_corner(movers) != 0 {
        return within;
    }
    let (left, right) = (left & !LEFT_COLUMN, right & !RIGHT_COLUMN);
    let grow = |set: u64| (set | (set & down) << 8 | (set & up) >> 8 | (set & left) >> 1 | (set & right) << 1) & within;
    let mut reached = seeds;
    loop {
        // Most floods end within a few moves, and a test after each would be mispredicted.
        let before = grow(grow(grow(reached)));
        reached = grow(before);
        if reached == before || reached == within {
            return reached;
        }
    }
}

/// The corner from which the whole tile is reached, if every cell may move toward the opposite corner.
#[inline]
fn source_corner([down, left, right, up]: MoveMasks) -> u64 {
    let edge = |movers: u64, edge: u64| if movers == !0 { edge } else { 0 };
    (edge(down, 0xff) | edge(up, 0xff << 56)) & (edge(right, LEFT_COLUMN) | edge(left, RIGHT_COLUMN))
}

/// The cells in the first `count` rows.
pub fn top_rows(count: u32) -> u64 {
    ((1_u128 << (8 * count.min(8))) - 1) as u64
}

/// The cells in the first `count` columns.
pub fn left_columns(count: u32) -> u64 {
    LEFT_COLUMN * ((1 << count.min(8)) - 1)
}

/// Turns a word from each of eight rows into eight tiles side by side, or back.
#[inline]
pub fn transpose_bytes(mut words: [u64; 8]) -> [u64; 8] {
    for (apart, mask) in [(4, 0x0000_0000_ffff_ffff_u64), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for pair in 0..4 {
            let first = pair / apart * 2 * apart + pair % apart;
            let swapped = (words[first] >> (8 * apart) ^ words[first + apart]) & mask;
            words[first] ^= swapped << (8 * apart);
            words[first + apart] ^= swapped;
        }
    }
    words
}
