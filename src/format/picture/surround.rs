//! What stands around a maze of blocks and is no part of it: a margin, or a window's bar.

use super::mosaic::{Mosaic, commonest};
use super::tone::{MOST_DOORS, bounds, cropped};
use crate::format::ends::{gaps, is_enclosed, is_mostly_wall, peeled};
use crate::maze::{Area, Grid, Pos};

/// The maze inside a margin of floor, through which any path would otherwise go round it.
pub fn inside_margin(walls: &Grid) -> Option<Area> {
    let size = walls.size();
    if size.area().border().any(|pos| walls.get(pos)) {
        return None;
    }
    let area = bounds(walls)?;
    let inside = cropped(walls, area);
    // A solid obstacle in an open field is no maze, and nor is a small hut.
    let is_maze = is_enclosed(&inside) && inside.count() * 4 <= area.size().cells() * 3;
    let is_large = area.size().cells() * 4 >= size.cells();
    (is_maze && (is_large || gaps(&inside).count() >= 2)).then_some(area)
}

/// Without the rows at the top or bottom that have a colour which no other row has, as a title bar does.
pub fn between_bars(mosaic: &Mosaic) -> Area {
    let (whole, all) = (mosaic.size.area(), mosaic.counts());
    let row = |row: u32| Area::between(Pos::new(row, 0), Pos::new(row, whole.last.col));
    let bar_rows = |rows: &mut dyn Iterator<Item = u32>| {
        let mut counts = rows.map(|at| mosaic.counts_among(row(at).cells())).peekable();
        let label = counts.peek().map_or(0, |first| usize::from(commonest(first).0));
        let is_bar = |count: &usize| count * 4 >= mosaic.size.cols() as usize * 3;
        let in_bar: Vec<usize> = counts.map(|counts| counts[label]).take_while(is_bar).collect();
        let is_own_colour = in_bar.iter().sum::<usize>() == all[label];
        if is_own_colour && in_bar.len() * 3 < whole.rows().len() { in_bar.len() as u32 } else { 0 }
    };
    let [top, bottom] = [bar_rows(&mut whole.rows()), bar_rows(&mut whole.rows().rev())];
    let inside = Area::between(Pos::new(top, 0), Pos::new(whole.last.row - bottom, whole.last.col));
    // The only wall of a field, or its only floor, is no bar.
    let has_both = || mosaic.counts_among(inside.cells()).iter().filter(|&&count| count > 0).count() >= 2;
    if inside != whole && has_both() { inside } else { whole }
}

/// Without the solid lines outside the outer wall, on each side where one of those `is_foreign`.
pub fn without_solid_bars(walls: &Grid, is_foreign: impl Fn(Area) -> bool) -> Area {
    let whole = walls.size().area();
    let floor = peeled(whole, |line| line.cells().all(|pos| walls.get(pos)));
    let is_closed = |row: u32| whole.cols().filter(|&col| !walls.get(Pos::new(row, col))).count() <= MOST_DOORS;
    let has_foreign = |mut rows: std::ops::Range<u32>| {
        rows.any(|row| is_foreign(Area::between(Pos::new(row, 0), Pos::new(row, whole.last.col))))
    };
    let side_walls = floor.rows().filter(|&row| walls.get(Pos::new(row, 0))).count();
    // A row with a door in it is the outer wall itself.
    let needs_wall = |row: u32| u32::from(is_mostly_wall(side_walls, floor.rows().len()) && !is_closed(row));
    let wall_above = floor.first.row.saturating_sub(needs_wall(floor.first.row));
    let wall_below = (floor.last.row + needs_wall(floor.last.row)).min(whole.last.row);
    let top = if has_foreign(0..wall_above) { wall_above } else { 0 };
    let bottom = if has_foreign(wall_below + 1..whole.last.row + 1) { wall_below } else { whole.last.row };
    Area::between(Pos::new(top, 0), Pos::new(bottom, whole.last.col))
}
