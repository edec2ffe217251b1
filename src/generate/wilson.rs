//! From each node, walks at random until it meets the maze, and carves the walk without its loops.

use super::Random;
use super::lattice::Lattice;
use crate::maze::{Area, Dir, Pos};
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    let size = lattice.size;
    let mut exits = vec![Dir::Down; size.cells()];
    // A walk along a thin strip takes the square of its length, so a strip is done a stretch at a time.
    let stretch = (8 * size.rows().min(size.cols())).max(256);
    let is_tall = size.rows() > size.cols();
    for done in (0..size.rows().max(size.cols())).step_by(stretch as usize) {
        let reach = i64::from(done + stretch - 1);
        let first = if is_tall { Pos::new(done, 0) } else { Pos::new(0, done) };
        let allowed = Area::between(Pos::ORIGIN, size.nearest([reach, reach]));
        for origin in Area::between(first, allowed.last).cells() {
            let mut node = origin;
            // Only the last exit from each node is kept, which erases the loops.
            while !lattice.is_open(node) {
                let dir = Dir::STRAIGHT[random.below(4)];
                if allowed.contains(node.step(dir)) {
                    exits[size.index(node)] = dir;
                    node = node.step(dir);
                }
            }
            let (meeting, mut node) = (node, origin);
            while node != meeting {
                let dir = exits[size.index(node)];
                lattice.join(node, dir)?;
                node = node.step(dir);
            }
        }
    }
    Ok(())
}
