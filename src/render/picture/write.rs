//! A picture as the bytes of its kind of file.

use std::io::{self, Write};

use super::{Picture, PictureKind, animation, pdf, pixels, svg};
use crate::format::{Shade, write_png};
use crate::progress::Progress;
use crate::search::NoPath;

impl Picture {
    /// `answer_heading` heads the answer page of a PDF. Returns why the picture has no path, if one was asked for and there is none.
    pub fn write(&self, answer_heading: &str, out: &mut impl Write, progress: &Progress) -> io::Result<Option<NoPath>> {
        let maze = &self.maze;
        let options = &self.options;
        let overlays = self.work_out(progress)?;
        let scene = self.scene_with(&overlays);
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
            PictureKind::Gif => animation::write(self, &sheet, out, progress),
        }?;
        Ok(overlays.why_no_path)
    }
}
