//! The readers put together: a file is tried as a picture, as a workbook and as text.

use std::borrow::Cow;

use super::model::encoding::decode;
use super::text::{self, WantedMazes};
use super::{FileContents, ReadError, ReadFault, ReadOptions, picture, sheet};
use crate::progress::Progress;

pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// Reads every maze of a file.
pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions, progress: &Progress) -> Result<FileContents<'a>, ReadError> {
    read_wanted(bytes, options, WantedMazes::All, progress)
}

/// Reads the maze at `index`, or the last if there are fewer. The others need not be readable.
pub fn read_one<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
    index: usize,
    progress: &Progress,
) -> Result<FileContents<'a>, ReadError> {
    read_wanted(bytes, options, WantedMazes::One(index), progress)
}

/// The text that [`super::Reading::used`] and a [`super::TextPosition`] are about. A binary file has none.
pub fn text_of<'a>(bytes: &'a [u8], progress: &Progress) -> Option<Cow<'a, str>> {
    if sheet::is_archive(bytes) {
        return sheet::text(bytes, progress).ok().map(Cow::Owned);
    }
    refuse_binary(bytes).is_ok().then(|| decode(bytes).0)
}

fn read_wanted<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
    wanted: WantedMazes,
    progress: &Progress,
) -> Result<FileContents<'a>, ReadError> {
    if let Some(reading) = picture::read(bytes, options, progress)? {
        return Ok(FileContents::of_one(reading));
    }
    if sheet::is_archive(bytes) {
        return sheet::read(bytes, options, wanted, progress);
    }
    refuse_binary(bytes)?;
    text::read(decode(bytes), options, wanted, progress)
}

/// Only the start is looked at, because decoding all of a binary file would triple it in memory.
fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    if decode(&bytes[..bytes.len().min(4096)]).0.contains('\0') {
        return Err(ReadFault::Binary.into());
    }
    Ok(())
}
