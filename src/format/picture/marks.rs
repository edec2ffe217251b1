//! Small patches of a colour of their own, which mark the ends.

use std::ops::Range;

use super::mosaic::Mosaic;
use super::palette::{ByLabel, ColourLabel, PicturePalette};
use crate::format::common::{ConnectedPiece, Touch, pieces};
use crate::format::{Crop, PixelColour};
use crate::maze::Pos;

/// A mark's own shades are within this of each other, and all around it is further off.
pub const MARK_SPREAD: u8 = 64;
/// A flat picture has no shades, so less sets a mark apart.
const FLAT_MARK_SPREAD: u8 = 40;
/// Greys that are neither ink nor paper.
const MIDDLE_GREYS: Range<u8> = 70..215;
/// A colour that is broken into more stretches than this cannot be a few patches.
const MAX_RUNS: usize = 1 << 15;
/// A colour with more patches than this is scattered all over, as coins are.
const MAX_PATCHES: usize = 16;
/// A piece that is less than one part in so many of its colour's largest is a speck that blurring left.
const SPECK_ONE_IN: u32 = 4;
/// A patch fills this much of its box, which a letter does, and is at most this many times as long as wide.
const MIN_FILL: f32 = 0.33;
/// A ring or a thin letter fills less, and is told from a bend of a path by having this many pixels across.
const MIN_THIN_FILL: f32 = 0.15;
const MIN_THIN_SIDE: u32 = 6;
const MAX_ASPECT: f32 = 2.5;
/// A patch's sides are at least this many times smaller than the picture's.
const MIN_TIMES_SMALLER: u32 = 3;
/// Fewer pixels than this may be a speck of compression.
const MIN_DOT_PIXELS: u32 = 5;

/// What a mosaic is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MosaicUnit {
    Pixels,
    Cells,
}

/// All that a picture has of one colour.
#[derive(Debug, Clone)]
pub struct Patches {
    pub label: ColourLabel,
    pub colour: PixelColour,
    pub pieces: Vec<ConnectedPiece>,
}

impl Patches {
    /// Finds the patches of each colour that `may_mark`, unless it has far too many pieces.
    pub fn all(mosaic: &Mosaic, palette: &PicturePalette, may_mark: impl Fn(PixelColour) -> bool) -> Vec<Self> {
        let (leaders, family_of) = families(palette, may_mark);
        let mut runs: Vec<Vec<(u32, Range<u32>)>> = vec![Vec::new(); leaders.len()];
        let family = |label: &ColourLabel| family_of[usize::from(label.0)];
        for (y, row) in (0..).zip(mosaic.rows()).take_while(|_| !leaders.is_empty()) {
            let mut x = 0;
            for run in row.chunk_by(|one, other| family(one) == family(other)) {
                let end = x + run.len() as u32;
                if let Some(own) = family(&run[0]).map(|index| &mut runs[index]).filter(|own| own.len() <= MAX_RUNS) {
                    own.push((y, x..end));
                }
                x = end;
            }
        }
        let few = leaders.into_iter().zip(runs).filter(|(_, runs)| (1..=MAX_RUNS).contains(&runs.len()));
        let patches = |(label, runs): (ColourLabel, Vec<_>)| Self {
            label,
            colour: palette.colour(label),
            pieces: pieces(runs.into_iter(), Touch::Corner),
        };
        few.map(patches).collect()
    }

    /// Finds the patches among a picture's pixels. Where there is blurring, a grey is most likely blur and is left out.
    pub fn of_dots(pixels: &Mosaic, palette: &PicturePalette) -> Vec<Self> {
        Self::all(pixels, palette, |colour| {
            colour.is_saturated() || palette.is_flat && MIDDLE_GREYS.contains(&colour.luma())
        })
    }

    /// Returns the pieces that are wanted, if every one of them looks like a mark.
    pub fn as_marks(
        &self,
        mosaic: &Mosaic,
        palette: &PicturePalette,
        unit: MosaicUnit,
        is_wanted: impl Fn(&Crop) -> bool,
    ) -> Option<Self> {
        let min = if unit == MosaicUnit::Pixels && !palette.is_flat { MIN_DOT_PIXELS } else { 1 };
        let mut pieces: Vec<ConnectedPiece> =
            self.pieces.iter().filter(|piece| is_wanted(&piece.bounds)).cloned().collect();
        let largest = pieces.iter().map(|piece| piece.pixels).max().filter(|&largest| largest >= min)?;
        let all: u32 = pieces.iter().map(|piece| piece.pixels).sum();
        pieces.retain(|piece| piece.pixels * SPECK_ONE_IN >= largest);
        let is_most = 2 * pieces.iter().map(|piece| piece.pixels).sum::<u32>() >= all;
        let is_mark = |piece: &ConnectedPiece| {
            is_small_and_squat(piece, mosaic, unit) && self.stands_out(&piece.bounds, mosaic, palette)
        };
        (is_most && pieces.len() <= MAX_PATCHES && pieces.iter().all(is_mark)).then_some(Self { pieces, ..*self })
    }

