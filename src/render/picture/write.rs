//! A picture's pages, as the bytes of its kind of file or as a preview.

use std::io::{self, Write};

use super::artwork::{Artwork, CellColours};
use super::plan::Overlays;
use super::{PictureKind, PicturePlan, Preview, animation, pdf, pixels, svg};
use crate::format::{ShadedCells, write_illustration, write_png};
use crate::progress::Progress;
use crate::render::{Colour, Coverage, Palette, Point, Rectangle, Scene, View};

/// A small maze is not blown up to fill its page.
const MAX_PAGE_SCALE: f32 = 1.25;
/// A picture that is this much wider than tall gets its page on its side.
const WIDE: f32 = 1.2;

/// `answer_heading` heads the answer page of a PDF.
pub fn write_picture(
    picture: &PicturePlan,
    overlays: &Overlays,
    answer_heading: &str,
    out: &mut impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let only_page = || pages(picture, overlays, answer_heading, 0).swap_remove(0);
    match picture.options.kind {
        PictureKind::Png if picture.is_bare() => {
            let trail = picture.scene_with(overlays).trail;
            let shade = trail.map(|trail| ShadedCells { cells: trail.cells.grid(), colour: picture.palette.path.0 });
            write_png(&picture.maze, picture.cell(), shade, out, progress)
        }
        PictureKind::Png => {
            let pixmap = pixels::paint(&only_page())?;
            write_illustration(picture.maze.in_blocks(), pixmap.data(), pixmap.width(), out)
        }
        PictureKind::Svg => out.write_all(svg::whole(&only_page()).as_bytes()),
        PictureKind::Pdf => {
            let pages = pages(picture, overlays, answer_heading, 0).into_iter().map(Ok);
            pdf::write(pages, &picture.options.title, pdf::PRODUCER, out)
        }
        PictureKind::Gif => {
            animation::write(picture, overlays.log.as_ref().ok_or(io::ErrorKind::InvalidInput)?, out, progress)
        }
    }
}

/// A preview of each page that [`write_picture`] would write. For an animation, it is the last frame.
pub fn preview_picture(picture: &PicturePlan, overlays: &Overlays, answer_heading: &str) -> io::Result<Vec<Preview>> {
    let layout = picture.layout("");
    let scale = Preview::SIDE / layout.extent.x.max(layout.extent.y);
    let level = View { cell: layout.view.cell * scale, ..layout.view }.level(1.0);
    let pages = match &overlays.log {
        Some(log) => vec![animation::last_frame(picture, log, level)?],
        None if picture.is_bare() => vec![bare_grid(picture, overlays, level)],
        None => pages(picture, overlays, answer_heading, level),
    };
    pages.into_iter().map(Preview::of).collect()
}

fn pages(picture: &PicturePlan, overlays: &Overlays, answer_heading: &str, level: u32) -> Vec<Artwork> {
    let walls = Coverage::new(picture.maze.walls.clone());
    let page = |heading, scene| {
        let artwork = picture.layout(heading).draw(&scene, &walls, level);
        if picture.options.kind == PictureKind::Pdf { on_paper(picture, artwork) } else { artwork }
    };
    if picture.options.answer_page {
        vec![page("", picture.scene()), page(answer_heading, picture.scene_with(overlays))]
    } else {
        vec![page("", picture.scene_with(overlays))]
    }
}

fn on_paper(picture: &PicturePlan, artwork: Artwork) -> Artwork {
    let upright = picture.options.paper.extent();
    let is_wide = artwork.extent.x > WIDE * artwork.extent.y;
    let mut page = Artwork::blank(if is_wide { Point::new(upright.y, upright.x) } else { upright });
    page.add_within(artwork, page.printable(), MAX_PAGE_SCALE);
    page
}

fn bare_grid(picture: &PicturePlan, overlays: &Overlays, level: u32) -> Artwork {
    let [width, height] = picture.pixels();
    let mut artwork = Artwork::blank(Point::new(width as f32, height as f32));
    let clip = Rectangle { min: Point::default(), max: artwork.extent };
    let view = View { origin: clip.min, cell: picture.cell() as f32, clip };
    let scene = Scene { palette: &Palette { wall: Colour::BLACK, ..picture.palette }, ..picture.scene_with(overlays) };
    artwork.grids.extend(CellColours::of(&scene, &Coverage::new(picture.maze.walls.clone()), view, level));
    artwork
}
