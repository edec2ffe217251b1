//! The connected pieces of a mask, in which 1 is ink.

use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::tracing::Crop;

/// Pieces are found on a copy that is reduced to about this many pixels.
const MOST_LABELLED_PIXELS: usize = 1 << 21;
/// A piece of the maze has this part of the longest piece's length, or of the largest's ink. Letters and arrows have less.
const LEAST_PIECE_LENGTH: f32 = 0.3;
const LEAST_PIECE_INK: f32 = 0.12;

pub struct Piece {
    pub bounds: Crop,
    pub pixels: u32,
}

/// The connected pieces of a mask. In a large one, those within a few pixels of each other may be one.
pub fn pieces(mask: &GrayImage) -> Vec<Piece> {
    let step = (mask.len() / MOST_LABELLED_PIXELS).isqrt() as u32 + 1;
    // The labelling needs more than one pixel.
    let mut reduced = GrayImage::new(mask.width() / step + 1, mask.height() / step + 1);
    let runs = || {
        mask.chunks(mask.width() as usize)
            .zip(0..)
            .flat_map(|(row, y)| ink_runs(row).map(move |run: Range<u32>| (run, y)))
    };
    for (run, y) in runs() {
        (run.start / step..=(run.end - 1) / step).for_each(|x| reduced.put_pixel(x, y / step, Luma([1])));
    }
    let labels = connected_components(&reduced, Connectivity::Eight, Luma([0]));
    let mut pieces: Vec<Option<Piece>> = (0..=labels.iter().copied().max().unwrap_or(0)).map(|_| None).collect();
    for (run, y) in runs() {
        let piece = &mut pieces[labels.get_pixel(run.start / step, y / step)[0] as usize];
        let own = Piece { pixels: run.len() as u32, bounds: Crop { x: run, y: y..y + 1 } };
        *piece = Some(match piece.take() {
            Some(other) => Piece { bounds: other.bounds.joined(&own.bounds), pixels: other.pixels + own.pixels },
            None => own,
        });
    }
    pieces.into_iter().flatten().collect()
}

pub fn ink_runs(row: &[u8]) -> impl Iterator<Item = Range<u32>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + memchr::memchr(1, &row[from..])?;
        from = memchr::memchr(0, &row[start..]).map_or(row.len(), |length| start + length);
        Some(start as u32..from as u32)
    })
}

/// Around all the large pieces, as two gaps cut an outer wall in two.
pub fn bounds_of_maze(mask: &GrayImage) -> Option<Crop> {
    let pieces = pieces(mask);
    let length = |piece: &Piece| piece.bounds.width().max(piece.bounds.height()) as f32;
    let longest = pieces.iter().map(length).fold(0.0, f32::max);
    let most_ink = pieces.iter().map(|piece| piece.pixels).max()? as f32;
    let around = |is_kept: &dyn Fn(&Piece) -> bool| {
        pieces
            .iter()
            .filter(|piece| is_kept(piece))
            .map(|piece| piece.bounds.clone())
            .reduce(|all, own| all.joined(&own))
    };
    let has_much_ink = |piece: &Piece| piece.pixels as f32 >= most_ink * LEAST_PIECE_INK;
    // Where grid lines part every block, no piece is much longer than a letter.
    if longest < mask.width().min(mask.height()) as f32 * LEAST_PIECE_LENGTH {
        return around(&has_much_ink);
    }
    let long = around(&|piece| length(piece) >= longest * LEAST_PIECE_LENGTH)?;
    let overlaps = |one: &Range<u32>, other: &Range<u32>| one.start < other.end && other.start < one.end;
    let touches = |piece: &Piece| overlaps(&piece.bounds.x, &long.x) && overlaps(&piece.bounds.y, &long.y);
    Some(around(&|piece| has_much_ink(piece) && touches(piece)).map_or(long.clone(), |more| more.joined(&long)))
}
