//! A finished page or picture, which each kind of file, and the preview, draws in its own way.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::render::raster::Raster;
use crate::render::{Colour, Coverage, Figure, Point, Rectangle, Scene, View, rasterise};

/// Half an inch, which every printer can leave.
const PAGE_MARGIN: f32 = 36.0;

/// The colours of a grid's cells, stretched over a frame.
pub struct CellColours {
    pub raster: Raster<Colour>,
    pub frame: Rectangle,
}

/// The names are those of SVG's `text-anchor`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A line of words. Unlike a figure's text, it may be in any script.
#[derive(Debug, Clone, PartialEq)]
pub struct Caption {
    pub text: String,
    /// The anchor's position, on the baseline.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f32,
    pub is_bold: bool,
}

/// The parts are layered in the order of the fields.
pub struct Artwork {
    pub extent: Point,
    pub backdrop: Colour,
    pub grids: Vec<CellColours>,
    pub figures: Vec<Figure>,
    pub captions: Vec<Caption>,
}

impl Caption {
    pub fn new(text: impl Into<String>, at: Point, size: f32) -> Self {
        Self { text: text.into(), at, anchor: Anchor::Start, size, is_bold: false }
    }
}

/// Control characters are not allowed in XML, and a caption has one line.
pub fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&c), " ").trim().into()
}

impl Artwork {
    pub fn blank(extent: Point) -> Self {
        Self { extent, backdrop: Colour::WHITE, grids: Vec::new(), figures: Vec::new(), captions: Vec::new() }
    }

    /// The part of a page that lies within the margins.
    pub fn printable(&self) -> Rectangle {
        Rectangle { min: Point::default(), max: self.extent }.grown(-PAGE_MARGIN)
    }

    /// `offset` is where the top left corner of `other` goes.
    pub fn add(&mut self, mut other: Self, offset: Point, scale: f32) {
        for CellColours { frame, .. } in &mut other.grids {
            *frame = Rectangle { min: offset + frame.min * scale, max: offset + frame.max * scale };
        }
        for figure in &mut other.figures {
            figure.place(offset, scale);
        }
        for caption in &mut other.captions {
            caption.at = offset + caption.at * scale;
            caption.size *= scale;
        }
        self.grids.append(&mut other.grids);
        self.figures.append(&mut other.figures);
        self.captions.append(&mut other.captions);
    }

    /// Adds `other` at the top centre of `room`, as large as fits up to `max_scale`. Returns its bottom edge.
    pub fn add_within(&mut self, other: Self, room: Rectangle, max_scale: f32) -> f32 {
        let scale = (room.size().x / other.extent.x).min(room.size().y / other.extent.y).min(max_scale);
        let drawn = other.extent * scale;
        self.add(other, Point::new(room.centre().x - drawn.x / 2.0, room.min.y), scale);
        room.min.y + drawn.y
    }
}

impl CellColours {
    pub fn of(scene: &Scene, walls: &Coverage, view: View, level: u32) -> Option<Self> {
        let raster = rasterise(scene, walls, view, level, |colour| colour)?;
        Some(Self { frame: view.frame(raster.area), raster })
    }

    /// For each colour but `left_out`, its rows and the stretch of each. One path for them all leaves no seams.
    pub fn runs(&self, left_out: Colour) -> BTreeMap<Colour, Vec<(u32, Range<u32>)>> {
        let mut runs = BTreeMap::<_, Vec<_>>::new();
        for (row, line) in (0..).zip(self.raster.texels.chunks(self.raster.width)) {
            let mut col = 0;
            for run in line.chunk_by(|a, b| a == b) {
                let end = col + run.len() as u32;
                if run[0] != left_out {
                    runs.entry(run[0]).or_default().push((row, col..end));
                }
                col = end;
            }
        }
        runs
    }

    pub fn texel_side(&self) -> f32 {
        self.frame.size().x / self.raster.width as f32
    }
}
