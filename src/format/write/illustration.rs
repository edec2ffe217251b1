//! A PNG with margins, marks and labels cannot be read by its pixels, so it carries its maze as text.
//!
//! The text starts with a checksum of the pixels, so a picture that was painted on since is not taken for that maze.

use std::io::{self, Write};

use crate::format::Layout;
use crate::format::native::png::MAZE_KEYWORD;
use crate::maze::Maze;

pub fn write_illustration(maze: &Maze, rgba: &[u8], width: u32, out: &mut impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, (rgba.len() / 4) as u32 / width);
    encoder.set_color(png::ColorType::Rgba);
    let text = if maze.is_walls_only() { Layout::Spaced } else { Layout::Maze }.dialect(false).to_text(maze);
    encoder.add_ztxt_chunk(MAZE_KEYWORD.into(), format!("{}\n{text}", crc32fast::hash(rgba)))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    Ok(writer.finish()?)
}
