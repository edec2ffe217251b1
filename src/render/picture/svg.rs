//! An artwork as SVG, which is also how its captions reach PNG, GIF and PDF.
//!
//! Labels are outlines, so they need no font. Captions stay text, with their markup escaped.

use std::collections::BTreeSet;
use std::io;

use quick_xml::escape::escape;
use resvg::tiny_skia::{Path, PathSegment};
use resvg::usvg;

use super::artwork::{Artwork, Caption, CellColours};
use crate::render::system_fonts::{family_with, fonts_for};
use crate::render::{Colour, Figure, Point, font};

pub fn whole(artwork: &Artwork) -> String {
    let mut glyphs = BTreeSet::new();
    let figures: String = artwork.figures.iter().map(|figure| element(figure, &mut glyphs) + "\n").collect();
    let definitions: String = glyphs.into_iter().map(definition).collect();
    let backdrop = format!("<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>", paint(artwork.backdrop));
    let grids: String = artwork.grids.iter().map(|grid| cells(grid, artwork.backdrop)).collect();
    document(artwork, &format!("<defs>\n{definitions}</defs>\n{backdrop}\n{grids}{figures}"))
}

/// The captions alone, laid out in their fonts.
pub fn captions(artwork: &Artwork) -> io::Result<Option<usvg::Tree>> {
    let text: String = artwork.captions.iter().map(|caption| caption.text.as_str()).collect();
    if text.is_empty() {
        return Ok(None);
    }
    let options = usvg::Options { fontdb: fonts_for(&text), ..usvg::Options::default() };
    usvg::Tree::from_str(&document(artwork, ""), &options).map(Some).map_err(io::Error::other)
}

fn paint(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn document(artwork: &Artwork, under_captions: &str) -> String {
    let Point { x: width, y: height } = artwork.extent;
    let captions: String = artwork.captions.iter().map(caption).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n{under_captions}{captions}</svg>\n"
    )
}

/// Each stretch names its own font, as usvg gives up its fallback where a ligature changes the count of glyphs.
fn caption(Caption { text, at, anchor, size, is_bold }: &Caption) -> String {
    let characters: Vec<(char, &str)> = text.chars().map(|c| (c, family_with(c).unwrap_or(font::FAMILY))).collect();
    let span = |run: &[(char, &str)]| {
        let text = escape(run.iter().map(|&(c, _)| c).collect::<String>());
        match run[0].1 {
            font::FAMILY => text.into_owned(),
            family => format!("<tspan font-family=\"'{}', sans-serif\">{text}</tspan>", escape(family)),
        }
    };
    let spans: String = characters.chunk_by(|one, next| one.1 == next.1).map(span).collect();
    let ([x, y, size], family) = ([at.x, at.y, *size].map(short), font::FAMILY);
    let weight = if *is_bold { 600 } else { 400 };
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-family=\"{family}, sans-serif\" font-weight=\"{weight}\" \
         text-anchor=\"{anchor}\">{spans}</text>\n"
    )
}

fn cells(grid: &CellColours, backdrop: Colour) -> String {
    let mut paths = String::new();
    for (colour, runs) in grid.runs(backdrop) {
        let rectangles = runs.iter().map(|(row, cols)| format!("M{} {row}h{1}v1h-{1}z", cols.start, cols.len()));
        paths.extend([format!("<path fill=\"{}\" d=\"", paint(colour))].into_iter().chain(rectangles));
        paths.push_str("\"/>\n");
    }
    let (Point { x, y }, side) = (grid.frame.min, grid.texel_side());
    format!("<g transform=\"translate({x} {y}) scale({side})\">\n{paths}</g>\n")
}

fn element(figure: &Figure, glyphs: &mut BTreeSet<char>) -> String {
    let list = |points: &[Point]| {
        points.iter().map(|at| format!("{},{}", short(at.x), short(at.y))).collect::<Vec<_>>().join(" ")
    };
    let stroke = |width: f32, colour| format!(" stroke=\"{}\" stroke-width=\"{}\"", paint(colour), short(width));
    match figure {
        Figure::RoundedRect { frame, rounding, fill, edge } => {
            let [x, y, width, height, rounding] =
                [frame.min.x, frame.min.y, frame.size().x, frame.size().y, *rounding].map(short);
            let fill = fill.map_or("none".into(), paint);
            let edge = edge.map(|(width, colour)| stroke(width, colour)).unwrap_or_default();
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{rounding}\" fill=\"{fill}\"{edge}/>"
            )
        }
        Figure::Line { points, width, colour } => {
            format!("<polyline points=\"{}\" fill=\"none\"{}/>", list(points), stroke(*width, *colour))
        }
        Figure::Triangle { corners, colour } => {
            format!("<polygon points=\"{}\" fill=\"{}\"/>", list(corners), paint(*colour))
        }
        Figure::Text { centre, size, text, colour } => {
            let origin = font::origin(text, *size, *centre);
            let [x, y] = [origin.x, origin.y].map(short);
            let (mut pen, mut uses) = (0.0, String::new());
            for c in text.chars() {
                if c != ' ' {
                    uses.extend([format!("<use xlink:href=\"#g{}\" x=\"{pen}\"/>", u32::from(c))]);
                    glyphs.insert(c);
                }
                pen += font::advance(c);
            }
            let scale = size / font::units_per_em();
            format!("<g transform=\"translate({x} {y}) scale({scale})\" fill=\"{}\">{uses}</g>", paint(*colour))
        }
    }
}

fn definition(character: char) -> String {
    let mut data = String::new();
    for segment in font::outline(character).iter().flat_map(Path::segments) {
        let (command, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(via, to) => ('Q', vec![via, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        data.push(command);
        // The y axis of SVG points down.
        data.extend(points.iter().map(|point| format!("{} {} ", point.x, -point.y)));
    }
    format!("<path id=\"g{}\" d=\"{data}\"/>\n", u32::from(character))
}
