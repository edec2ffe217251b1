//! Figures as paths to fill and to stroke, for the files that have no shapes of their own.

use resvg::tiny_skia::{Path, PathBuilder};

use crate::render::{Colour, Figure, Point, Rectangle};

/// How far along its tangents a cubic's handles lie, for it to be a quarter of a circle.
const ARC_HANDLE: f32 = 0.5523;

pub struct VectorPath {
    pub path: Path,
    pub fill: Option<Colour>,
    pub stroke: Option<(f32, Colour)>,
}

impl VectorPath {
    /// Returns `None` for text, and for a figure with no extent.
    pub fn of(figure: &Figure) -> Option<Self> {
        Some(match *figure {
            Figure::RoundedRect { frame, rounding, fill, edge } => {
                Self { path: rounded(frame, rounding)?, fill, stroke: edge }
            }
            Figure::Line { ref points, width, colour } => {
                Self { path: polyline(points).finish()?, fill: None, stroke: Some((width, colour)) }
            }
            Figure::Triangle { corners, colour } => {
                Self { path: polyline(&corners).finish()?, fill: Some(colour), stroke: None }
            }
            Figure::Text { .. } => return None,
        })
    }
}

pub fn polyline(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &Point { x, y } in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

fn rounded(frame: Rectangle, rounding: f32) -> Option<Path> {
    let Rectangle { min, max } = frame;
    let radius = rounding.min(frame.size().x / 2.0).min(frame.size().y / 2.0);
    let corners = [Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
    let mut path = polyline(&[Point::new(min.x + radius, min.y)]);
    let mut heading = Point::new(radius, 0.0);
    for corner in corners {
        let turned = Point::new(-heading.y, heading.x);
        let (from, to) = (corner - heading, corner + turned);
        path.line_to(from.x, from.y);
        if radius > 0.0 {
            let (first, second) = (from + heading * ARC_HANDLE, to - turned * ARC_HANDLE);
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        heading = turned;
    }
    path.close();
    path.finish()
}
