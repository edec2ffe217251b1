//! A picture whose cells are squares of whole pixels, or as many equal parts of it as the user says.

use super::grid::{Style, Tracing};
use crate::format::ends::{gaps, is_enclosed};
use crate::maze::{Area, Grid, Pos, Size};

/// Each cell is what its middle pixel is.
pub fn sample(pixels: &Grid, size: Size) -> Grid {
    let centre = |cell: u32, cells: u32, pixels: u32| {
        ((2 * u64::from(cell) + 1) * u64::from(pixels) / (2 * u64::from(cells))) as u32
    };
    let (height, width) = (pixels.size().rows(), pixels.size().cols());
    let sample =
        |pos: Pos| pixels.get(Pos::new(centre(pos.row, size.rows(), height), centre(pos.col, size.cols(), width)));
    if size == pixels.size() { pixels.clone() } else { Grid::from_fn(size, sample) }
}

/// Of the cells of `area`, where the whole picture has `size` cells.
pub fn tracing(pixels: Size, size: Size, area: Area) -> Tracing {
    let cuts = |cells: std::ops::Range<u32>, all: u32, side: u32| {
        (cells.start..=cells.end).map(|edge| (f64::from(edge) * f64::from(side) / f64::from(all)) as f32).collect()
    };
    let (x, y) = (cuts(area.cols(), size.cols(), pixels.cols()), cuts(area.rows(), size.rows(), pixels.rows()));
    Tracing { x, y, style: Style::Blocks, has_light_walls: false, threshold: Some(127) }
}

/// The maze inside a margin of floor, through which any path would otherwise go round it.
pub fn inside_margin(walls: &Grid) -> Option<(Area, Grid)> {
    let size = walls.size();
    if !size.area().border().all(|pos| !walls.get(pos)) {
        return None;
    }
    let ends =
        |row: u32| Some([walls.runs(row).next()?.start, walls.runs(row).last()?.end - 1].map(|col| Pos::new(row, col)));
    let mut all = (0..size.rows()).filter_map(ends).flatten();
    let first = all.next()?;
    let area = all.fold(Area::between(first, first), Area::including);
    let mut inside = Grid::new(area.size());
    inside.copy_from(walls, area, Pos::ORIGIN);
    // A solid obstacle in an open field is no maze, and nor is a small hut.
    let is_maze = is_enclosed(&inside) && inside.count() * 4 <= area.size().cells() * 3;
    let is_large = area.size().cells() * 4 >= size.cells();
    (is_maze && (is_large || gaps(&inside).count() >= 2)).then_some((area, inside))
}
