//! Which part of the grid the canvas shows.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use super::convert::{frame, point};
use crate::maze::{Pos, Size};
use crate::render::View;

const MAX_CELL_SIZE: f32 = 160.0;
const MAX_FITTED_CELL_SIZE: f32 = 110.0;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The column and row in the middle of the canvas.
    centre: Vec2,
    /// The side of a cell, before it is rounded to whole pixels.
    wanted_cell: f32,
    /// A fitted maze stays so when the window changes.
    is_fitted: bool,
    size: Size,
    clip: Rect,
    pixels_per_point: f32,
}

impl Default for Camera {
    fn default() -> Self {
        let clip = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
        Self {
            centre: Vec2::ZERO,
            wanted_cell: 1.0,
            is_fitted: true,
            size: Size::clamped(1, 1),
            clip,
            pixels_per_point: 1.0,
        }
    }
}

impl Camera {
    /// Sets the maze's size and the area of the screen that shows it. It is called each frame.
    pub fn set_viewport(&mut self, size: Size, clip: Rect, pixels_per_point: f32) {
        (self.size, self.clip, self.pixels_per_point) = (size, clip, pixels_per_point);
        if self.is_fitted {
            (self.centre, self.wanted_cell) = (self.extent() / 2.0, self.fitted_cell());
        }
        self.centre = self.centre.clamp(Vec2::ZERO, self.extent());
    }

    fn extent(&self) -> Vec2 {
        vec2(self.size.cols() as f32, self.size.rows() as f32)
    }

    fn fitted_cell(&self) -> f32 {
        ((self.clip.size() - Vec2::splat(12.0)).max(Vec2::splat(1.0)) / self.extent())
            .min_elem()
            .min(MAX_FITTED_CELL_SIZE)
    }

    /// The side of a cell on the screen. It is rounded to whole pixels, which keeps all cells the same size and their
    /// edges sharp.
    pub fn cell_size(&self) -> f32 {
        let pixels = self.wanted_cell * self.pixels_per_point;
        if pixels >= 1.0 { pixels.floor() / self.pixels_per_point } else { self.wanted_cell }
    }

    pub fn view(&self) -> View {
        let origin = self.clip.center() - self.centre * self.cell_size();
        let origin = (origin * self.pixels_per_point).round() / self.pixels_per_point;
        View { origin: point(origin), cell: self.cell_size(), clip: frame(self.clip) }
    }

    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.centre = (self.centre - by / self.cell_size()).clamp(Vec2::ZERO, self.extent());
        self.is_fitted = false;
    }

    /// Zooms by `factor`. The point at `about`, or the middle if that is `None`, stays where it is.
    pub fn zoom(&mut self, factor: f32, about: Option<Pos2>) {
        let offset = about.map_or(Vec2::ZERO, |about| about - self.clip.center());
        let before = self.cell_size();
        self.wanted_cell = (self.wanted_cell * factor).clamp((self.fitted_cell() / 2.0).min(8.0), MAX_CELL_SIZE);
        self.pan(offset - offset * self.cell_size() / before);
    }

    pub fn centre_on(&mut self, pos: Pos) {
        (self.centre, self.is_fitted) = (middle(pos), false);
    }

    pub fn scroll_to(&mut self, pos: Pos) {
        let room = (self.clip.size() / 2.0 / self.cell_size() - Vec2::splat(0.5)).max(Vec2::ZERO);
        let offset = middle(pos) - self.centre;
        let outside = offset - offset.clamp(-room, room);
        if outside != Vec2::ZERO {
            self.pan(-outside * self.cell_size());
        }
    }

    /// Centres `pos`, and zooms in until cells are at least `readable` wide. A small maze that is all in view is left
    /// as it is.
    pub fn zoom_to(&mut self, pos: Pos, readable: f32) {
        if !self.is_fitted || self.cell_size() < readable / 2.0 {
            (self.centre, self.wanted_cell, self.is_fitted) = (middle(pos), self.wanted_cell.max(readable), false);
        }
    }
}

fn middle(pos: Pos) -> Vec2 {
    vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5)
}
