//! An artwork as pixels.

use std::io;

use resvg::tiny_skia::{FillRule, Paint, Pixmap, Stroke, Transform};

use super::artwork::{Artwork, CellColours};
use super::glyph_cache::GlyphCache;
use super::shapes::VectorPath;
use super::svg;
use crate::render::{Colour, Figure, Point};

/// A page, small enough for a dialog.
pub struct Preview {
    /// The width and the height.
    pub size: [usize; 2],
    /// Every pixel is opaque.
    pub rgba: Vec<u8>,
}

impl Preview {
    /// A preview's longer side, in pixels. It is twice what a dialog shows, which keeps it sharp on any screen.
    pub(super) const SIDE: f32 = 720.0;

    pub(super) fn of(page: Artwork) -> io::Result<Self> {
        let scale = Self::SIDE / page.extent.x.max(page.extent.y);
        let mut small = Artwork::blank(Point::new((page.extent.x * scale).ceil(), (page.extent.y * scale).ceil()));
        small.add(page, Point::default(), scale);
        let pixmap = paint(&small)?;
        Ok(Self { size: [pixmap.width() as usize, pixmap.height() as usize], rgba: pixmap.take() })
    }
}

fn opaque(Colour([red, green, blue]): Colour) -> [u8; 4] {
    [red, green, blue, 255]
}

pub fn paint(artwork: &Artwork) -> io::Result<Pixmap> {
    let mut pixmap = Pixmap::new(artwork.extent.x as u32, artwork.extent.y as u32).ok_or(io::ErrorKind::OutOfMemory)?;
    pixmap.data_mut().as_chunks_mut::<4>().0.fill(opaque(artwork.backdrop));
    for grid in &artwork.grids {
        paint_cells(&mut pixmap, grid);
    }
    let mut glyphs = GlyphCache::default();
    for figure in &artwork.figures {
        if let Figure::Text { centre, size, text, colour } = figure {
            glyphs.write(&mut pixmap, text, *size, *centre, *colour);
        } else if let Some(shape) = VectorPath::of(figure) {
            paint_shape(&mut pixmap, &shape);
        }
    }
    if let Some(captions) = svg::captions(artwork)? {
        resvg::render(&captions, Transform::identity(), &mut pixmap.as_mut());
    }
    Ok(pixmap)
}

/// Each pixel takes the colour of the texel that its middle is in.
fn paint_cells(pixmap: &mut Pixmap, grid: &CellColours) {
    let (width, side) = (pixmap.width() as usize, f64::from(grid.texel_side()));
    let texel_at = |pixel: usize, first: f32, count: usize| {
        let index = (pixel as f64 + 0.5 - f64::from(first)) / side;
        (0.0..count as f64).contains(&index).then_some(index as usize)
    };
    let cols: Vec<Option<usize>> = (0..width).map(|x| texel_at(x, grid.frame.min.x, grid.raster.width)).collect();
    for (y, line) in pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
        let Some(row) = texel_at(y, grid.frame.min.y, grid.raster.height()) else { continue };
        let texels = &grid.raster.texels[row * grid.raster.width..];
        for (pixel, col) in line.iter_mut().zip(&cols) {
            *pixel = col.map_or(*pixel, |col| opaque(texels[col]));
        }
    }
}

pub fn solid(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn paint_shape(pixmap: &mut Pixmap, VectorPath { path, fill, stroke }: &VectorPath) {
    if let Some(colour) = *fill {
        pixmap.fill_path(path, &solid(colour), FillRule::Winding, Transform::identity(), None);
    }
    if let Some((width, colour)) = *stroke {
        pixmap.stroke_path(path, &solid(colour), &Stroke { width, ..Stroke::default() }, Transform::identity(), None);
    }
}
