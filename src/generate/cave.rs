//! Noise, smoothed by letting each cell follow the majority of the nine around it.

use super::{Random, scatter};
use crate::maze::{Grid, Pos, Size};
use crate::progress::{Cancelled, Progress};

const ROUNDS: usize = 4;

pub fn cave(size: Size, random: &mut Random, progress: &Progress) -> Result<Grid, Cancelled> {
    let mut walls = scatter(size, 46, random);
    for round in 0..ROUNDS {
        progress.report(round, ROUNDS)?;
        let wall = |row: i64, col: u32| u8::from(walls.get(size.nearest([row, col.into()])));
        let column = |pos: Pos| (-1..=1).map(|down| wall(i64::from(pos.row) + down, pos.col)).sum::<u8>();
        let mut columns = [0; 3];
        walls = Grid::from_fn(size, |pos| {
            let [_, left, middle] = if pos.col == 0 { [column(pos); 3] } else { columns };
            columns = [left, middle, column(pos.moved(0, 1))];
            columns.iter().sum::<u8>() >= 5
        });
    }
    Ok(walls)
}
