//! A picture with what is known of its pixels, and the maze that was seen in it.

use image::RgbaImage;

use super::colouring::{Colouring, WallRule};
use super::marks::{Mark, MosaicUnit, Patches, with_rims_joined};
use super::mosaic::Mosaic;
use super::palette::{ColourLabel, PicturePalette};
use crate::format::{Crop, Note, ReadDoubt, Role, SymbolUse, Tracing, WallStyle};
use crate::maze::{Area, Pos};

/// A dot is at least this part of a room or block across.
const MIN_DOT_PART: f32 = 0.12;
/// A dot is at most this many blocks across, or this many rooms. A larger one among blocks is cells, and is seen as
/// those.
const MAX_DOT_BLOCKS: f32 = 1.5;
const MAX_DOT_ROOMS: f32 = 3.0;
/// No more colours than this are listed.
const MAX_SYMBOLS: usize = 12;

#[derive(Clone, Copy)]
pub struct SourcePicture<'a> {
    pub rgba: &'a RgbaImage,
    pub palette: &'a PicturePalette,
    pub pixels: &'a Mosaic,
    /// The patches of the picture's saturated colours.
    pub patches: &'a [Patches],
    pub rule: &'a WallRule,
}

impl SourcePicture<'_> {
    /// The patches that look like marks, wherever they are.
    pub fn dots(self) -> Vec<Patches> {
        self.dots_where(|_| true)
    }

    fn dots_where(self, is_wanted: impl Fn(&Crop) -> bool) -> Vec<Patches> {
        let as_dots = |own: &Patches| own.as_marks(self.pixels, self.palette, MosaicUnit::Pixels, &is_wanted);
        with_rims_joined(self.patches.iter().filter_map(as_dots).collect())
    }

    /// The dots that are on this grid, and of a size to mark one of its cells.
    pub fn dots_on(self, tracing: &Tracing) -> Vec<Mark> {
        let max = if tracing.style == WallStyle::Lines { MAX_DOT_ROOMS } else { MAX_DOT_BLOCKS };
        let sides = MIN_DOT_PART * tracing.pitch()..=max * tracing.pitch();
        let mut dots = self.dots_where(|bounds| tracing.reaches(bounds.centre()));
        dots.retain(|dot| {
            dot.pieces.iter().all(|own| sides.contains(&(own.bounds.width().max(own.bounds.height()) as f32)))
        });
        dots.iter().filter_map(|dot| Mark::of(dot, |centre| tracing.cell_at(centre))).collect()
    }
}

/// What a picture shows, before the ends are settled.
pub struct TracedMaze {
    pub colouring: Colouring,
    pub tracing: Tracing,
    pub notes: Vec<Note>,
    /// The cells are pixels only because no grid was found.
    pub has_no_grid: bool,
}

impl TracedMaze {
    /// Opens the cell of each mark.
    pub fn new(mut colouring: Colouring, tracing: Tracing) -> Self {
        for &cell in colouring.marks.iter().flat_map(|mark| &mark.cells) {
            colouring.walls.set(cell, false);
        }
        let tracing = Tracing { has_light_walls: colouring.has_light_walls(), ..tracing };
        Self { colouring, tracing, notes: Vec::new(), has_no_grid: false }
    }

    pub fn with_doubt(mut self, doubt: Option<ReadDoubt>) -> Self {
        self.colouring.doubts.extend(doubt);
        self
    }

    pub fn crop(&mut self, area: Area) {
        let Colouring { mosaic, walls, marks, .. } = &mut self.colouring;
        if area == walls.size().area() {
            return;
        }
        (*mosaic, *walls, self.tracing) = (mosaic.cropped(area), walls.cropped(area), self.tracing.cropped(area));
        for mark in marks.iter_mut() {
            let inside = mark.cells.iter().filter(|&&cell| area.contains(cell));
            mark.cells = inside.map(|cell| Pos::new(cell.row - area.first.row, cell.col - area.first.col)).collect();
        }
        marks.retain(|mark| !mark.cells.is_empty());
    }

    /// The commonest colours of its cells, each in the role that it mostly has.
    pub fn symbols(&self, palette: &PicturePalette) -> Vec<SymbolUse> {
        let [on_floor, on_walls] = self.colouring.mosaic.counts_beside_and_on(&self.colouring.walls);
        let described = |label: ColourLabel| {
            let [floors, walls] = [on_floor, on_walls].map(|counts| counts[usize::from(label.0)]);
            let role =
                if walls > floors && palette.colour(label) != self.colouring.floor { Role::Wall } else { Role::Floor };
            SymbolUse { symbol: palette.symbol(label), count: floors + walls, role }
        };
        let mut symbols: Vec<SymbolUse> = palette.labels().map(described).filter(|used| used.count > 0).collect();
        symbols.sort_by_key(|used| std::cmp::Reverse(used.count));
        symbols.truncate(MAX_SYMBOLS);
        symbols
    }
}
