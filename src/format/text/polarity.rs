//! Signs that a grid of digits has 1 for floor and 0 for wall. They earn a note, and never change the reading.

use crate::format::common::ends::KnownEnds;
use crate::format::common::{ends, joined_share};
use crate::format::{EndBasis, Note, Role, SymbolUse};
use crate::maze::{End, Grid, Maze};

/// An outer wall may have a door in this many cells.
const BORDER_CELLS_PER_DOOR: usize = 25;
/// A smaller maze is mostly border, so any obstacle there would pass for a door, unless a corridor runs right through.
const MIN_SIDE_WITH_DOORS: u32 = 7;
/// Fewer ones than this are obstacles, however small the field.
const MIN_CORRIDOR_CELLS: usize = 5;

/// `placed` are the ends that were given as coordinates.
pub fn doubt(maze: &Maze, symbols: &[SymbolUse], placed: KnownEnds) -> Option<Note> {
    let is_terrain = |used: &&SymbolUse| !matches!(used.role, Role::Mark(_));
    let mut terrain: Vec<_> = symbols.iter().filter(is_terrain).map(|used| (used.symbol.as_str(), used.role)).collect();
    terrain.sort_by_key(|&(symbol, _)| symbol);
    let has_end_on_zero = placed.into_iter().flatten().any(|pos| !maze.walls.get(pos));
    if terrain != [("0", Role::Floor), ("1", Role::Wall)] {
        None
    } else if has_corridors_inside_zeros(&maze.walls) {
        Some(Note::BorderOfZeros)
    } else {
        (has_ones_at_the_corners(maze) && !has_end_on_zero).then_some(Note::CornersOfOnes)
    }
}

fn has_ones_at_the_corners(maze: &Maze) -> bool {
    let (walls, size) = (&maze.walls, maze.size());
    let has_way_in_and_out = ends::infer(walls, [None; 2]).1.is_some();
    let doors = ends::gaps(walls).filter(|&pos| maze.end_at(pos).is_none());
    let has_few_doors = doors.count() * BORDER_CELLS_PER_DOOR <= size.area().border().count();
    End::BOTH.into_iter().all(|end| walls.get(end.corner(size))) && !has_way_in_and_out && !has_few_doors
}

/// Corridors fill at least a third of what is inside an outer wall. The obstacles of an open field do not.
fn has_corridors_inside_zeros(walls: &Grid) -> bool {
    let size = walls.size();
    let [rows, cols] = [size.rows(), size.cols()].map(|side| side.saturating_sub(2) as usize);
    let doors = if size.rows().min(size.cols()) >= MIN_SIDE_WITH_DOORS { 2 } else { 0 };
    let is_closed = size.area().border().filter(|&pos| walls.get(pos)).nth(doors).is_none();
    let has_outer_wall = is_closed && rows.min(cols) > 1 || is_one_way_through(walls);
    has_outer_wall && walls.count() >= MIN_CORRIDOR_CELLS.max((rows * cols).div_ceil(3))
}

/// Whether the ones are all joined, and meet the border in just two places that could be doors.
fn is_one_way_through(walls: &Grid) -> bool {
    let size = walls.size();
    let is_small = size.rows().min(size.cols()) < MIN_SIDE_WITH_DOORS;
    let has_two_doors = || ends::infer(&walls.inverted(), [None; 2]).1 == Some(EndBasis::GapInOuterWall);
    is_small && has_two_doors() && joined_share(walls) >= 1.0
}
