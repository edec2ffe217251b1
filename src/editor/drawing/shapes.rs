//! Squares, lines and rectangles of cells. They may reach off the grid.

use super::paint::CellEdit;
use crate::maze::{Area, Maze, Pos, SignedPos, Size};

/// The part of the rectangle between two corners that is on the grid.
fn clipped(one: SignedPos, other: SignedPos, size: Size) -> Option<Area> {
    let first = [0, 1].map(|axis| one[axis].min(other[axis]));
    let last = [0, 1].map(|axis| one[axis].max(other[axis]));
    let touches = last[0] >= 0 && last[1] >= 0 && first[0] < size.rows().into() && first[1] < size.cols().into();
    touches.then(|| Area::between(size.nearest(first), size.nearest(last)))
}

pub fn square(centre: SignedPos, side: u32, size: Size) -> Option<Area> {
    let first = centre.map(|at| at - i64::from((side - 1) / 2));
    clipped(first, first.map(|at| at + i64::from(side - 1)), size)
}

/// Draws a line in which each cell shares a side with the last, so that a wall has no gap and a corridor can be walked.
pub fn line(maze: &mut Maze, from: SignedPos, to: SignedPos, thickness: u32, coat: CellEdit) {
    let spans = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
    let (mut at, mut done) = (from, [0, 0]);
    loop {
        if let Some(area) = square(at, thickness, maze.size()) {
            coat.apply(maze, area);
        }
        if at == to {
            return;
        }
        let axis = usize::from((2 * done[0] + 1) * spans[1] > (2 * done[1] + 1) * spans[0] || done[0] == spans[0]);
        at[axis] += (to[axis] - from[axis]).signum();
        done[axis] += 1;
    }
}

pub fn rectangle(maze: &mut Maze, Area { first, last }: Area, is_filled: bool, coat: CellEdit) {
    let top_right = Pos::new(first.row, last.col);
    let bottom_left = Pos::new(last.row, first.col);
    let sides = [[first, top_right], [top_right, last], [last, bottom_left], [bottom_left, first]];
    for [one, other] in if is_filled { vec![[first, last]] } else { sides.into() } {
        coat.apply(maze, Area::between(one, other));
    }
}
