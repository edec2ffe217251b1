//! Tries every passage in random order, and carves those that join two separate parts.

use super::Random;
use super::lattice::Lattice;
use crate::maze::Dir;
use crate::progress::Cancelled;

pub fn carve(lattice: &mut Lattice, random: &mut Random) -> Result<(), Cancelled> {
    let size = lattice.size;
    let mut parents: Vec<u32> = (0..size.cells() as u32).collect();
    // Passage 2n leads down from node n, and 2n + 1 right.
    let mut passages: Vec<u32> = (0..2 * size.cells() as u32).collect();
    while !passages.is_empty() {
        let passage = passages.swap_remove(random.below(passages.len())) as usize;
        let (node, dir) = (size.pos(passage / 2), [Dir::Down, Dir::Right][passage % 2]);
        if size.contains(node.step(dir)) {
            let [one, other] = [node, node.step(dir)].map(|node| find_root(&mut parents, size.index(node)));
            if one != other {
                parents[one.max(other)] = one.min(other) as u32;
                lattice.join(node, dir)?;
            }
        }
    }
    Ok(())
}

fn find_root(parents: &mut [u32], mut node: usize) -> usize {
    while parents[node] as usize != node {
        parents[node] = parents[parents[node] as usize];
        node = parents[node] as usize;
    }
    node
}
