//! What is drawn on a picture's floor and is not a mark, but shows that the ends are not in their default places.

use super::colouring::Colouring;
use super::marks::{MARK_SPREAD, spread};
use super::mosaic::Mosaic;
use super::palette::{ByLabel, PicturePalette};
use super::traced_maze::TracedMaze;
use crate::format::{PixelColour, WallStyle};
use crate::maze::{Area, Pos, is_room};

/// A mark's colour may show this many cells from its middle.
const MARK_REACH: u32 = 2;
/// This many cells of colour are a path or a search.
const MIN_PAINTED_CELLS: usize = 3;
/// More cells with writing than this are labels, and not the letters of the ends.
const MAX_LETTERED_CELLS: usize = 4;
/// In fewer pixels than this, the middle of a cell is not clear of its walls' blur.
const MIN_LETTERED_PITCH: f32 = 10.0;

pub struct FloorDrawings<'a> {
    pub traced: &'a TracedMaze,
    pub pixels: &'a Mosaic,
    pub palette: &'a PicturePalette,
}

impl FloorDrawings<'_> {
    /// Whether a path or a search is painted in, and this cell is not part of it.
    pub fn is_off_the_paint(&self, cell: Pos) -> bool {
        let Colouring { wall, floor, .. } = self.traced.colouring;
        let is_unlike = |colour: PixelColour| colour.distance_from_mixes([wall, floor]) > MARK_SPREAD * 3 / 4;
        let is_paint = &self.palette.labels_where(|colour| colour.is_saturated() && is_unlike(colour));
        is_paint.contains(&true)
            && !self.has(cell, is_paint)
            && self.floors_with(is_paint).nth(MIN_PAINTED_CELLS - 1).is_some()
    }

    /// Whether a few cells have a letter or a dot that was not taken for a mark, and this is not one of them.
    pub fn is_off_the_letters(&self, cell: Pos) -> bool {
        let is_ink =
            &self.palette.labels_where(|colour| colour.distance(self.traced.colouring.floor) > spread(self.palette));
        self.traced.tracing.pitch() >= MIN_LETTERED_PITCH
            && !self.has(cell, is_ink)
            && (1..=MAX_LETTERED_CELLS).contains(&self.floors_with(is_ink).take(MAX_LETTERED_CELLS + 1).count())
    }

    /// Whether the middle of a cell has one of these colours.
    fn has(&self, cell: Pos, labels: &ByLabel<bool>) -> bool {
        let corners = [0.3, 0.7].map(|part| self.traced.tracing.point(cell, [part; 2]));
        let [first, last] = corners.map(|[x, y]| self.pixels.size.nearest([y as i64, x as i64]));
        Area::between(first, last).cells().any(|pixel| labels[usize::from(self.pixels.get(pixel).0)])
    }

    /// The rooms or blocks of floor that have one of these colours, away from the marks.
    fn floors_with(&self, labels: &ByLabel<bool>) -> impl Iterator<Item = Pos> {
        let Colouring { walls, marks, .. } = &self.traced.colouring;
        let is_by_mark = |pos: Pos| {
            let mut marked = marks.iter().flat_map(|mark| &mark.cells);
            marked.any(|at| at.row.abs_diff(pos.row).max(at.col.abs_diff(pos.col)) <= MARK_REACH)
        };
        let is_whole = |pos: Pos| self.traced.tracing.style == WallStyle::Blocks || is_room(pos);
        let floors = walls.size().area().cells().filter(move |&pos| !walls.get(pos) && is_whole(pos));
        floors.filter(move |&pos| self.has(pos, labels) && !is_by_mark(pos))
    }
}
