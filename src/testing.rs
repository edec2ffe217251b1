//! Helpers that the tests of several folders share.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The first `Some` that `attempt` gives. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(began.elapsed() < Duration::from_mins(1), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Every file in `folder` and its subfolders.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
