//! A PNG with margins, marks and labels cannot be read by its pixels, so it carries its maze as text.
//!
//! The text starts with a checksum of the pixels, so a picture that was painted on since is not taken for that maze.

use std::io::{self, Cursor, Write};

use super::source::decode;
use super::text::{self, Wanted};
use super::{Extra, InputKind, Layout, ReadError, ReadFault, ReadOptions, Reading};
use crate::maze::Maze;
use crate::progress::Progress;

const KEYWORD: &str = "Mazelens maze";
/// The most pixels of such a picture, at one to a cell and a few bytes for each.
const MOST_TEXT_BYTES: usize = 1 << 29;

pub fn write_illustration(maze: &Maze, rgba: &[u8], width: u32, out: &mut impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, (rgba.len() / 4) as u32 / width);
    encoder.set_color(png::ColorType::Rgba);
    let text = if maze.is_bare() { Layout::Spaced } else { Layout::Maze }.dialect(false).to_text(maze);
    encoder.add_ztxt_chunk(KEYWORD.into(), format!("{}\n{text}", crc32fast::hash(rgba)))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    Ok(writer.finish()?)
}

/// `None` if the picture carries no maze. `samples` are its decoded pixels.
pub fn read(
    bytes: &[u8],
    samples: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Option<Result<Reading, ReadError>> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let mut chunk = reader.info().compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MOST_TEXT_BYTES).ok()?;
    let text = chunk.get_text().ok()?;
    let (checksum, grid) = text.split_once('\n')?;
    if checksum.parse() != Ok(crc32fast::hash(samples)) {
        return Some(Err(ReadFault::ChangedIllustration.into()));
    }
    if let Err(fault) = options.refuse_unfit(InputKind::Illustration) {
        return Some(Err(fault.into()));
    }
    // The text says which cells are portals.
    let options = ReadOptions { letters: None, ..options.clone() };
    Some(text::read(decode(grid.as_bytes()), &options, Wanted::One(0), progress).map(|contents| {
        let mut dialect = Layout::Png.dialect(false);
        dialect.extras.push(Extra::Drawing);
        Reading { dialect, symbols: Vec::new(), used: Vec::new(), ..contents.take_first() }
    }))
}
