//! Whether a maze of blocks, drawn again, would be the picture that it was read from.

use super::colouring::Colouring;
use super::marks::Patches;
use super::traced_maze::{SourcePicture, TracedMaze};
use crate::format::common::ends::is_enclosed;
use crate::format::{Crop, PixelColour, colour_at};
use crate::maze::{Grid, Pos};

/// A cell with this many of its 25 samples of the other kind could be either, as under a watermark.
const MIN_UNCLEAR_SAMPLES: usize = 10;
/// Cells more oblong than this need so many edges along each axis to be believed.
const MAX_SQUARE_ASPECT: f32 = 1.15;
const MIN_EDGES: usize = 4;
/// Cells this near to twice as long as wide may be halves.
const HALVED_ASPECTS: std::ops::Range<f32> = 1.93..2.07;
/// A line between two cells is this far from both.
const MIN_LINE_CONTRAST: u8 = 96;
/// In smaller cells there is no room for such a line.
const MIN_LINED_PITCH: f32 = 8.0;
/// A dot whose width in cells is in this range is a cell itself.
const CELL_SIZED: std::ops::Range<f32> = 0.7..1.3;

pub fn matches_picture(traced: &TracedMaze, picture: SourcePicture) -> bool {
    !(has_unclear_cells(traced, picture)
        || has_doubtful_shape(traced)
        || has_thin_walls(traced, picture)
        || leaves_out_marks(traced, picture))
}

/// Whether any cell, but for those under a mark, is nearly as much wall as floor.
fn has_unclear_cells(traced: &TracedMaze, picture: SourcePicture) -> bool {
    let Colouring { mosaic, walls, marks, .. } = &traced.colouring;
    let [on_floor, on_walls] = mosaic.counts_beside_and_on(walls);
    let used: Vec<(PixelColour, bool)> = (picture.palette.labels())
        .map(|label| (picture.palette.colour(label), [on_floor, on_walls].map(|counts| counts[usize::from(label.0)])))
        .filter(|(_, counts)| *counts != [0, 0])
        .map(|(colour, [floors, walls])| (colour, walls > floors))
        .collect();
    let nearest_is_wall =
        |colour: PixelColour| used.iter().min_by_key(|(own, _)| own.distance(colour)).is_some_and(|own| own.1);
    let is_wall = picture.palette.labels_where(nearest_is_wall);
    let is_unclear = |cell: Pos| {
        let samples = traced.tracing.samples(picture.rgba, cell).into_iter();
        let is_other_kind =
            |sample: &PixelColour| is_wall[usize::from(picture.palette.label(*sample).0)] != walls.get(cell);
        samples.filter(is_other_kind).count() >= MIN_UNCLEAR_SAMPLES
    };
    let is_marked = |cell: &Pos| marks.iter().any(|mark| mark.cells.contains(cell));
    // With no wall left, what the grid was fitted to was not the maze.
    walls.count() == 0 || walls.size().area().cells().filter(|cell| !is_marked(cell)).any(is_unclear)
}

fn has_doubtful_shape(traced: &TracedMaze) -> bool {
    let aspect = traced.tracing.aspect();
    let has_few_edges = || edges(&traced.colouring.walls).iter().any(|edges| edges.len() < MIN_EDGES);
    aspect > MAX_SQUARE_ASPECT && (HALVED_ASPECTS.contains(&aspect) || has_few_edges())
}

/// The columns and the rows at which the walls change.
pub fn edges(walls: &Grid) -> [Vec<u32>; 2] {
    let size = walls.size();
    let is_col_edge =
        |&col: &u32| (0..size.rows()).any(|row| walls.get(Pos::new(row, col - 1)) != walls.get(Pos::new(row, col)));
    let is_row_edge = |&row: &u32| walls.row(row - 1) != walls.row(row);
    [(1..size.cols()).filter(is_col_edge).collect(), (1..size.rows()).filter(is_row_edge).collect()]
}

/// A grid line runs right across. Lines that part some cells of one colour and not their neighbours are walls.
fn has_thin_walls(traced: &TracedMaze, picture: SourcePicture) -> bool {
    let (mosaic, size) = (&traced.colouring.mosaic, traced.tracing.size());
    let is_parted = |cell: Pos| {
        let own = picture.palette.colour(mosaic.get(cell));
        [0.25, 0.75].into_iter().all(|down| {
            let [x, y] = traced.tracing.point(cell, [0.0, down]);
            (-2..=1).any(|off| colour_at(picture.rgba, [x + off as f32, y]).distance(own) >= MIN_LINE_CONTRAST)
        })
    };
    let is_broken = |&col: &u32| {
        let cells = (0..size.rows()).map(|row| Pos::new(row, col));
        let like_their_left = cells.filter(|&cell| mosaic.get(cell) == mosaic.get(cell.moved(0, -1)));
        let mut counts = [[0; 2]; 256];
        like_their_left.for_each(|cell| counts[usize::from(mosaic.get(cell).0)][usize::from(is_parted(cell))] += 1);
        counts.iter().any(|&[open, parted]| open > 0 && parted > 0)
    };
    traced.tracing.pitch() >= MIN_LINED_PITCH && (1..size.cols()).filter(is_broken).count() * 2 > size.cols() as usize
}

/// An open field with no marks may be only the part of it that has obstacles.
fn leaves_out_marks(traced: &TracedMaze, picture: SourcePicture) -> bool {
    let Colouring { walls, marks, .. } = &traced.colouring;
    let is_cell_outside = |bounds: &Crop| {
        let is_cell_sized = |side: u32| CELL_SIZED.contains(&(side as f32 / traced.tracing.pitch()));
        is_cell_sized(bounds.width()) && is_cell_sized(bounds.height()) && !traced.tracing.reaches(bounds.centre())
    };
    let has_cell_outside =
        |dot: &Patches| dot.colour.is_saturated() && dot.pieces.iter().any(|own| is_cell_outside(&own.bounds));
    marks.len() < 2 && !is_enclosed(walls) && picture.dots().iter().any(has_cell_outside)
}
