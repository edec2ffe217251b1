//! A path drawn on the picture that its maze was read from.

use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, PixmapMut, Stroke, Transform};

use super::pixels::solid;
use super::shapes::polyline;
use crate::format::{OriginalPicture, WallStyle};
use crate::maze::{Maze, Path, block_of};
use crate::render::{Colour, Palette, Point};

/// The line takes this share of a corridor's width, but is never too thin to see in the whole picture.
const LINE_SHARE: f32 = 0.35;
const MIN_SHARE_OF_PICTURE: f32 = 0.003;

/// `original` must fit the maze's blocks.
pub fn write_on_original(original: &OriginalPicture, maze: &Maze, path: &Path, out: &mut impl Write) -> io::Result<()> {
    let (tracing, (width, height)) = (&original.tracing, original.picture.dimensions());
    let mut pixels = original.picture.as_raw().clone();
    // The drawing takes its colours premultiplied, which an opaque picture's are.
    for pixel in pixels.as_chunks_mut::<4>().0 {
        let [red, green, blue, alpha] = *pixel;
        let Colour([red, green, blue]) = Colour::WHITE.toward(Colour([red, green, blue]), f32::from(alpha) / 255.0);
        *pixel = [red, green, blue, 255];
    }
    let mut canvas = PixmapMut::from_bytes(&mut pixels, width, height).ok_or(io::ErrorKind::InvalidInput)?;
    let blocks = path.cells().map(|pos| if maze.blocks.is_some() { block_of(pos) } else { pos });
    let points: Vec<Point> =
        blocks.map(|pos| tracing.centre(pos.row as usize, pos.col as usize)).map(|[x, y]| Point { x, y }).collect();
    let corridor = usize::from(tracing.style == WallStyle::Lines);
    let corridor = (tracing.x[corridor + 1] - tracing.x[corridor]).min(tracing.y[corridor + 1] - tracing.y[corridor]);
    let line_width = (corridor * LINE_SHARE).max(width.max(height) as f32 * MIN_SHARE_OF_PICTURE).max(1.0);
    let paint = |colour| Paint { anti_alias: corridor > 1.0, ..solid(colour) };
    let ends = [points[0], points[points.len() - 1]];
    let stroke =
        Stroke { width: line_width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    if let Some(line) = polyline(&points).finish() {
        canvas.stroke_path(&line, &paint(Palette::LIGHT.path), &stroke, Transform::identity(), None);
    }
    for (Point { x, y }, colour) in ends.into_iter().zip([Palette::LIGHT.start, Palette::LIGHT.goal]) {
        if let Some(dot) = PathBuilder::from_circle(x, y, line_width) {
            canvas.fill_path(&dot, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }
    PngEncoder::new(out).write_image(&pixels, width, height, ExtendedColorType::Rgba8).map_err(io::Error::other)
}
