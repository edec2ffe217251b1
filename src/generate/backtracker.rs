//! Digs corridors at random, and backs up when there is no rock left around.

use super::Random;
use super::lattice::Lattice;
use crate::maze::Pos;
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    let (mut node, mut trail) = (Pos::ORIGIN, Vec::new());
    loop {
        if let Some(dir) = lattice.pick_neighbour(node, false, random) {
            lattice.join(node, dir)?;
            trail.push(dir);
            node = node.step(dir);
        } else if let Some(dir) = trail.pop() {
            node = node.step(dir.opposite());
        } else {
            return Ok(());
        }
    }
}
