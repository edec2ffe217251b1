//! The few shapes that everything over the cells is made of.

use super::{Colour, Point, Rectangle};

#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    RoundedRect { frame: Rectangle, rounding: f32, fill: Option<Colour>, edge: Option<(f32, Colour)> },
    Line { points: Vec<Point>, width: f32, colour: Colour },
    Triangle { corners: [Point; 3], colour: Colour },
    Text { centre: Point, size: f32, text: String, colour: Colour },
}

impl Figure {
    /// Enlarges the figure about the origin, and then moves it.
    pub(super) fn place(&mut self, offset: Point, scale: f32) {
        let placed = |point: &mut Point| *point = offset + *point * scale;
        match self {
            Self::RoundedRect { frame, rounding, edge, .. } => {
                [&mut frame.min, &mut frame.max].into_iter().for_each(placed);
                *rounding *= scale;
                *edge = edge.map(|(width, colour)| (width * scale, colour));
            }
            Self::Line { points, width, .. } => {
                points.iter_mut().for_each(placed);
                *width *= scale;
            }
            Self::Triangle { corners, .. } => corners.iter_mut().for_each(placed),
            Self::Text { centre, size, .. } => {
                placed(centre);
                *size *= scale;
            }
        }
    }

    /// A triangle about `centre` that points along `heading`.
    pub fn arrowhead(centre: Point, heading: Point, length: f32, colour: Colour) -> Self {
        let ahead = heading * (length / 2.0 / heading.length().max(f32::EPSILON));
        let aside = Point::new(-ahead.y, ahead.x);
        Self::Triangle { corners: [centre + ahead, centre - ahead + aside, centre - ahead - aside], colour }
    }

    pub fn disc(centre: Point, diameter: f32, fill: Option<Colour>, edge: Option<(f32, Colour)>) -> Self {
        let frame = Rectangle::around(centre, Point::both(diameter));
        Self::RoundedRect { frame, rounding: diameter / 2.0, fill, edge }
    }

    pub fn segment(from: Point, to: Point, width: f32, colour: Colour) -> Self {
        Self::Line { points: vec![from, to], width, colour }
    }

    pub fn filled(frame: Rectangle, fill: Colour) -> Self {
        Self::RoundedRect { frame, rounding: 0.0, fill: Some(fill), edge: None }
    }

    pub fn outline(frame: Rectangle, rounding: f32, width: f32, colour: Colour) -> Self {
        Self::RoundedRect { frame, rounding, fill: None, edge: Some((width, colour)) }
    }
}
