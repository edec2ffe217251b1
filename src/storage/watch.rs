//! A nudge when a file may have changed. Whoever gets it compares [`super::FileStamp`]s to be sure.

use std::path::Path;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

pub struct Watch {
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// `None` where the system cannot watch; saving still checks the stamp.
    pub fn new(file: &Path, nudge: impl Fn() + Send + 'static) -> Option<Self> {
        let file = file.canonicalize().ok()?;
        let name = file.file_name()?.to_owned();
        let on_event = move |event: notify::Result<Event>| {
            let is_ours = |event: &Event| event.paths.iter().any(|path| path.file_name() == Some(&name));
            if event.is_ok_and(|event| !event.kind.is_access() && is_ours(&event)) {
                nudge();
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).ok()?;
        // Editors replace a file instead of writing into it, which only its folder sees.
        watcher.watch(file.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _watcher: watcher })
    }
}
