//! A scene on the screen: its raster as one texture no larger than the view, and its figures as shapes.

use eframe::egui::{
    Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, TextureOptions,
    Ui, Vec2,
};

use super::camera::Camera;
use super::convert::{pos, rect};
use crate::gui::theme::colour;
use crate::render::{Colour, Coverage, Figure, Scene, View, rasterise, scene_figures};

/// What is kept from frame to frame to draw one grid.
#[derive(Default)]
pub struct MazePainter {
    walls: Option<Coverage>,
    texture: Option<TextureHandle>,
}

impl MazePainter {
    pub fn paint_cells(&mut self, painter: &Painter, scene: &Scene, view: View) {
        let walls = self.walls.get_or_insert_with(|| Coverage::new(scene.maze.walls.clone()));
        walls.follow(&scene.maze.walls);
        paint_cells(&mut self.texture, painter, scene, walls, view, colour);
    }

    /// Paints the grid that was painted last, in another view.
    pub fn paint_again(&self, texture: &mut Option<TextureHandle>, painter: &Painter, scene: &Scene, view: View) {
        if let Some(walls) = &self.walls {
            paint_cells(texture, painter, scene, walls, view, colour);
        }
    }

    /// The whole maze in a box of its own, for a dialog.
    pub fn preview(&mut self, ui: &mut Ui, size: Vec2, scene: Option<&Scene>) {
        let (_, outer) = ui.allocate_space(size);
        let backdrop = scene.map_or(crate::gui::theme::palette(ui), |scene| scene.palette).backdrop;
        let painter = ui.painter_at(outer);
        painter.rect(outer, 5, colour(backdrop), ui.visuals().window_stroke, StrokeKind::Inside);
        let Some(scene) = scene else { return };
        let mut camera = Camera::default();
        camera.set_viewport(scene.maze.size(), outer.shrink(4.0), ui.pixels_per_point());
        self.paint_cells(&painter, scene, camera.view());
        paint_figures(&painter, scene_figures(scene, camera.view()));
    }
}

pub fn paint_cells(
    texture: &mut Option<TextureHandle>,
    painter: &Painter,
    scene: &Scene,
    walls: &Coverage,
    view: View,
    texel: impl Fn(Colour) -> Color32,
) {
    let (ctx, extent) = (painter.ctx(), view.clip.size());
    let most_texels = ctx.input(|input| input.max_texture_side) as f32 - 4.0;
    let level = view.level(ctx.pixels_per_point().recip().max(extent.x.max(extent.y) / most_texels));
    let Some(raster) = rasterise(scene, walls, view, level, texel) else { return };
    // The camera snaps cells of a pixel or more to whole pixels. Smaller ones are smoothed, or they would shimmer as
    // they move.
    let is_large = view.cell * ctx.pixels_per_point() >= 1.0;
    let options = if is_large { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
    let whole = rect(view.frame(raster.area));
    let image = ColorImage::new([raster.width, raster.height()], raster.texels);
    let texture =
        texture.get_or_insert_with(|| ctx.load_texture("cells", ColorImage::filled([1, 1], Color32::BLACK), options));
    texture.set(image, options);
    let shown = whole.intersect(rect(view.frame(scene.maze.size().area())));
    let uv = Rect::from_min_size(Pos2::ZERO, shown.size() / whole.size());
    painter.image(texture.id(), shown, uv, Color32::WHITE);
}

pub fn paint_figures(painter: &Painter, figures: Vec<Figure>) {
    let shape = |figure| match figure {
        Figure::RoundedRect { frame, rounding, fill, edge } => {
            let edge = edge.map_or(Stroke::NONE, |(width, edge)| Stroke::new(width, colour(edge)));
            let fill = fill.map_or(Color32::TRANSPARENT, colour);
            eframe::epaint::RectShape::new(rect(frame), rounding, fill, edge, StrokeKind::Middle).into()
        }
        Figure::Line { points, width, colour: ink } => match points[..] {
            [from, to] => Shape::line_segment([pos(from), pos(to)], (width, colour(ink))),
            _ => Shape::line(points.into_iter().map(pos).collect(), (width, colour(ink))),
        },
        Figure::Triangle { corners, colour: ink } => {
            Shape::convex_polygon(corners.map(pos).into(), colour(ink), Stroke::NONE)
        }
        Figure::Text { centre, size, text, colour: ink } => {
            let galley = painter.layout_no_wrap(text, FontId::proportional(size), colour(ink));
            Shape::galley(Align2::CENTER_CENTER.anchor_size(pos(centre), galley.size()).min, galley, colour(ink))
        }
    };
    // Laying out text needs the context, which is locked while the painter takes shapes.
    let shapes: Vec<Shape> = figures.into_iter().map(shape).collect();
    painter.extend(shapes);
}
