//! Where a maze comes from, and how it was read.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::judging::Judging;
use super::listing::Listing;
use crate::format::{self, Among, Dialect, Family, Note, Original, ReadError, ReadOptions, Reading, Style, SymbolUse};
use crate::maze::Maze;
use crate::problem::InputError;
use crate::progress::Progress;
use crate::storage::{self, FileError, FileStamp};

/// How the name of a pasted source begins.
const PASTED: &str = "pasted.";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MazeSource {
    File(PathBuf),
    /// Pasted or built in.
    Text {
        name: String,
        bytes: Arc<[u8]>,
    },
}

/// A text with a sample's input and output, or that names a problem.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Page {
    pub source: MazeSource,
    pub options: ReadOptions,
}

#[derive(Debug, Clone)]
pub struct Origin {
    pub name: String,
    pub source: Option<MazeSource>,
    /// The maze is new or an example, so no judge's program expects its layout, even once it has a file.
    pub is_made_here: bool,
    /// The file as it was last read or written.
    pub stamp: Option<FileStamp>,
    pub dialect: Dialect,
    pub options: ReadOptions,
    pub notes: Vec<Note>,
    pub judging: Judging,
    /// What programs are tested by, where that is not the source.
    pub page: Option<Page>,
    pub original: Option<Arc<Original>>,
    /// Which of the source's mazes this is, and how many it has.
    pub index: usize,
    pub count: usize,
}

#[derive(Debug, Clone)]
pub struct Opened {
    pub maze: Maze,
    pub origin: Origin,
    pub symbols: Vec<SymbolUse>,
    /// The bytes of the source's text that the maze was read from.
    pub used: Vec<Range<usize>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OpenError {
    File(FileError),
    Read(ReadError),
    /// By the problem with this title.
    NotItsInput(String, InputError),
}

impl OpenError {
    /// The line of the text that is wrong, counted from 1.
    pub fn line(&self) -> Option<usize> {
        if let Self::Read(error) = self { Some(error.place?.line) } else { None }
    }

    /// Of a source with several mazes, which it is about.
    pub fn among(&self) -> Option<&Among> {
        if let Self::Read(error) = self { error.among.as_deref() } else { None }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

impl Origin {
    pub fn untitled(name: impl Into<String>, dialect: Dialect) -> Self {
        let (options, notes, judging) = (ReadOptions::default(), Vec::new(), Judging::default());
        Self {
            name: name.into(),
            source: None,
            is_made_here: true,
            stamp: None,
            dialect,
            options,
            notes,
            judging,
            page: None,
            original: None,
            index: 0,
            count: 1,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Some(MazeSource::File(path)) = &self.source { Some(path) } else { None }
    }

    /// By this name or any other.
    pub fn is_file(&self, path: &Path) -> bool {
        let Some(own) = self.file() else { return false };
        own == path || matches!((own.canonicalize(), path.canonicalize()), (Ok(own), Ok(other)) if own == other)
    }

    pub fn has_doubt(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Doubt(_)))
    }

    pub fn has_thin_walls(&self) -> bool {
        self.dialect.family() == Family::ThinWalls
            || self.original.as_ref().is_some_and(|original| original.tracing.style == Style::Lines)
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.count
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

impl MazeSource {
    pub fn text(name: &str, bytes: &[u8]) -> Self {
        Self::Text { name: name.into(), bytes: bytes.into() }
    }

    pub fn pasted(extension: &str, bytes: &[u8]) -> Self {
        Self::text(&format!("{PASTED}{extension}"), bytes)
    }

    pub(super) fn is_pasted(&self) -> bool {
        matches!(self, Self::Text { name, .. } if name.starts_with(PASTED))
    }

    pub fn file(path: &Path) -> Self {
        Self::File(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text { name, .. } => name.clone(),
        }
    }

    /// Whether it starts as a text does, so that the reading dialog has something to show.
    pub fn is_text(&self) -> bool {
        self.head().is_some_and(|text| !text.trim().is_empty())
    }

    /// The text to show beside what came of reading it. `None` if it has none.
    pub fn listing(&self, outcome: &Result<Opened, OpenError>, progress: &Progress) -> Option<Listing> {
        let file_bytes;
        let bytes: &[u8] = match self {
            Self::Text { bytes, .. } => bytes,
            Self::File(path) => {
                file_bytes = storage::read_file(path, progress).ok()?;
                &file_bytes
            }
        };
        let text = format::text_of(bytes, progress)?;
        Some(match outcome {
            Ok(opened) => Listing::of(&text, &opened.used, None),
            Err(error) => Listing::of(&text, &[], error.line()),
        })
    }

    fn head(&self) -> Option<String> {
        const BYTES: usize = 1 << 16;
        let mut bytes = Vec::new();
        match self {
            Self::File(path) if path.is_file() => {
                std::fs::File::open(path).ok()?.take(BYTES as u64).read_to_end(&mut bytes).ok()?;
            }
            Self::File(_) => return None,
            Self::Text { bytes: all, .. } => bytes.extend(all.iter().take(BYTES)),
        }
        Some(format::decode(&bytes).0.into_owned()).filter(|text| !text.contains('\0'))
    }

    /// What `read` makes of its bytes, given an origin that names them.
    pub(super) fn with_bytes<T>(
        &self,
        progress: &Progress,
        read: impl FnOnce(&[u8], Origin) -> T,
    ) -> Result<T, OpenError> {
        let origin = Origin {
            source: Some(self.clone()),
            is_made_here: false,
            ..Origin::untitled(self.name(), Dialect::default())
        };
        match self {
            Self::Text { bytes, .. } => Ok(read(bytes, origin)),
            Self::File(path) => {
                // The stamp comes first, so that a change during the reading is noticed later.
                let stamp = FileStamp::of(path);
                let bytes = storage::read_file(path, progress).map_err(OpenError::File)?;
                Ok(read(&bytes, Origin { stamp, ..origin }))
            }
        }
    }

    /// Maze number `index`, or the last.
    pub fn open(&self, options: &ReadOptions, index: usize, progress: &Progress) -> Result<Opened, OpenError> {
        self.with_bytes(progress, |bytes, origin| Opened::read(bytes, origin, options, index, progress))?
    }
}

impl Opened {
    pub(super) fn read(
        bytes: &[u8],
        origin: Origin,
        options: &ReadOptions,
        index: usize,
        progress: &Progress,
    ) -> Result<Self, OpenError> {
        let contents = format::read_one(bytes, options, index, progress).map_err(OpenError::Read)?;
        let (index, count) = (contents.first, contents.count);
        let Reading { maze, dialect, symbols, notes, used, original } = contents.take_first();
        Ok(Self {
            maze,
            origin: Origin { dialect, options: options.clone(), notes, original, index, count, ..origin },
            symbols,
            used,
        })
    }
}
