//! The cells that are joined to one by their sides, flooded a tile of 8 x 8 at a time.

use crate::maze::{Dir, Grid, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::fast::tile::{moved_across, spread, transpose_bytes};

/// The region of `seed` among the cells that are set in `within`.
pub fn region(within: &Grid, seed: Pos, progress: &Progress) -> Result<Grid, Cancelled> {
    let (size, across) = (within.size(), within.words_per_row() * 8 + 1);
    let mut left = tiles_of(within);
    let first = seed.row as usize / 8 * across + seed.col as usize / 8;
    let mut waiting = vec![(first, 1_u64 << (seed.row % 8 * 8 + seed.col % 8))];
    let mut done = 0;
    while let Some((tile, seeds)) = waiting.pop() {
        let reached = spread(seeds & left[tile], [!0; 4], left[tile]);
        left[tile] &= !reached;
        done += reached.count_ones() as usize;
        progress.report(done, size.cells())?;
        let beside = [tile + across, tile.wrapping_sub(1), tile + 1, tile.wrapping_sub(across)];
        for (dir, next) in Dir::STRAIGHT.into_iter().zip(beside) {
            let crossing = moved_across(reached, dir) & left.get(next).unwrap_or(&0);
            waiting.extend((crossing != 0).then_some((next, crossing)));
        }
    }
    Ok(without_tiles(within, &left))
}

/// Each row of tiles ends with an empty one, so that nothing crosses from its end to the next row.
fn tiles_of(grid: &Grid) -> Vec<u64> {
    let (rows, mut tiles) = (grid.size().rows(), Vec::new());
    for top in (0..rows).step_by(8) {
        let band: Vec<&[u64]> = (top..rows.min(top + 8)).map(|row| grid.row(row)).collect();
        for word in 0..grid.words_per_row() {
            tiles.extend(transpose_bytes(std::array::from_fn(|row| band.get(row).map_or(0, |words| words[word]))));
        }
        tiles.push(0);
    }
    tiles
}

fn without_tiles(grid: &Grid, tiles: &[u64]) -> Grid {
    let (rows, mut rest) = (grid.size().rows(), grid.clone());
    for (top, line) in (0..rows).step_by(8).zip(tiles.chunks(grid.words_per_row() * 8 + 1)) {
        let band: Vec<[u64; 8]> = line.as_chunks().0.iter().copied().map(transpose_bytes).collect();
        for row in top..rows.min(top + 8) {
            rest.edit_row(row, |words| {
                for (word, removed) in words.iter_mut().zip(&band) {
                    *word &= !removed[row as usize % 8];
                }
            });
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Maze;
    use crate::maze::testing::{mazes, seeded};
    use crate::progress::without_progress;
    use crate::search::Distances;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn it_is_what_bfs_reaches(maze in mazes(1..140_u32), is_a_word_wide: bool) {
            let size = crate::maze::Size::clamped(maze.size().rows(), if is_a_word_wide { 64 } else { maze.size().cols() });
            let (start, floor) = (size.nearest(maze.start.signed()), |pos| !maze.size().contains(pos) || !maze.walls.get(pos));
            let maze = Maze::new(Grid::from_fn(size, |pos| pos != start && !floor(pos)), start, start);
            let distances = without_progress(|progress| Distances::measure(&maze, progress));
            let found = without_progress(|progress| region(&Grid::from_fn(size, |pos| !maze.walls.get(pos)), start, progress));
            prop_assert_eq!(found, Grid::from_fn(size, |pos| distances.get(pos).is_some()));
        }
    }
}
