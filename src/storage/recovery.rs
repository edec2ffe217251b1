//! Copies of unsaved mazes that outlive a crash.
//!
//! A window owns a slot, `NAME.recovery`, for as long as it holds the lock on `NAME.lock`. The system drops the lock
//! however the process ends, so a copy whose lock can be taken has no window. A copy is the line `mazelens recovery 1`,
//! a line of JSON, the grid's rows as little-endian words, and a CRC-32 of those words.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{FileStamp, write_file};
use crate::format::Dialect;
use crate::maze::{Grid, Maze, Pos, Size};

const SIGNATURE: &str = "mazelens recovery ";
const VERSION: &str = "1";

#[derive(Debug, Clone, PartialEq)]
pub struct RecoveryCopy {
    pub name: String,
    /// The file that was being edited, and how it was when last read or written.
    pub file: Option<PathBuf>,
    pub stamp: Option<FileStamp>,
    pub dialect: Dialect,
    pub maze: Maze,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    name: String,
    file: Option<PathBuf>,
    stamp: Option<FileStamp>,
    dialect: Dialect,
    size: [usize; 2],
    ends: [[u32; 2]; 2],
}

impl RecoveryCopy {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { name, file, stamp, dialect, maze } = self.clone();
        // JSON cannot hold a path that is not Unicode; such a maze comes back by its name alone.
        let file = file.filter(|file| file.to_str().is_some());
        let size = [maze.size().rows() as usize, maze.size().cols() as usize];
        let ends = [maze.start, maze.goal].map(|pos| [pos.row, pos.col]);
        let heading = serde_json::to_string(&Heading { name, file, stamp, dialect, size, ends })?;
        writeln!(out, "{SIGNATURE}{VERSION}\n{heading}")?;
        let mut checksum = crc32fast::Hasher::new();
        for row in 0..maze.size().rows() {
            let bytes: Vec<[u8; 8]> = maze.walls.row(row).iter().map(|word| word.to_le_bytes()).collect();
            checksum.update(bytes.as_flattened());
            out.write_all(bytes.as_flattened())?;
        }
        out.write_all(&checksum.finalize().to_le_bytes())
    }

    fn parse(bytes: &[u8]) -> Result<Self, &'static str> {
        let mut parts = bytes.splitn(3, |&byte| byte == b'\n');
        match parts.next().and_then(|line| line.strip_prefix(SIGNATURE.as_bytes())) {
            Some(version) if version != VERSION.as_bytes() => Err("a later release of Mazelens wrote it"),
            version => version.and_then(|_| Self::from_parts(parts.next()?, parts.next()?)).ok_or("it is damaged"),
        }
    }

    fn from_parts(heading: &[u8], body: &[u8]) -> Option<Self> {
        let Heading { name, file, stamp, dialect, size, ends } = serde_json::from_slice(heading).ok()?;
        let size = Size::new(size[0], size[1]).ok()?;
        let [start, goal] = ends.map(|[row, col]| Some(Pos::new(row, col)).filter(|&pos| size.contains(pos)));
        let (words, checksum) = body.split_last_chunk::<4>()?;
        let mut walls = Grid::new(size);
        let row_bytes = walls.words_per_row() * 8;
        if words.len() != row_bytes * size.rows() as usize || crc32fast::hash(words).to_le_bytes() != *checksum {
            return None;
        }
        for (row, bytes) in (0..).zip(words.chunks(row_bytes)) {
            let stored = bytes.as_chunks::<8>().0.iter().copied().map(u64::from_le_bytes);
            walls.edit_row(row, |words| words.iter_mut().zip(stored).for_each(|(word, stored)| *word = stored));
        }
        Some(Self { name, file, stamp, dialect, maze: Maze { walls, start: start?, goal: goal? } })
    }
}

pub struct RecoverySlot {
    path: PathBuf,
    _lock: File,
}

impl RecoverySlot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let nanos = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self::claim(folder.join(format!("{nanos}-{}.recovery", std::process::id())))
    }

    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).read(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn store(&self, copy: &RecoveryCopy) -> io::Result<()> {
        write_file(&self.path, |out| copy.write(out))
    }

    pub fn discard(self) {
        // What cannot be removed is offered once more, which loses nothing.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// A copy that no window owns. Holding this keeps other windows from offering it too.
pub struct Orphan {
    pub slot: RecoverySlot,
    pub copy: RecoveryCopy,
}

/// Newest first, and a message for each copy that cannot be used.
pub fn find_orphans(folder: &Path) -> (Vec<Orphan>, Vec<String>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == "recovery")).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|facts| facts.modified()).ok()));
    let (mut orphans, mut problems) = (Vec::new(), Vec::new());
    for slot in paths.into_iter().filter_map(|path| RecoverySlot::claim(path).ok()) {
        let Ok(bytes) = fs::read(&slot.path) else { continue };
        match RecoveryCopy::parse(&bytes) {
            Ok(copy) => orphans.push(Orphan { slot, copy }),
            Err(why) => {
                // Set aside, it is reported once and is still there for whoever can mend it.
                let aside = slot.path.with_extension("unreadable");
                let is_moved = fs::rename(&slot.path, &aside).is_ok();
                let kept = if is_moved { &aside } else { &slot.path }.display();
                problems.push(format!("A recovery copy cannot be restored, because {why}. It is kept as {kept}."));
                if is_moved {
                    slot.discard();
                }
            }
        }
    }
    (orphans, problems)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Layout;
    use crate::maze::testing::drawn;

    fn copy() -> RecoveryCopy {
        let (name, file) = ("a.csv".into(), Some("mazes/a.csv".into()));
        RecoveryCopy { name, file, stamp: None, dialect: Layout::Csv.dialect(true), maze: drawn(".G#/S#.") }
    }

    #[test]
    fn a_copy_is_offered_only_when_no_window_holds_it() {
        let folder = tempfile::tempdir().unwrap();
        let slot = RecoverySlot::create(folder.path()).unwrap();
        slot.store(&copy()).unwrap();
        assert!(find_orphans(folder.path()).0.is_empty());
        drop(slot);
        // A program that another test is starting holds the lock until it has started.
        let mut orphans =
            crate::testing::eventually(|| Some(find_orphans(folder.path()).0).filter(|all| all.len() == 1));
        assert_eq!(orphans[0].copy, copy());
        assert!(find_orphans(folder.path()).0.is_empty());
        orphans.remove(0).slot.discard();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_copy_that_is_cut_short_or_has_a_flipped_wall_is_damaged() {
        let mut bytes = Vec::new();
        copy().write(&mut bytes).unwrap();
        assert!((0..bytes.len()).all(|length| RecoveryCopy::parse(&bytes[..length]).is_err()));
        let in_walls = bytes.len() - 12;
        bytes[in_walls] ^= 1;
        assert_eq!(RecoveryCopy::parse(&bytes), Err("it is damaged"));
    }

    #[test]
    fn version_one_stays_readable() {
        let heading = r#"{"name":"a","file":null,"stamp":null,"size":[1,3],"ends":[[0,2],[0,0]],
            "dialect":{"separator":",","between":"\r\n","after":"\r\n","header":[["Cols"," "],["Rows","\r\n"]]}}"#;
        let words = 2_u64.to_le_bytes();
        let text = format!("mazelens recovery 1\n{}\n", heading.replace('\n', ""));
        let copy = RecoveryCopy::parse(&[text.as_bytes(), &words, &crc32fast::hash(&words).to_le_bytes()].concat());
        assert_eq!(copy.map(|copy| copy.dialect.to_bytes(&copy.maze)), Ok(b"3 1\r\nG,1,S\r\n".to_vec()));
    }
}
