//! Where the ink is in a mask, which has 1 for ink and 0 for ground.

use std::ops::Range;

use image::GrayImage;

use crate::format::Crop;
use crate::format::common::{ConnectedPiece, Touch, pieces};

/// A piece of the maze has this part of the longest piece's length, or of the largest's ink. Letters and arrows have
/// less.
const MIN_PIECE_LENGTH: f32 = 0.3;
const MIN_PIECE_INK: f32 = 0.12;

pub fn ink_runs(row: &[u8]) -> impl Iterator<Item = Range<u32>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + memchr::memchr(1, &row[from..])?;
        from = memchr::memchr(0, &row[start..]).map_or(row.len(), |length| start + length);
        Some(start as u32..from as u32)
    })
}

/// The box around all the large pieces, as two gaps cut an outer wall in two.
pub fn bounds_of_maze(mask: &GrayImage, is_beside_maze: impl Fn(&ConnectedPiece) -> bool) -> Option<Crop> {
    let rows = mask.chunks(mask.width() as usize).zip(0..);
    let mut pieces = pieces(rows.flat_map(|(row, y)| ink_runs(row).map(move |run| (y, run))), Touch::Corner);
    pieces.retain(|piece| !is_beside_maze(piece));
    let length = |piece: &ConnectedPiece| piece.bounds.width().max(piece.bounds.height()) as f32;
    let longest = pieces.iter().map(length).fold(0.0, f32::max);
    let max_ink = pieces.iter().map(|piece| piece.pixels).max()? as f32;
    let around = |is_kept: &dyn Fn(&ConnectedPiece) -> bool| {
        let kept = pieces.iter().filter(|piece| is_kept(piece));
        kept.map(|piece| piece.bounds.clone()).reduce(|all, own| all.joined(&own))
    };
    let has_much_ink = |piece: &ConnectedPiece| piece.pixels as f32 >= max_ink * MIN_PIECE_INK;
    // Where grid lines part every block, no piece is much longer than a letter.
    if longest < mask.width().min(mask.height()) as f32 * MIN_PIECE_LENGTH {
        return around(&has_much_ink);
    }
    let long = around(&|piece| length(piece) >= longest * MIN_PIECE_LENGTH)?;
    let more = around(&|piece| has_much_ink(piece) && piece.bounds.overlaps(&long));
    Some(more.map_or(long.clone(), |more| more.joined(&long)))
}
