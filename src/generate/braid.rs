//! A backtracker maze with a tenth of the walls between its corridors removed, which makes loops.

use super::lattice::Lattice;
use super::{Random, backtracker};
use crate::maze::Dir;
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    backtracker::carve(lattice, random)?;
    for node in lattice.size.area().cells() {
        for dir in [Dir::Down, Dir::Right] {
            if lattice.size.contains(node.step(dir)) && random.percent(10) {
                lattice.join(node, dir)?;
            }
        }
    }
    Ok(())
}
