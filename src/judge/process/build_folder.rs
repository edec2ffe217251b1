//! The temporary folder in which a program is built, and clearing those that a killed process has left.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = "mazelens-build-";
/// This file is locked for as long as its folder is in use.
const LOCK_FILE: &str = ".mazelens-lock";

pub struct BuildFolder {
    /// The lock is dropped first, because Windows may not remove a file that is open.
    _lock: File,
    folder: TempDir,
}

impl BuildFolder {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // The folder has the user's source, which others on a shared machine must not read.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir()?;
        // The lock file gets its name only once it is locked, so that the folder never looks abandoned.
        let unnamed = folder.path().join(LOCK_FILE).with_added_extension("new");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK_FILE))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// A folder that cannot be removed is left for another time.
pub fn clear_abandoned_folders() {
    for entry in fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = entry.path().join(LOCK_FILE);
        if is_ours && lock.is_file() && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
