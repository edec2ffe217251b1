//! Copies of unsaved mazes that outlive a crash.
//!
//! A window owns a slot, `NAME.recovery`, for as long as it holds the lock on `NAME.lock`. The system drops the lock
//! however the process ends, so a copy whose lock can be taken has no window.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{BadCopy, FileError, RecoveryCopy, write_file};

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

    pub fn store(&self, copy: &RecoveryCopy) -> Result<(), FileError> {
        write_file(&self.path, |out| copy.write(out))
    }

    /// Renames an unusable copy. Under another name, it is reported only once and is still there for whoever can repair
    /// it.
    fn set_aside(self) -> PathBuf {
        let aside = self.path.with_extension("unreadable");
        if fs::rename(&self.path, &aside).is_err() {
            return self.path;
        }
        self.discard();
        aside
    }

    pub fn discard(self) {
        // What cannot be removed is offered once more, which loses nothing.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// A copy that no window owns. Holding this value keeps other windows from offering it too.
pub struct Orphan {
    pub slot: RecoverySlot,
    pub copy: RecoveryCopy,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnusableCopy {
    pub cause: BadCopy,
    pub kept_as: PathBuf,
}

/// Where an unfinished file has a name, a window that is killed as it writes leaves `.NAME.recovery.LETTERS`.
fn remove_if_abandoned(path: &Path) {
    let hidden_name = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix('.'));
    if let Some(name) = hidden_name.filter(|name| name.ends_with(".recovery"))
        && let Ok(slot) = RecoverySlot::claim(path.with_file_name(name))
    {
        // What cannot be removed is tried again at the next start.
        let _ = fs::remove_file(path);
        if !slot.path.exists() {
            slot.discard();
        }
    }
}

/// Finds the copies that no window owns. The newest comes first.
pub fn find_orphans(folder: &Path) -> (Vec<Orphan>, Vec<UnusableCopy>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let (mut paths, others): (Vec<_>, Vec<_>) =
        entries.partition(|path| path.extension().is_some_and(|end| end == "recovery"));
    for path in &others {
        remove_if_abandoned(path);
    }
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|facts| facts.modified()).ok()));
    let (mut orphans, mut unusable) = (Vec::new(), Vec::new());
    for slot in paths.into_iter().filter_map(|path| RecoverySlot::claim(path).ok()) {
        let copy = match fs::read(&slot.path) {
            Ok(bytes) => RecoveryCopy::parse(&bytes),
            // The copy's window discarded it after the folder was listed.
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(error) => Err(BadCopy::Unreadable(error.into())),
        };
        match copy {
            Ok(copy) => orphans.push(Orphan { slot, copy }),
            Err(cause) => unusable.push(UnusableCopy { cause, kept_as: slot.set_aside() }),
        }
    }
    (orphans, unusable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_copy_is_removed_once_its_window_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let slot = RecoverySlot::claim(folder.path().join("1-2.recovery")).unwrap();
        let unfinished = folder.path().join(".1-2.recovery.aB3dEf");
        fs::write(&unfinished, "mazelens rec").unwrap();
        find_orphans(folder.path());
        assert!(unfinished.exists());
        drop(slot);
        crate::testing::eventually(|| {
            find_orphans(folder.path());
            (fs::read_dir(folder.path()).unwrap().count() == 0).then_some(())
        });
    }

    #[test]
    fn a_copy_is_offered_only_when_no_window_holds_it() {
        let folder = tempfile::tempdir().unwrap();
        let slot = RecoverySlot::create(folder.path()).unwrap();
        slot.store(&RecoveryCopy::example()).unwrap();
        assert!(find_orphans(folder.path()).0.is_empty());
        drop(slot);
        // A program that another test is starting holds the lock until it has started.
        let mut orphans =
            crate::testing::eventually(|| Some(find_orphans(folder.path()).0).filter(|all| all.len() == 1));
        assert_eq!(orphans[0].copy, RecoveryCopy::example());
        assert!(find_orphans(folder.path()).0.is_empty());
        orphans.remove(0).slot.discard();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
