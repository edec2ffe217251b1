//! Splits each chamber with a wall that has one door, until the chambers are single nodes.

use super::Random;
use super::lattice::Lattice;
use crate::maze::{Area, Dir, Pos};
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    let mut chambers = vec![lattice.size.area()];
    while let Some(Area { first, last }) = chambers.pop() {
        let (rows, cols) = (last.row - first.row, last.col - first.col);
        if rows + cols == 0 {
            continue;
        }
        let across = rows > cols || rows == cols && random.percent(50);
        let row = random.between(first.row, last.row - u32::from(across));
        let col = random.between(first.col, last.col - u32::from(!across));
        let (dir, end_of_first, start_of_second) = if across {
            (Dir::Down, Pos::new(row, last.col), Pos::new(row + 1, first.col))
        } else {
            (Dir::Right, Pos::new(last.row, col), Pos::new(first.row, col + 1))
        };
        lattice.join(Pos::new(row, col), dir)?;
        chambers.extend([Area::between(first, end_of_first), Area::between(start_of_second, last)]);
    }
    Ok(())
}
