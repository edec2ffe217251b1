//! Between egui's points and rectangles and those of a scene.

use eframe::egui::{Pos2, Rect, pos2};

use crate::render::{Point, Rectangle};

pub fn point(pos: Pos2) -> Point {
    Point::new(pos.x, pos.y)
}

pub fn pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn frame(rect: Rect) -> Rectangle {
    Rectangle { min: point(rect.min), max: point(rect.max) }
}

pub fn rect(frame: Rectangle) -> Rect {
    Rect::from_min_max(pos(frame.min), pos(frame.max))
}
