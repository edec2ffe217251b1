//! Grows outward, joining a random node from the edge of what is open.

use super::Random;
use super::lattice::Lattice;
use crate::maze::Pos;
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    let mut listed = vec![false; lattice.size.cells()];
    let mut edge = vec![Pos::ORIGIN];
    listed[0] = true;
    while !edge.is_empty() {
        let node = edge.swap_remove(random.below(edge.len()));
        if let Some(dir) = lattice.pick_neighbour(node, true, random) {
            lattice.join(node, dir)?;
        }
        let around = lattice.neighbours(node).map(|dir| node.step(dir));
        edge.extend(around.filter(|&next| !std::mem::replace(&mut listed[lattice.size.index(next)], true)));
    }
    Ok(())
}
