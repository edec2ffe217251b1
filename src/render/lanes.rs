//! A route that comes back over itself keeps to the right of each cell's middle, so that the ways there and back lie
//! side by side.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::{Dir, Leg, Move, Pos};

/// How far from the middle of a cell each lane is, in cells.
const LANES: [f32; 3] = [0.11, 0.25, 0.38];

/// How a leg is drawn.
#[derive(Clone, Copy)]
pub struct Lane {
    /// How far the leg is shifted to the right, in cells.
    pub(super) offset: f32,
    /// The leg enters a cell of the stretch before it, and so begins a new stretch.
    pub(super) begins_stretch: bool,
}

/// Returns a lane for each leg, or none for a route that is simply a line through its cells.
pub fn lanes(legs: &[Leg]) -> Vec<Lane> {
    let mut visited: BTreeSet<Pos> = legs.first().map(|leg| leg.from.pos).into_iter().collect();
    let comes_back = !legs.iter().copied().flat_map(Leg::entered).all(|pos| visited.insert(pos));
    let is_step = |leg: &Leg| matches!(leg.made, Move::Go(dir) if !dir.is_knight_move() && leg.from.pos.step(dir) == leg.transition.to.pos);
    if !comes_back && legs.iter().all(is_step) {
        return Vec::new();
    }
    let (mut uses, mut stretch) = (BTreeMap::<(Pos, Dir), usize>::new(), BTreeSet::new());
    let lane = |leg: &Leg| {
        let mut earlier = 0;
        if let Move::Go(dir) = leg.made {
            for pos in leg.entered() {
                let count = uses.entry((pos, dir)).or_default();
                (earlier, *count) = (earlier.max(*count), *count + 1);
            }
        }
        let begins_stretch = leg.entered().any(|pos| stretch.contains(&pos));
        if begins_stretch {
            stretch.clear();
        }
        stretch.extend(leg.entered());
        Lane { offset: if comes_back { LANES[earlier % LANES.len()] } else { 0.0 }, begins_stretch }
    };
    legs.iter().map(lane).collect()
}
