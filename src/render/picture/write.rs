//! A picture as the bytes of its kind of file.

use std::io::{self, Write};

use super::plan::Overlays;
use super::{Picture, PictureKind, animation, pdf, pixels, svg};
use crate::format::{Shade, write_png};
use crate::progress::Progress;

impl Picture {
    /// `answer_heading` heads the answer page of a PDF.
    pub fn write(
        &self,
        overlays: &Overlays,
        answer_heading: &str,
        out: &mut impl Write,
        progress: &Progress,
    ) -> io::Result<()> {
        let maze = &self.maze;
        let options = &self.options;
        let scene = self.scene_with(overlays);
        let sheet = self.sheet("");
        match options.kind {
            PictureKind::Png if self.is_bare() => {
                let shade = scene.trail.map(|trail| Shade { cells: trail.cells.grid(), colour: self.palette.path.0 });
                write_png(maze, self.cell(), shade, out, progress)
            }
            PictureKind::Png => pixels::write_png(&sheet, &scene, out),
            PictureKind::Svg => out.write_all(svg::whole(&sheet, &scene).as_bytes()),
            PictureKind::Pdf if options.answer_page => {
                pdf::write(&[(sheet, self.scene()), (self.sheet(answer_heading), scene)], options.paper, out)
            }
            PictureKind::Pdf => pdf::write(&[(sheet, scene)], options.paper, out),
            PictureKind::Gif => {
                animation::write(self, overlays.log.as_ref().ok_or(io::ErrorKind::InvalidInput)?, &sheet, out, progress)
            }
        }
    }
}
