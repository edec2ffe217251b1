//! A picture's pages, as the bytes of its kind of file or as a preview.

use std::io::{self, Write};

use super::artwork::{Artwork, CellColours};
use super::pixels::Preview;
use super::plan::Overlays;
use super::{Picture, PictureKind, animation, pdf, pixels, svg};
use crate::format::{Shade, write_illustration, write_png};
use crate::progress::Progress;
use crate::render::{Colour, Coverage, Frame, Palette, Point, Scene, View};

/// A small maze is not blown up to fill its page.
const MAX_PAGE_SCALE: f32 = 1.25;
/// A picture that is this much wider than tall gets its page on its side.
const WIDE: f32 = 1.2;

impl Picture {
    /// `answer_heading` heads the answer page of a PDF.
    pub fn write(
        &self,
        overlays: &Overlays,
        answer_heading: &str,
        out: &mut impl Write,
        progress: &Progress,
    ) -> io::Result<()> {
        let only_page = || self.pages(overlays, answer_heading, 0).swap_remove(0);
        match self.options.kind {
            PictureKind::Png if self.is_bare() => {
                let trail = self.scene_with(overlays).trail;
                let shade = trail.map(|trail| Shade { cells: trail.cells.grid(), colour: self.palette.path.0 });
                write_png(&self.maze, self.cell(), shade, out, progress)
            }
            PictureKind::Png => {
                let pixmap = pixels::paint(&only_page())?;
                write_illustration(self.maze.in_blocks(), pixmap.data(), pixmap.width(), out)
            }
            PictureKind::Svg => out.write_all(svg::whole(&only_page()).as_bytes()),
            PictureKind::Pdf => pdf::write(
                self.pages(overlays, answer_heading, 0).into_iter().map(Ok),
                &self.options.title,
                pdf::PRODUCER,
                out,
            ),
            PictureKind::Gif => {
                animation::write(self, overlays.log.as_ref().ok_or(io::ErrorKind::InvalidInput)?, out, progress)
            }
        }
    }

    /// What [`Self::write`] would write, a page each. Of an animation, it is the last frame.
    pub fn preview(&self, overlays: &Overlays, answer_heading: &str) -> io::Result<Vec<Preview>> {
        let layout = self.layout("");
        let scale = Preview::SIDE / layout.extent.x.max(layout.extent.y);
        let level = View { cell: layout.view.cell * scale, ..layout.view }.level(1.0);
        let pages = match &overlays.log {
            Some(log) => vec![animation::last_frame(self, log, level)?],
            None if self.is_bare() => vec![self.bare_grid(overlays, level)],
            None => self.pages(overlays, answer_heading, level),
        };
        pages.into_iter().map(Preview::of).collect()
    }

    fn pages(&self, overlays: &Overlays, answer_heading: &str, level: u32) -> Vec<Artwork> {
        let walls = Coverage::new(self.maze.walls.clone());
        let page = |heading, scene| {
            let artwork = self.layout(heading).draw(&scene, &walls, level);
            if self.options.kind == PictureKind::Pdf { self.on_paper(artwork) } else { artwork }
        };
        if self.options.answer_page {
            vec![page("", self.scene()), page(answer_heading, self.scene_with(overlays))]
        } else {
            vec![page("", self.scene_with(overlays))]
        }
    }

    fn on_paper(&self, artwork: Artwork) -> Artwork {
        let upright = self.options.paper.extent();
        let is_wide = artwork.extent.x > WIDE * artwork.extent.y;
        let mut page = Artwork::blank(if is_wide { Point::new(upright.y, upright.x) } else { upright });
        page.add_within(artwork, page.printable(), MAX_PAGE_SCALE);
        page
    }

    fn bare_grid(&self, overlays: &Overlays, level: u32) -> Artwork {
        let [width, height] = self.pixels();
        let mut artwork = Artwork::blank(Point::new(width as f32, height as f32));
        let clip = Frame { min: Point::default(), max: artwork.extent };
        let view = View { origin: clip.min, cell: self.cell() as f32, clip };
        let scene = Scene { palette: &Palette { wall: Colour::BLACK, ..self.palette }, ..self.scene_with(overlays) };
        artwork.grids.extend(CellColours::of(&scene, &Coverage::new(self.maze.walls.clone()), view, level));
        artwork
    }
}
