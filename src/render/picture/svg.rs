//! A sheet as SVG, which is also how its figures reach PNG, GIF and PDF.
//!
//! Labels are outlines, so they need no font. The title stays text, with its markup escaped.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use resvg::usvg;

use super::sheet::Sheet;
use crate::render::{Colour, Coverage, Figure, Point, Scene, font};

/// From the middle of a line of digits down to its baseline, in ems.
const BASELINE: f32 = 0.33;

pub fn whole(sheet: &Sheet, scene: &Scene) -> String {
    document(sheet, scene, &cells(sheet, scene))
}

/// Everything but the colours of the cells, on nothing.
pub fn overlay(sheet: &Sheet, scene: &Scene) -> String {
    document(sheet, scene, "")
}

pub fn parse(svg: &str, title: &str) -> io::Result<usvg::Tree> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(font::BYTES.into());
    if !title.chars().all(font::has) {
        options.fontdb_mut().load_system_fonts();
    }
    usvg::Tree::from_str(svg, &options).map_err(io::Error::other)
}

fn paint(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn document(sheet: &Sheet, scene: &Scene, cells: &str) -> String {
    let mut glyphs = BTreeSet::new();
    let body: String = sheet.figures(scene).iter().map(|figure| element(figure, &mut glyphs) + "\n").collect();
    let definition = |&c: &char| format!("<path id=\"g{}\" d=\"{}\"/>\n", u32::from(c), font::outline(c));
    let definitions = glyphs.iter().map(definition).collect::<String>();
    let Point { x: width, y: height } = sheet.extent;
    let text = sheet.title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let Point { x, y } = sheet.title_at;
    let size = short(sheet.title_size);
    let ink = paint(scene.palette.ink);
    let family = font::FAMILY;
    let title = format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-family=\"{family}, sans-serif\" text-anchor=\"middle\" \
         fill=\"{ink}\">{text}</text>\n"
    );
    let title = if text.is_empty() { "" } else { &title };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<defs>\n{definitions}</defs>\n{cells}{body}{title}</svg>\n"
    )
}

/// One path for each colour, made of the runs in each row, so that no seams show between cells.
fn cells(sheet: &Sheet, scene: &Scene) -> String {
    let mut paths: BTreeMap<[u8; 3], String> = BTreeMap::new();
    let raster = scene.raster(&Coverage::new(scene.maze.walls.clone()), sheet.view, 0, |colour| colour);
    for (row, line) in raster.iter().flat_map(|raster| raster.texels.chunks(raster.width).enumerate()) {
        let mut col = 0;
        for (run, length) in line.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())) {
            if run != scene.palette.backdrop {
                paths.entry(run.0).or_default().extend([format!("M{col} {row}h{length}v1h-{length}z")]);
            }
            col += length;
        }
    }
    let path =
        |(colour, data): (&[u8; 3], &String)| format!("<path fill=\"{}\" d=\"{data}\"/>\n", paint(Colour(*colour)));
    let Point { x, y } = sheet.view.origin;
    let cell = sheet.view.cell;
    let paths = paths.iter().map(path).collect::<String>();
    let backdrop = format!("<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>", paint(scene.palette.backdrop));
    format!("{backdrop}\n<g transform=\"translate({x} {y}) scale({cell})\">\n{paths}</g>\n")
}

fn element(figure: &Figure, glyphs: &mut BTreeSet<char>) -> String {
    let list = |points: &[Point]| {
        points.iter().map(|at| format!("{},{}", short(at.x), short(at.y))).collect::<Vec<_>>().join(" ")
    };
    let stroke = |width: f32, colour| format!(" stroke=\"{}\" stroke-width=\"{}\"", paint(colour), short(width));
    match figure {
        Figure::Plate { frame, rounding, fill, edge } => {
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
            let [x, y] = [centre.x - font::width(text) * size / 2.0, centre.y + BASELINE * size].map(short);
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
