//! A nudge when a file may have changed. Whoever gets it compares [`super::FileStamp`]s to be sure.
//!
//! Editors replace a file instead of writing into it, which only its folder sees. A watch ends silently with its
//! folder, so after each nudge it is put on the nearest folders that exist.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A watch on one file. The default value watches nothing.
#[derive(Default)]
pub struct Watch {
    /// This is `None` where the system cannot watch.
    watcher: Option<RecommendedWatcher>,
    /// The file as it is named, and as it is behind any links.
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    is_nudged: Arc<AtomicBool>,
}

impl Watch {
    /// The watch begins nudged, and the first [`Self::take_nudge`] starts it.
    pub fn new(file: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let is_nudged = Arc::new(AtomicBool::new(true));
        let flag = Arc::clone(&is_nudged);
        let files: BTreeSet<PathBuf> = [file.into()].into_iter().chain(file.canonicalize()).collect();
        let names: BTreeSet<OsString> = files.iter().flatten().map(OsString::from).collect();
        let is_on_the_way = move |path: &PathBuf| path.file_name().is_some_and(|name| names.contains(name));
        let on_event = move |event: notify::Result<Event>| {
            let matters =
                |event: Event| event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(&is_on_the_way);
            if event.map_or(true, matters) {
                flag.store(true, Relaxed);
                wake();
            }
        };
        Self { watcher: notify::recommended_watcher(on_event).ok(), files, folders: BTreeSet::new(), is_nudged }
    }

    pub fn nudge(&self) {
        self.is_nudged.store(true, Relaxed);
    }

    /// Whether the file is to be looked at now. The watch is renewed first, so no change is missed before that look.
    pub fn take_nudge(&mut self) -> bool {
        let is_nudged = self.is_nudged.swap(false, Relaxed);
        if is_nudged {
            self.renew();
        }
        is_nudged
    }

    fn renew(&mut self) {
        let Self { watcher: Some(watcher), files, folders, .. } = self else { return };
        // A folder of the same name may be a new one, so each is watched anew.
        for folder in std::mem::take(folders) {
            let _ = watcher.unwatch(&folder);
        }
        // A folder that is made meanwhile raises no event, so this goes on until none is.
        while let Some(folder) = nearest_folders(files).into_iter().find(|folder| !folders.contains(folder)) {
            // What cannot be watched is still compared on focus, on saving and on closing.
            let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
            folders.insert(folder);
        }
    }
}

/// For each file, the nearest folder that exists, and the folder above, which sees that one come and go.
fn nearest_folders(files: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    let existing = files.iter().flat_map(|file| file.ancestors().skip(1).filter(|folder| folder.is_dir()).take(2));
    existing.map(PathBuf::from).collect()
}
