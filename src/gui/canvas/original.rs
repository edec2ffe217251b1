//! The picture that a maze was read from: faintly under the maze, or with the found grid over it.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, Sense, StrokeKind, TextureHandle, TextureId, TextureOptions, Ui,
    Vec2, pos2, vec2,
};

use super::convert::pos;
use crate::format::{Crop, OriginalPicture, WallStyle};
use crate::gui::theme;
use crate::maze::{Grid, Pos};
use crate::render::View;

const UNDERLAY_OPACITY: f32 = 0.35;
const WALL_OPACITY: f32 = 0.55;
/// More walls than this could not be told apart in a dialog.
const MAX_MARKED_CELLS: usize = 1 << 16;
const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

#[derive(Default)]
pub struct OriginalPainter {
    loaded: Option<(Arc<OriginalPicture>, TextureHandle)>,
    /// Where a drag that crops began, in the picture's pixels.
    corner: Option<Pos2>,
}

pub enum PictureSelection {
    Crop(Crop),
    Cell(Pos),
}

fn extent(original: &OriginalPicture) -> Vec2 {
    vec2(original.picture.width() as f32, original.picture.height() as f32)
}

impl OriginalPainter {
    fn texture(&mut self, ctx: &Context, original: &Arc<OriginalPicture>) -> TextureId {
        self.loaded.take_if(|(loaded, _)| !Arc::ptr_eq(loaded, original));
        let load = || {
            let preview = original.preview();
            let image =
                ColorImage::from_rgba_unmultiplied([preview.width() as usize, preview.height() as usize], preview);
            let options =
                TextureOptions { magnification: TextureOptions::NEAREST.magnification, ..TextureOptions::LINEAR };
            let options = options.with_mipmap_mode(Some(options.minification));
            (Arc::clone(original), ctx.load_texture("original", image, options))
        };
        self.loaded.get_or_insert_with(load).1.id()
    }

    /// Draws the picture faintly, aligned so that the centres of its first and last blocks match the maze's.
    pub fn paint_under(&mut self, painter: &Painter, original: &Arc<OriginalPicture>, blocks: View) {
        let tracing = &original.tracing;
        let [last_row, last_col] = [tracing.rows() - 1, tracing.cols() - 1];
        let [first, last] = [tracing.centre(0, 0), tracing.centre(last_row, last_col)].map(Vec2::from);
        let scale = vec2(last_col as f32, last_row as f32) * blocks.cell / (last - first);
        if scale.is_finite() {
            let whole = Rect::from_min_size(pos(blocks.centre(Pos::ORIGIN)) - first * scale, extent(original) * scale);
            let tint = Color32::WHITE.gamma_multiply(UNDERLAY_OPACITY);
            painter.image(self.texture(painter.ctx(), original), whole, WHOLE_TEXTURE, tint);
        }
    }

    /// Draws the picture in a box, for a dialog. Returns the cell that was just clicked or the area that was just
    /// dragged.
    pub fn preview(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        original: &Arc<OriginalPicture>,
        walls: Option<&Grid>,
        crop: Option<&Crop>,
    ) -> Option<PictureSelection> {
        let (outer, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let (painter, palette) = (ui.painter_at(outer), theme::palette(ui));
        painter.rect(outer, 5, theme::colour(palette.backdrop), ui.visuals().window_stroke, StrokeKind::Inside);
        let scale = (outer.shrink(4.0).size() / extent(original)).min_elem();
        let shown = Rect::from_center_size(outer.center(), extent(original) * scale);
        painter.image(self.texture(ui.ctx(), original), shown, WHOLE_TEXTURE, Color32::WHITE);
        let on_screen = |from: Pos2, to: Pos2| {
            Rect::from_two_pos(shown.min + from.to_vec2() * scale, shown.min + to.to_vec2() * scale)
        };
        let (tracing, found) = (&original.tracing, theme::colour(palette.claim));
        for walls in walls.iter().filter(|walls| walls.size().cells() <= MAX_MARKED_CELLS) {
            for (row, run) in
                (0..walls.size().rows()).flat_map(|row| walls.runs(row).map(move |run| (row as usize, run)))
            {
                let wall = on_screen(
                    pos2(tracing.x[run.start as usize], tracing.y[row]),
                    pos2(tracing.x[run.end as usize], tracing.y[row + 1]),
                );
                let min = if tracing.style == WallStyle::Lines { Vec2::splat(1.5) } else { Vec2::ZERO };
                painter.rect_filled(
                    Rect::from_center_size(wall.center(), wall.size().max(min)),
                    0,
                    found.gamma_multiply(WALL_OPACITY),
                );
            }
        }
        let in_picture = |at: Pos2| ((shown.clamp(at) - shown.min) / scale).to_pos2();
        let pointer = response.interact_pointer_pos().map(in_picture);
        if response.clicked() {
            return pointer.and_then(|at| tracing.cell_at([at.x, at.y])).map(PictureSelection::Cell);
        } else if response.drag_started() {
            let pressed = ui.input(|input| input.pointer.press_origin());
            self.corner = pressed.map(in_picture).or(pointer);
        }
        let dragged = self.corner.zip(pointer).map(|(from, to)| Rect::from_two_pos(from, to));
        let given = crop.map(|crop| {
            Rect::from_x_y_ranges(crop.x.start as f32..=crop.x.end as f32, crop.y.start as f32..=crop.y.end as f32)
        });
        if let Some(area) = dragged.or(given) {
            painter.rect_stroke(
                on_screen(area.min, area.max),
                0,
                (2.0, theme::colour(palette.path)),
                StrokeKind::Outside,
            );
        }
        let area = dragged.filter(|area| response.drag_stopped() && area.size().min_elem() * scale > 8.0)?;
        Some(PictureSelection::Crop(Crop {
            x: area.min.x as u32..area.max.x as u32,
            y: area.min.y as u32..area.max.y as u32,
        }))
    }
}
