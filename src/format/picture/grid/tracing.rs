//! Where a maze's cells are in its picture, and what the user may say of that.

use std::ops::Range;

/// A rectangle of pixels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crop {
    pub x: Range<u32>,
    pub y: Range<u32>,
}

impl Crop {
    pub fn whole(width: u32, height: u32) -> Self {
        Self { x: 0..width, y: 0..height }
    }

    pub fn width(&self) -> u32 {
        self.x.len() as u32
    }

    pub fn height(&self) -> u32 {
        self.y.len() as u32
    }

    pub(super) fn joined(self, other: &Self) -> Self {
        let join = |one: Range<u32>, other: &Range<u32>| one.start.min(other.start)..one.end.max(other.end);
        Self { x: join(self.x, &other.x), y: join(self.y, &other.y) }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PictureHints {
    pub crop: Option<Crop>,
    /// The brightness that parts walls from floor.
    pub threshold: Option<u8>,
    pub has_light_walls: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Walls between rooms. Each wall, post and room is a cell.
    Lines,
    Blocks,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tracing {
    /// The edges of the columns and of the rows, in pixels.
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub style: Style,
    pub has_light_walls: bool,
    /// `None` where the walls are what is opaque.
    pub threshold: Option<u8>,
}

impl Tracing {
    pub fn rows(&self) -> usize {
        self.y.len() - 1
    }

    pub fn cols(&self) -> usize {
        self.x.len() - 1
    }

    /// For the whole picture, if it was made in this crop of it.
    pub fn within(mut self, crop: &Crop) -> Self {
        self.x.iter_mut().for_each(|x| *x += crop.x.start as f32);
        self.y.iter_mut().for_each(|y| *y += crop.y.start as f32);
        self
    }

    /// Its x and y.
    pub fn centre(&self, row: usize, col: usize) -> [f32; 2] {
        [self.x[col].midpoint(self.x[col + 1]), self.y[row].midpoint(self.y[row + 1])]
    }

    pub fn extent(&self) -> [f32; 2] {
        [self.x[self.cols()] - self.x[0], self.y[self.rows()] - self.y[0]]
    }

    /// The row and column of the room or block at a point, unless that is well outside the grid.
    pub fn cell_at(&self, [x, y]: [f32; 2]) -> Option<[usize; 2]> {
        let (first, stride) = if self.style == Style::Lines { (1, 2) } else { (0, 1) };
        let along = |edges: &[f32], at: f32| {
            let distance = |cell: usize| (edges[cell].midpoint(edges[cell + 1]) - at).abs();
            let cells = (first..edges.len() - 1).step_by(stride);
            let nearest = cells.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))?;
            (distance(nearest) <= edges[stride] - edges[0]).then_some(nearest)
        };
        Some([along(&self.y, y)?, along(&self.x, x)?])
    }
}
