//! A sheet as pixels: the cells' colours enlarged, and the figures drawn over them.

use std::io::{self, Write};

use resvg::tiny_skia::{Pixmap, Transform};

use super::sheet::Sheet;
use super::svg;
use crate::format::write_illustration;
use crate::render::{Colour, Coverage, Scene};

pub fn paint(sheet: &Sheet, scene: &Scene, walls: &Coverage) -> io::Result<Pixmap> {
    let mut pixmap = Pixmap::new(sheet.extent.x as u32, sheet.extent.y as u32).ok_or(io::ErrorKind::OutOfMemory)?;
    let opaque = |Colour([red, green, blue])| [red, green, blue, 255];
    let (width, cell) = (pixmap.width() as usize, sheet.view.cell as usize);
    let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
    pixels.fill(opaque(scene.palette.backdrop));
    if let Some(raster) = scene.raster(walls, sheet.view, 0, opaque) {
        let lines = raster.texels.chunks(raster.width).flat_map(|line| std::iter::repeat_n(line, cell));
        for (out, line) in pixels.chunks_mut(width).skip(sheet.view.origin.y as usize).zip(lines) {
            out[sheet.view.origin.x as usize..].chunks_mut(cell).zip(line).for_each(|(out, &texel)| out.fill(texel));
        }
    }
    resvg::render(&svg::parse(&svg::overlay(sheet, scene), &sheet.title)?, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub fn write_png(sheet: &Sheet, scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let pixmap = paint(sheet, scene, &Coverage::new(scene.maze.walls.clone()))?;
    write_illustration(scene.maze.in_blocks(), pixmap.data(), pixmap.width(), out)
}
