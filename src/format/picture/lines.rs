//! The maze on a grid of lines that was found.

use super::colouring::{Colouring, WallRule, is_unlike};
use super::grid::PictureGrid;
use super::marks::MARK_SPREAD;
use super::mosaic::{Mosaic, commonest};
use super::palette::ColourLabel;
use super::traced_maze::{SourcePicture, TracedMaze};
use crate::format::common::{Touch, pieces_of_grid};
use crate::format::{PixelColour, ReadDoubt, Tracing, colour_at};
use crate::maze::{Grid, Pos, is_room};

/// A line is looked for at these parts of its length, and must be at all of them.
const ALONG_A_LINE: [f32; 5] = [0.2, 0.35, 0.5, 0.65, 0.8];
/// A line is compared with what lies this part of a room to either side.
const BESIDE_A_LINE: f32 = 0.25;
/// Fewer lines of a colour than this may be a stroke of a letter or a mark's edge.
const MIN_LINES: usize = 2;

pub fn trace(picture: SourcePicture, found: PictureGrid, is_ink_final: bool) -> TracedMaze {
    let PictureGrid { tracing, mut walls, .. } = found;
    let mosaic = Mosaic::of_cells(picture.rgba, &tracing, picture.palette);
    let floor = picture.palette.colour(commonest(&mosaic.counts_among(rooms(&walls))));
    let wall = wall_colour(picture, &tracing, &walls, floor);
    close_sides_at_the_edge(picture, &tracing, &mut walls);
    let mut marks = picture.dots_on(&tracing);
    marks.retain(|mark| is_unlike(mark.colour, [wall, floor]));
    // A mark's colour runs over its edge.
    let is_beside_mark = |slot: &Pos| {
        let mut marked = marks.iter().flat_map(|mark| &mark.cells);
        marked.any(|room| room.row.abs_diff(slot.row) + room.col.abs_diff(slot.col) == 1)
    };
    let mut unclear = Vec::new();
    if !is_ink_final && matches!(picture.rule, WallRule::Found { .. }) {
        for (label, lines) in lines_of_other_colours(picture, &tracing, &walls, floor) {
            if lines.iter().all(is_beside_mark) {
                continue;
            }
            match are_walls(&lines, &walls) {
                Some(true) => lines.iter().for_each(|&cell| walls.set(cell, true)),
                Some(false) => {}
                None => unclear.push(picture.palette.symbol(label)),
            }
        }
    }
    let named = vec![picture.palette.symbol(picture.palette.nearest(wall))];
    let doubts = Vec::from_iter((!unclear.is_empty()).then_some(ReadDoubt::Colours { unclear, walls: named }));
    TracedMaze::new(Colouring { mosaic, walls, wall, floor, marks, doubts }, tracing)
}

fn rooms(walls: &Grid) -> impl Iterator<Item = Pos> + use<> {
    walls.size().area().cells().filter(|&pos| is_room(pos))
}

/// Where a wall may stand between two rooms, or between a room and the outside.
fn slots(walls: &Grid) -> impl Iterator<Item = Pos> + use<> {
    walls.size().area().cells().filter(|pos| pos.row % 2 != pos.col % 2)
}

/// The points of each row of pixels that runs along a slot.
fn rows_along(tracing: &Tracing, slot: Pos) -> impl Iterator<Item = [[f32; 2]; ALONG_A_LINE.len()]> {
    let across = usize::from(slot.row.is_multiple_of(2));
    let [first, last] = [0.0, 1.0].map(|part| tracing.point(slot, [part; 2])[across]);
    ((first - 0.5) as u32..=(last + 0.5) as u32).map(move |pixel| {
        ALONG_A_LINE.map(|part| {
            let mut point = tracing.point(slot, [part; 2]);
            point[across] = pixel as f32;
            point
        })
    })
}

