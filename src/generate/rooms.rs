//! Rooms in rows and columns, with a door in each wall.

use std::ops::RangeInclusive;

use super::Random;
use crate::maze::{Area, Grid, Pos, Size};

pub fn rooms(size: Size, random: &mut Random) -> Grid {
    rooms_of_side(size, (size.cells().isqrt().isqrt() as u32).max(2), random)
}

/// Rooms are `side` cells of floor each way, or one more at the far edges.
pub fn rooms_of_side(size: Size, side: u32, random: &mut Random) -> Grid {
    let mut walls = Grid::new(size);
    let last = size.last();
    for rows in spans(last.row, side) {
        for cols in spans(last.col, side) {
            let top = *rows.start();
            let left = *cols.start();
            let below = rows.end() + 1;
            let right = cols.end() + 1;
            let corner = size.nearest([below.into(), right.into()]);
            if below < last.row {
                walls.fill(Area::between(Pos::new(below, left), corner), true);
                walls.set(Pos::new(below, random.between(left, right - 1)), false);
            }
            if right < last.col {
                walls.fill(Area::between(Pos::new(top, right), corner), true);
                walls.set(Pos::new(random.between(top, below - 1), right), false);
            }
        }
    }
    walls
}

/// The floor of each room along one side. No wall falls on the last line, where the goal is.
fn spans(last: u32, side: u32) -> impl Iterator<Item = RangeInclusive<u32>> {
    let span = move |first: u32| first..=if first + side >= last { last } else { first + side - 1 };
    (0..=last).step_by(side as usize + 1).map(span)
}
