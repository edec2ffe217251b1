//! A file's bytes, and a stamp that tells whether it has changed since.

use std::fs::File;
use std::io::Read;
use std::ops::Deref;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::FileError;
use crate::format::MAX_FILE_BYTES;
use crate::progress::Progress;
use crate::zeroed_buffer::ZeroedBuffer;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl FileStamp {
    /// Returns `None` if there is no such file, or it is a device or a pipe.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        let modified = metadata.modified().ok().filter(|&time| time >= SystemTime::UNIX_EPOCH);
        Some(Self { bytes: metadata.len(), modified })
    }
}

const CHUNK: usize = 1 << 24;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

pub fn read_file(path: &Path, progress: &Progress) -> Result<Bytes, FileError> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    } else if length < 1 << 22 {
        return read_stream(file, progress);
    }
    let mut bytes = ZeroedBuffer::zeroed(length as usize)?;
    for (index, chunk) in bytes.chunks_mut(CHUNK).enumerate() {
        progress.report(index * CHUNK, length as usize)?;
        file.read_exact(chunk)?;
    }
    if file.read(&mut [0])? > 0 { Err(FileError::StillBeingWritten) } else { Ok(Box::new(bytes)) }
}

/// Reads a source whose length is not known.
pub fn read_stream(mut source: impl Read, progress: &Progress) -> Result<Bytes, FileError> {
    let mut bytes = Vec::new();
    while bytes.len() as u64 <= MAX_FILE_BYTES {
        progress.check()?;
        if source.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? < CHUNK {
            return Ok(Box::new(bytes));
        }
    }
    Err(FileError::TooLarge)
}
