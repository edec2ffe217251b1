//! A file's bytes, and a stamp that tells whether it has changed since.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::format::MAX_FILE_BYTES;
use crate::progress::Progress;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// `None` if there is no such file, or it is a device or a pipe.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        let modified = metadata.modified().ok().filter(|&time| time >= SystemTime::UNIX_EPOCH);
        Some(Self { bytes: metadata.len(), modified })
    }
}

pub fn read_file(path: &Path, progress: &Progress) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let expected = file.metadata()?.len();
    read_limited(file, expected, progress)
}

/// `expected` is the length if it is known, else 0.
pub fn read_limited(mut source: impl Read, expected: u64, progress: &Progress) -> io::Result<Vec<u8>> {
    const CHUNK: u64 = 1 << 24;
    let mut bytes = Vec::new();
    while expected.max(bytes.len() as u64) <= MAX_FILE_BYTES {
        bytes.reserve_exact((expected as usize).saturating_sub(bytes.len()));
        progress.report(bytes.len(), expected as usize)?;
        if (source.by_ref().take(CHUNK).read_to_end(&mut bytes)? as u64) < CHUNK {
            return Ok(bytes);
        }
    }
    Err(io::Error::other("it is past the limit of 1 GiB for a file"))
}
