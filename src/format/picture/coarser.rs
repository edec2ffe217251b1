//! A grid may have been found at a fraction of its cells' size, where grid lines or lettering add edges.

use super::redraw::edges;
use super::scale::gcd;
use crate::format::Tracing;
use crate::maze::Grid;

/// With fewer edges along an axis, they may be evenly spaced by chance.
const MIN_EDGES: usize = 3;
/// Cells that would be more oblong than this, and than they were, were right as they were.
const MAX_ASPECT: f32 = 1.4;

/// The grid of the largest cells that hold the same walls, if those are larger.
pub fn coarser(walls: &Grid, tracing: &Tracing) -> Option<Tracing> {
    let size = walls.size();
    let [col_edges, row_edges] = edges(walls);
    if let Some((x, y)) = between_rooms(&tracing.x, &col_edges).zip(between_rooms(&tracing.y, &row_edges)) {
        return Some(Tracing { x, y, ..*tracing });
    }
    let coarse = Tracing { x: merged(&tracing.x, &col_edges), y: merged(&tracing.y, &row_edges), ..*tracing };
    (coarse.size() != size && coarse.aspect() <= MAX_ASPECT.max(tracing.aspect() * 1.1)).then_some(coarse)
}

/// Returns the cuts of lines and rooms, if the walls change only at lines one cell thick with wider rooms of one size
/// between.
fn between_rooms(cuts: &[f32], edges: &[u32]) -> Option<Vec<f32>> {
    let widths: Vec<u32> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
    // A door in the outer wall gives that a second edge, if anything lies outside it.
    let (widths, edges) = if widths.first() == Some(&1) { (&widths[1..], &edges[1..]) } else { (&widths[..], edges) };
    let room = *widths.first().filter(|&&room| room > 1 && widths.len() >= 2 * MIN_EDGES - 1)?;
    let is_regular = widths.iter().zip([room, 1].into_iter().cycle()).all(|(&own, expected)| own == expected);
    let inner = &edges[..edges.len() / 2 * 2];
    let all = [inner[0] - 1].into_iter().chain(inner.iter().copied()).chain([inner[inner.len() - 1] + 1]);
    is_regular.then(|| all.map(|edge| cuts[edge as usize]).collect())
}

/// Keeps every nth cut. `edges` are the cuts at which the walls change.
fn merged(cuts: &[f32], edges: &[u32]) -> Vec<f32> {
    if edges.len() < MIN_EDGES {
        return cuts.to_vec();
    }
    let step = edges.iter().fold(0, |step, edge| gcd(step, edge - edges[0])) as usize;
    let (first, last) = (edges[0] as usize % step, cuts.len() - 1);
    let mut kept: Vec<usize> = (first..=last).step_by(step).collect();
    // What is left over at either end is a cell if it has an edge of its own, or is half of one.
    if first > 0 && (2 * first >= step || first == edges[0] as usize) {
        kept.insert(0, 0);
    }
    let end = kept[kept.len() - 1];
    if end < last && (2 * (last - end) >= step || end == edges[edges.len() - 1] as usize) {
        kept.push(last);
    }
    kept.into_iter().map(|index| cuts[index]).collect()
}
