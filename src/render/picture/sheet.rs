//! Where the title, the rulers and the grid go on a picture.

use super::PictureOptions;
use crate::maze::Size;
use crate::render::{Figure, Frame, Point, RULER_HEIGHT, Scene, View, font, ruler_width};

const MARGIN: f32 = 12.0;
const TITLE_SIZE: f32 = 22.0;

pub struct Sheet {
    pub extent: Point,
    pub view: View,
    pub title: String,
    pub title_size: f32,
    /// The middle of the title's baseline.
    pub title_at: Point,
    has_rulers: bool,
}

impl Sheet {
    /// `heading` follows the user's title.
    pub fn new(size: Size, cell: u32, options: &PictureOptions, heading: &str) -> Self {
        let cell = cell as f32;
        let parts: Vec<&str> = [options.title.as_str(), heading].into_iter().filter(|part| !part.is_empty()).collect();
        let title = parts.join(": ");
        let grid = Point::new(size.cols() as f32, size.rows() as f32) * cell;
        let wanted_size = TITLE_SIZE.max(grid.x / 32.0).round();
        // Both pages of a handout have the grid in the same place.
        let title_height = if title.is_empty() && !options.answer_page { 0.0 } else { (wanted_size * 1.6).round() };
        let rulers = if options.rulers { Point::new(ruler_width(size), RULER_HEIGHT) } else { Point::default() };
        let origin = rulers + Point::new(MARGIN, MARGIN + title_height);
        let extent = origin + grid + Point::new(MARGIN + (rulers.x / 2.0).round(), MARGIN);
        Self {
            extent,
            view: View { origin, cell, clip: Frame { min: origin, max: origin + grid }.grown(MARGIN - 1.0) },
            title_size: wanted_size.min((extent.x - 2.0 * MARGIN) / font::width(&title).max(1.0)),
            title_at: Point::new(extent.x / 2.0, MARGIN + wanted_size),
            title,
            has_rulers: options.rulers,
        }
    }

    pub fn figures(&self, scene: &Scene) -> Vec<Figure> {
        let mut figures = if self.has_rulers { scene.rulers(self.view) } else { Vec::new() };
        figures.extend(scene.figures(self.view));
        figures
    }
}