/// The colour of the middle of the walls, which is furthest from the floor's.
fn wall_colour(picture: SourcePicture, tracing: &Tracing, walls: &Grid, floor: PixelColour) -> PixelColour {
    let middle = |slot: Pos| {
        let colours = rows_along(tracing, slot).map(|points| colour_at(picture.rgba, points[points.len() / 2]));
        colours.max_by_key(|colour| colour.distance(floor))
    };
    let mut counts = [0; 256];
    for colour in slots(walls).filter(|&slot| walls.get(slot)).filter_map(middle) {
        counts[usize::from(picture.palette.label(colour).0)] += 1;
    }
    picture.palette.colour(commonest(&counts))
}

/// A maze that fills its picture may leave its outer wall to the picture's edge.
fn close_sides_at_the_edge(picture: SourcePicture, tracing: &Tracing, walls: &mut Grid) {
    let last = walls.size().last();
    let [[left, top], [right, bottom]] = [tracing.point(Pos::ORIGIN, [0.0; 2]), tracing.point(last, [1.0; 2])];
    let [width, height] = [picture.rgba.width(), picture.rgba.height()].map(|side| side as f32);
    let margins = [top, left, height - bottom, width - right];
    for (side, margin) in walls.size().area().sides().into_iter().zip(margins) {
        let is_bare = side.cells().filter(|pos| pos.row % 2 != pos.col % 2).all(|slot| !walls.get(slot));
        if is_bare && margin < 1.0 {
            walls.fill(side, true);
        }
    }
}

/// The open slots that have a line along them all the same, by its colour.
fn lines_of_other_colours(
    picture: SourcePicture,
    tracing: &Tracing,
    walls: &Grid,
    floor: PixelColour,
) -> Vec<(ColourLabel, Vec<Pos>)> {
    let reach = (tracing.x[1] - tracing.x[0]) + BESIDE_A_LINE * (tracing.x[2] - tracing.x[1]) + 0.5;
    let line_in = |slot: Pos| {
        let across = usize::from(slot.row.is_multiple_of(2));
        let stands_out = |point: &[f32; 2]| {
            let own = colour_at(picture.rgba, *point);
            let beside = [-reach, reach].map(|off| {
                let mut other = *point;
                other[across] += off;
                colour_at(picture.rgba, other)
            });
            beside.into_iter().chain([floor]).all(|other| other.distance(own) > MARK_SPREAD)
        };
        let lines = rows_along(tracing, slot).filter(|points| points.iter().all(stands_out));
        lines.map(|points| colour_at(picture.rgba, points[points.len() / 2])).max_by_key(|own| own.distance(floor))
    };
    let mut all: Vec<(ColourLabel, Vec<Pos>)> = Vec::new();
    for (slot, colour) in slots(walls).filter(|&slot| !walls.get(slot)).filter_map(|slot| Some((slot, line_in(slot)?)))
    {
        match all.iter_mut().find(|(label, _)| picture.palette.colour(*label).distance(colour) <= MARK_SPREAD) {
            Some((_, lines)) => lines.push(slot),
            None => all.push((picture.palette.label(colour), vec![slot])),
        }
    }
    // A colour that is in the rooms as well is that of a path or a mark.
    let rooms_with = |label: ColourLabel| {
        let is_alike = |sample: &PixelColour| sample.distance(picture.palette.colour(label)) <= MARK_SPREAD;
        rooms(walls).filter(|&room| tracing.samples(picture.rgba, room).iter().any(is_alike)).count()
    };
    all.retain(|(label, lines)| lines.len() >= MIN_LINES && 4 * rooms_with(*label) < lines.len());
    all
}

/// Walls leave the floor in one piece, and grid lines cut it into rooms. Returns `None` for anything between.
fn are_walls(lines: &[Pos], walls: &Grid) -> Option<bool> {
    let mut floor = walls.inverted();
    let before = pieces_of_grid(&floor, Touch::Side).len();
    for &slot in lines {
        floor.set(slot, false);
    }
    let cut_off = pieces_of_grid(&floor, Touch::Side).len().saturating_sub(before);
    let open = slots(walls).filter(|&slot| !walls.get(slot)).count();
    if cut_off == 0 { Some(true) } else { (cut_off * 4 >= open).then_some(false) }
}
