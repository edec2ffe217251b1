//! Where cells are on a screen or a page.

use std::ops::{Add, Mul, Sub};

use super::coverage::LAST_LEVEL;
use crate::maze::{Area, Dir, Pos, SignedPos, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn both(length: f32) -> Self {
        Self::new(length, length)
    }

    /// One cell in a direction.
    pub fn of(dir: Dir) -> Self {
        Self::new(dir.delta().1 as f32, dir.delta().0 as f32)
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rectangle {
    pub min: Point,
    pub max: Point,
}

impl Rectangle {
    pub fn around(centre: Point, size: Point) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Point::both(margin), max: self.max + Point::both(margin) }
    }

    /// The smallest frame that holds both.
    pub fn joined(self, other: Self) -> Self {
        let min = Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        Self { min, max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    /// The top left corner of the grid.
    pub origin: Point,
    /// The side of a cell.
    pub cell: f32,
    /// What can be seen.
    pub clip: Rectangle,
}

impl View {
    pub fn at(self, row: f32, col: f32) -> Point {
        self.origin + Point::new(col, row) * self.cell
    }

    pub fn centre(self, pos: Pos) -> Point {
        self.at(pos.row as f32 + 0.5, pos.col as f32 + 0.5)
    }

    pub fn frame(self, area: Area) -> Rectangle {
        let corner = |pos: Pos| self.at(pos.row as f32, pos.col as f32);
        Rectangle { min: corner(area.first), max: corner(area.last.moved(1, 1)) }
    }

    /// The row and column at a point, on the grid or off it.
    pub fn row_col(self, point: Point) -> SignedPos {
        let cells = (point - self.origin) * self.cell.recip();
        [cells.y.floor() as i64, cells.x.floor() as i64]
    }

    pub fn visible(self, size: Size) -> Option<Area> {
        let [first, last] = [self.clip.min, self.clip.max].map(|point| self.row_col(point));
        let area = Area::between(size.nearest(first), size.nearest(last));
        self.frame(size.area()).overlaps(self.clip).then_some(area)
    }

    /// The start's and the goal's marks never get too small to find.
    pub fn mark_frame(self, pos: Pos) -> Rectangle {
        let side = (self.cell * 0.8).min(self.cell * 0.3 + 9.0).clamp(13.0, 56.0);
        Rectangle::around(self.centre(pos), Point::both(side))
    }

    /// The lowest level of coverage at which a block is at least `least` across.
    pub fn level(self, min: f32) -> u32 {
        (0..LAST_LEVEL).find(|&level| self.cell * (1 << level) as f32 >= min).unwrap_or(LAST_LEVEL)
    }

    /// Turns a view of rooms into one of their blocks. A block is half a room across, and the walls lie on the lines.
    pub fn of_blocks(self) -> Self {
        Self { origin: self.origin - Point::both(self.cell / 4.0), cell: self.cell / 2.0, ..self }
    }
}
