//! A path drawn on the picture that its maze was read from.

use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, PixmapMut, Stroke, Transform};

use crate::format::{Original, Style};
use crate::maze::{Maze, Path, block_of};
use crate::render::{Colour, Palette};

/// The line takes this share of a corridor's width, but is never too thin to see in the whole picture.
const LINE_SHARE: f32 = 0.35;
const MIN_SHARE_OF_PICTURE: f32 = 0.003;

/// `original` must fit the maze's blocks.
pub fn write_on_original(original: &Original, maze: &Maze, path: &Path, out: &mut impl Write) -> io::Result<()> {
    let (tracing, (width, height)) = (&original.tracing, original.picture.dimensions());
    let mut pixels = original.picture.as_raw().clone();
    // The drawing takes its colours premultiplied, which an opaque picture's are.
    for pixel in pixels.as_chunks_mut::<4>().0 {
        let [red, green, blue, alpha] = *pixel;
        let Colour([red, green, blue]) = Colour([255; 3]).toward(Colour([red, green, blue]), f32::from(alpha) / 255.0);
        *pixel = [red, green, blue, 255];
    }
    let mut canvas = PixmapMut::from_bytes(&mut pixels, width, height).ok_or(io::ErrorKind::InvalidInput)?;
    let blocks = path.cells().map(|pos| if maze.blocks.is_some() { block_of(pos) } else { pos });
    let points: Vec<[f32; 2]> = blocks.map(|pos| tracing.centre(pos.row as usize, pos.col as usize)).collect();
    let corridor = usize::from(tracing.style == Style::Lines);
    let corridor = (tracing.x[corridor + 1] - tracing.x[corridor]).min(tracing.y[corridor + 1] - tracing.y[corridor]);
    let line_width = (corridor * LINE_SHARE).max(width.max(height) as f32 * MIN_SHARE_OF_PICTURE).max(1.0);
    let paint = |Colour([red, green, blue])| {
        let mut paint = Paint { anti_alias: corridor > 1.0, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    let ends = [points[0], points[points.len() - 1]];
    let mut line = PathBuilder::new();
    line.move_to(ends[0][0], ends[0][1]);
    for &[x, y] in &points[1..] {
        line.line_to(x, y);
    }
    let stroke =
        Stroke { width: line_width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    if let Some(line) = line.finish() {
        canvas.stroke_path(&line, &paint(Palette::LIGHT.path), &stroke, Transform::identity(), None);
    }
    for ([x, y], colour) in ends.into_iter().zip([Palette::LIGHT.start, Palette::LIGHT.goal]) {
        if let Some(dot) = PathBuilder::from_circle(x, y, line_width) {
            canvas.fill_path(&dot, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }
    PngEncoder::new(out).write_image(&pixels, width, height, ExtendedColorType::Rgba8).map_err(io::Error::other)
}
