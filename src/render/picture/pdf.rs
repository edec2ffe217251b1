//! Artworks as the pages of a PDF.

use std::io::{self, Write};

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::PathSegment;

use super::artwork::{Artwork, CellColours};
use super::shapes::VectorPath;
use super::svg;
use crate::render::{Colour, Figure, Point, font};

pub const PRODUCER: &str = "Mazelens";

/// Whether `producer` wrote the PDF and nobody has edited it. An editor changes that name, or adds a second ending.
pub fn is_by(bytes: &[u8], producer: &str) -> bool {
    let count = |text: &str| memchr::memmem::find_iter(bytes, text).count();
    count(&format!("({producer})")) > 0 && count("%%EOF") == 1
}

/// A page's extent is in points.
pub fn write(
    pages: impl IntoIterator<Item = io::Result<Artwork>>,
    title: &str,
    producer: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let failed = || io::Error::from(io::ErrorKind::InvalidData);
    let font = Font::new(font::BYTES.into(), 0).ok_or_else(failed)?;
    let mut document = Document::new();
    let metadata = Metadata::new().producer(producer.into());
    document.set_metadata(if title.is_empty() { metadata } else { metadata.title(title.into()) });
    for artwork in pages {
        let artwork = artwork?;
        let size = geom::Size::from_wh(artwork.extent.x, artwork.extent.y).ok_or_else(failed)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        for grid in &artwork.grids {
            draw_cells(&mut surface, grid, artwork.backdrop);
        }
        for figure in &artwork.figures {
            if let Figure::Text { centre, size, text, colour } = figure {
                set_colours(&mut surface, Some(*colour), None);
                draw_text(&mut surface, &font, text, *size, *centre);
            } else if let Some(shape) = VectorPath::of(figure) {
                draw_shape(&mut surface, &shape);
            }
        }
        if let Some(captions) = svg::captions(&artwork)? {
            surface.draw_svg(&captions, size, SvgSettings::default()).ok_or_else(failed)?;
        }
    }
    out.write_all(&document.finish().map_err(|error| io::Error::other(format!("{error:?}")))?)
}

fn set_colours(surface: &mut Surface, fill: Option<Colour>, stroke: Option<(f32, Colour)>) {
    let paint = |Colour([red, green, blue])| rgb::Color::new(red, green, blue).into();
    surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(stroke.map(|(width, colour)| Stroke { paint: paint(colour), width, ..Stroke::default() }));
}

fn draw_cells(surface: &mut Surface, grid: &CellColours, backdrop: Colour) {
    let (side, Point { x, y }) = (grid.texel_side(), grid.frame.min);
    surface.push_transform(&Transform::from_row(side, 0.0, 0.0, side, x, y));
    for (colour, runs) in grid.runs(backdrop) {
        let mut path = PathBuilder::new();
        runs.into_iter()
            .filter_map(|(row, cols)| Rect::from_xywh(cols.start as f32, row as f32, cols.len() as f32, 1.0))
            .for_each(|run| path.push_rect(run));
        set_colours(surface, Some(colour), None);
        path.finish().inspect(|path| surface.draw_path(path));
    }
    surface.pop();
}

fn draw_shape(surface: &mut Surface, shape: &VectorPath) {
    let mut path = PathBuilder::new();
    for segment in shape.path.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => path.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    set_colours(surface, shape.fill, shape.stroke);
    path.finish().inspect(|path| surface.draw_path(path));
}

/// A figure's text is digits and Latin letters, which need no shaping.
fn draw_text(surface: &mut Surface, face: &Font, text: &str, size: f32, centre: Point) {
    let glyph = |(index, character): (usize, char)| {
        let (id, advance) =
            (GlyphId::new(font::glyph(character).0.into()), font::advance(character) / font::units_per_em());
        KrillaGlyph::new(id, advance, 0.0, 0.0, 0.0, index..index + character.len_utf8(), None)
    };
    let glyphs: Vec<KrillaGlyph> = text.char_indices().map(glyph).collect();
    let Point { x, y } = font::origin(text, size, centre);
    surface.draw_glyphs(geom::Point::from_xy(x, y), &glyphs, face.clone(), text, size, false);
}