    /// A stretch of a path that changes colour as it goes has nearly its own colour beside it.
    fn stands_out(&self, Crop { x, y }: &Crop, mosaic: &Mosaic, palette: &PicturePalette) -> bool {
        // The surroundings are sampled past the patch's own blurred edge.
        let gap = x.len().min(y.len()) as u32 / 3;
        let beside = |side: &Range<u32>| [side.start.wrapping_sub(gap + 1), side.end + gap];
        let above_and_below = x.clone().flat_map(|col| beside(y).map(|row| Pos::new(row, col)));
        let left_and_right = y.clone().flat_map(|row| beside(x).map(|col| Pos::new(row, col)));
        let mut around = above_and_below.chain(left_and_right).filter(|&pos| mosaic.size.contains(pos));
        around.all(|pos| {
            let other = palette.colour(mosaic.get(pos));
            other.distance(self.colour) > spread(palette) || other.is_saturated() != self.colour.is_saturated()
        })
    }
}

pub fn spread(palette: &PicturePalette) -> u8 {
    if palette.is_flat { FLAT_MARK_SPREAD } else { MARK_SPREAD }
}

fn is_small_and_squat(ConnectedPiece { bounds, pixels }: &ConnectedPiece, mosaic: &Mosaic, unit: MosaicUnit) -> bool {
    let (width, height) = (bounds.width(), bounds.height());
    let min_fill =
        if width.min(height) >= MIN_THIN_SIDE && unit == MosaicUnit::Pixels { MIN_THIN_FILL } else { MIN_FILL };
    let is_small = |side: u32, all: u32| side == 1 || side * MIN_TIMES_SMALLER <= all + 1;
    *pixels as f32 >= min_fill * (width * height) as f32
        && width.max(height) as f32 <= MAX_ASPECT * width.min(height) as f32
        && is_small(width, mosaic.size.cols())
        && is_small(height, mosaic.size.rows())
}

/// The commonest shade of each colour, and which of those each label is a shade of.
fn families(
    palette: &PicturePalette,
    may_mark: impl Fn(PixelColour) -> bool,
) -> (Vec<ColourLabel>, ByLabel<Option<usize>>) {
    let (mut leaders, mut family_of) = (Vec::new(), [None; 256]);
    for label in palette.labels().filter(|&label| may_mark(palette.colour(label))) {
        let is_alike =
            |leader: &ColourLabel| palette.colour(*leader).distance(palette.colour(label)) <= spread(palette);
        family_of[usize::from(label.0)] = Some(leaders.iter().position(is_alike).unwrap_or_else(|| {
            leaders.push(label);
            leaders.len() - 1
        }));
    }
    (leaders, family_of)
}

/// The rim that blurring gives a mark, and the writing on it, become part of it. The largest comes first.
pub fn with_rims_joined(mut marks: Vec<Patches>) -> Vec<Patches> {
    marks.sort_by_key(|own| std::cmp::Reverse(own.pieces.iter().map(|piece| piece.pixels).max()));
    let mut kept: Vec<Patches> = Vec::new();
    for own in marks {
        let mut is_rim = false;
        for other in kept.iter_mut().flat_map(|other| &mut other.pieces) {
            for rim in own.pieces.iter().filter(|piece| other.bounds.overlaps(&piece.bounds)).collect::<Vec<_>>() {
                (other.bounds, is_rim) = (other.bounds.clone().joined(&rim.bounds), true);
            }
        }
        kept.extend((!is_rim).then_some(own));
    }
    kept
}

/// A colour that marks cells.
#[derive(Debug, Clone)]
pub struct Mark {
    pub label: ColourLabel,
    pub colour: PixelColour,
    /// The cells are in reading order.
    pub cells: Vec<Pos>,
}

impl Mark {
    /// Makes a mark where each pixel is a cell. Of two pixels that are equally central, the first is taken.
    pub fn among_pixels(patches: &Patches) -> Option<Self> {
        Self::of(patches, |[x, y]| Some(Pos::new((y - 0.25) as u32, (x - 0.25) as u32)))
    }

    /// `cell_at` gives the cell at the centre of a patch.
    pub fn of(patches: &Patches, cell_at: impl Fn([f32; 2]) -> Option<Pos>) -> Option<Self> {
        let mut cells: Vec<Pos> = patches.pieces.iter().filter_map(|piece| cell_at(piece.bounds.centre())).collect();
        cells.sort();
        cells.dedup();
        (!cells.is_empty()).then_some(Self { label: patches.label, colour: patches.colour, cells })
    }
}
