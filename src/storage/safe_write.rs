//! Writing that leaves the old file whole until the new one is.
//!
//! On Linux the new file has no name until then, so a process that is killed leaves nothing behind.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::FileError;

const BUFFER_BYTES: usize = 1 << 16;

/// Where `write_file` lets its caller write.
pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// Keeps symlinks, permissions and the group, and refuses a read-only file. A device or a pipe is written to directly.
pub fn write_file(path: &Path, contents: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), FileError> {
    write_file_with(path, contents, |file, bytes| file.write(bytes))
}

pub fn write_stream(stream: &mut dyn Write, contents: impl FnOnce(&mut Sink) -> io::Result<()>) -> io::Result<()> {
    fill(stream, contents, |stream, bytes| stream.write(bytes))
}

/// Every write to the disk goes through `write`, which lets a test fail one.
fn write_file_with(
    path: &Path,
    contents: impl FnOnce(&mut Sink) -> io::Result<()>,
    write: impl FnMut(&mut dyn Write, &[u8]) -> io::Result<usize>,
) -> Result<(), FileError> {
    let fill = |file: &mut dyn Write| fill(file, contents, write);
    let target = resolve_links(path)?;
    let old = fs::metadata(&target);
    match &old {
        Ok(metadata) if !metadata.is_file() || is_descriptor(&target) => {
            return Ok(fill(&mut OpenOptions::new().append(true).open(&target)?)?);
        }
        Ok(metadata) if metadata.permissions().readonly() => return Err(FileError::ReadOnly),
        // Replacing needs only the folder's permission, so ask for the file's.
        Ok(_) => drop(OpenOptions::new().append(true).open(&target)?),
        Err(_) => {}
    }
    let mut file = AtomicWriteFile::open(&target).map_err(|error| match error.kind() {
        ErrorKind::NotFound => FileError::NoFolder,
        _ => error.into(),
    })?;
    #[cfg(unix)]
    if let Ok(old) = old {
        use std::os::unix::fs::{MetadataExt, fchown};
        // The library sets the owner and the group together, which fails on another user's file. The group alone fails
        // only for a user outside the group, who can do no better.
        let _ = fchown(file.as_file(), None, Some(old.gid()));
    }
    fill(&mut file)?;
    Ok(file.commit()?)
}

fn fill(
    file: &mut dyn Write,
    contents: impl FnOnce(&mut Sink) -> io::Result<()>,
    write: impl FnMut(&mut dyn Write, &[u8]) -> io::Result<usize>,
) -> io::Result<()> {
    let mut writer = HookedWriter { file, write, is_closed: false };
    let mut sink: Sink = BufWriter::with_capacity(BUFFER_BYTES, &mut writer);
    let written = contents(&mut sink).and_then(|()| sink.flush());
    drop(sink);
    // An encoder may have put the cause into an error of its own.
    written.map_err(|error| if writer.is_closed { ErrorKind::BrokenPipe.into() } else { error })
}

/// Whether the path stands for a stream that is already open, even when a file is behind it.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/fd", "/dev/stdout", "/dev/stderr", "/proc"].iter().any(|folder| path.starts_with(folder))
}

/// Unlike `canonicalize`, this follows a link whose target does not exist yet.
fn resolve_links(path: &Path) -> Result<PathBuf, FileError> {
    let mut path = path.to_path_buf();
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = path.with_file_name(target),
            _ => return Ok(path),
        }
    }
    Err(FileError::LinkLoop)
}

struct HookedWriter<'a, F> {
    file: &'a mut dyn Write,
    write: F,
    is_closed: bool,
}

impl<F: FnMut(&mut dyn Write, &[u8]) -> io::Result<usize>> Write for HookedWriter<'_, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.write)(self.file, bytes).inspect_err(|error| self.is_closed |= error.kind() == ErrorKind::BrokenPipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Dialect;
    use crate::maze::{Maze, Size};
    use crate::progress::Progress;

    fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
        write_file(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn whichever_write_fails_the_old_file_is_whole_and_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        let maze = Maze::all_floor(Size::clamped(500, 500));
        fs::write(&path, "old").unwrap();
        let save_failing = |nth: usize| {
            let mut writes = 0;
            let save = |out: &mut Sink| Dialect::default().write(&maze, out, &Progress::default());
            write_file_with(&path, save, |file, bytes| {
                writes += 1;
                if writes == nth { Err(ErrorKind::StorageFull.into()) } else { file.write(bytes) }
            })
        };
        let mut nth = 1;
        while let Err(error) = save_failing(nth) {
            assert!(matches!(error, FileError::System { kind: ErrorKind::StorageFull, .. }), "{error:?}");
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            nth += 1;
        }
        assert!(nth > 7, "only {nth} writes were tried");
        assert_eq!(fs::read(&path).unwrap(), Dialect::default().to_bytes(&maze).unwrap());
    }

    #[test]
    fn a_read_only_file_and_a_vanished_folder_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write_text(&path, "new"), Err(FileError::ReadOnly));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        let gone = folder.path().join("gone/maze.txt");
        assert_eq!(write_text(&gone, "new"), Err(FileError::NoFolder));
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        symlink("target", &link).unwrap();
        write_text(&link, "first").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        write_text(&link, "second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "second");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
