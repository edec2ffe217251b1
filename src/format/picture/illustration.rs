//! The maze that a labelled PNG carries as text.

use std::io::Cursor;

use crate::format::common::check_options;
use crate::format::native::png::MAZE_KEYWORD;
use crate::format::text::WantedMazes;
use crate::format::{FileExtra, InputKind, Layout, ReadError, ReadFault, ReadOptions, Reading, decode, text};
use crate::progress::Progress;

/// The limit allows the largest labelled picture, at one pixel to a cell and a few bytes of text for each.
const MAX_TEXT_BYTES: usize = 1 << 29;

/// Returns `None` if the picture carries no maze. `samples` are its decoded pixels.
pub fn read(
    bytes: &[u8],
    samples: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Option<Result<Reading, ReadError>> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let mut chunk = reader.info().compressed_latin1_text.iter().find(|chunk| chunk.keyword == MAZE_KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MAX_TEXT_BYTES).ok()?;
    let text = chunk.get_text().ok()?;
    let (checksum, grid) = text.split_once('\n')?;
    if checksum.parse() != Ok(crc32fast::hash(samples)) {
        return Some(Err(ReadFault::ChangedIllustration.into()));
    }
    if let Err(fault) = check_options(options, InputKind::Illustration) {
        return Some(Err(fault.into()));
    }
    // The text says which cells are portals.
    let options = ReadOptions { letters: None, ..options.clone() };
    Some(text::read(decode(grid.as_bytes()), &options, WantedMazes::One(0), progress).map(|contents| {
        let mut dialect = Layout::Png.dialect(false);
        dialect.extras.push(FileExtra::Drawing);
        Reading { dialect, symbols: Vec::new(), used: Vec::new(), ..contents.take_first() }
    }))
}
