//! The grid of bits against a plain table of cells.

use proptest::prelude::*;

use super::testing::seeded;
use super::{Area, Grid, Pos, Size};
use crate::random::Random;

type CellTable = Vec<Vec<bool>>;

fn table(size: Size, mut cell: impl FnMut(Pos) -> bool) -> CellTable {
    (0..size.rows()).map(|row| (0..size.cols()).map(|col| cell(Pos::new(row, col))).collect()).collect()
}

fn at(table: &CellTable, pos: Pos) -> bool {
    table[pos.row as usize][pos.col as usize]
}

/// Rows are around the 32 of a band, and columns around the 64 of a word.
fn any_size(random: &mut Random) -> Size {
    let sides = [1, 2, 31, 32, 33, 63, 64, 65, 129];
    let [rows, cols] = [(); 2].map(|()| sides[random.below(sides.len())]);
    Size::clamped(rows, cols)
}

fn any_pos(size: Size, random: &mut Random) -> Pos {
    size.pos(random.below(size.cells()))
}

fn any_area(size: Size, random: &mut Random) -> Area {
    Area::between(any_pos(size, random), any_pos(size, random))
}

fn any_grid(random: &mut Random) -> (Grid, CellTable) {
    let size = any_size(random);
    let cells = table(size, |_| random.percent(40));
    (Grid::from_fn(size, |pos| at(&cells, pos)), cells)
}

/// Changes the grid in some way, and returns what that makes of the table.
fn change(grid: &mut Grid, cells: &CellTable, random: &mut Random) -> CellTable {
    let (size, last) = (grid.size(), grid.size().last());
    let (area, value, cell) = (any_area(size, random), random.percent(50), |pos| at(cells, pos));
    match random.below(10) {
        0 => {
            grid.set(area.first, value);
            table(size, |pos| if pos == area.first { value } else { cell(pos) })
        }
        1 => {
            grid.fill(area, value);
            table(size, |pos| if area.contains(pos) { value } else { cell(pos) })
        }
        2 => {
            grid.invert(area);
            table(size, |pos| cell(pos) != area.contains(pos))
        }
        3 => {
            let room = Size::clamped(size.rows() - area.size().rows() + 1, size.cols() - area.size().cols() + 1);
            let to = Area::at(any_pos(room, random), area.size());
            grid.copy_from(&grid.clone(), area, to.first);
            let source =
                |pos: Pos| Pos::new(pos.row - to.first.row + area.first.row, pos.col - to.first.col + area.first.col);
            table(size, |pos| cell(if to.contains(pos) { source(pos) } else { pos }))
        }
        4 => {
            let (block, block_cells) = any_grid(random);
            let covered = Area::at(area.first, block.size());
            let mut all = super::Cells::from(grid.clone());
            all.paste(&block.into(), area.first);
            *grid = all.walls;
            let in_block = |pos: Pos| at(&block_cells, Pos::new(pos.row - area.first.row, pos.col - area.first.col));
            table(size, |pos| if covered.contains(pos) { in_block(pos) } else { cell(pos) })
        }
        5 => {
            *grid = super::Cells::from(grid.clone()).cropped(area).walls;
            table(area.size(), |pos| cell(Pos::new(pos.row + area.first.row, pos.col + area.first.col)))
        }
        6 => {
            let resized = any_size(random);
            *grid = super::Cells::from(grid.clone()).resized(resized).walls;
            table(resized, |pos| size.contains(pos) && cell(pos))
        }
        7 => {
            *grid = grid.transposed();
            table(size.transposed(), |pos| cell(Pos::new(pos.col, pos.row)))
        }
        8 => {
            *grid = grid.flipped_vertically();
            table(size, |pos| cell(Pos::new(last.row - pos.row, pos.col)))
        }
        _ => {
            *grid = grid.flipped_horizontally();
            table(size, |pos| cell(Pos::new(pos.row, last.col - pos.col)))
        }
    }
}

fn assert_agree(grid: &Grid, cells: &CellTable, random: &mut Random) {
    assert_eq!(table(grid.size(), |pos| grid.get(pos)), *cells);
    // These two checks would catch a stray bit past the last column.
    assert_eq!(*grid, Grid::from_fn(grid.size(), |pos| at(cells, pos)));
    assert_eq!(grid.count(), cells.iter().flatten().filter(|&&cell| cell).count());

    let area = any_area(grid.size(), random);
    let (row, width) = (area.first.row, grid.size().cols());
    let holds = |col: u32| at(cells, Pos::new(row, col));
    for value in [false, true] {
        let next = (area.first.col..width).find(|&col| holds(col) == value);
        assert_eq!(grid.next_in_row(row, area.first.col, value), next.unwrap_or(width));
    }
    let runs: Vec<_> = grid.runs_within(row, area.cols()).collect();
    assert!(runs.iter().cloned().flatten().eq(area.cols().filter(|&col| holds(col))));
    assert!(runs.windows(2).all(|pair| pair[0].end < pair[1].start), "runs touch: {runs:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_grid_behaves_as_a_table_of_cells(seed: u64) {
        let random = &mut Random::new(seed);
        let (mut grid, mut cells) = any_grid(random);
        for _ in 0..12 {
            let (before, cells_before) = (grid.clone(), cells);
            cells = change(&mut grid, &cells_before, random);
            assert_agree(&grid, &cells, random);
            // A clone shares its bands, and must not change with them.
            assert_agree(&before, &cells_before, random);
            if before.size() == grid.size() {
                let unshared: Vec<u32> = before.unshared_rows(&grid).flatten().collect();
                let mut changed = (0..cells.len()).filter(|&row| cells[row] != cells_before[row]);
                prop_assert!(changed.all(|row| unshared.contains(&(row as u32))));
            }
        }
    }
}
