//! A file that is named after another.

use std::path::{Path, PathBuf};

/// With the ending `-key.pdf`, `week3.pdf` gives `week3-key.pdf` in the same folder.
pub fn sibling_file(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    file.with_file_name(name)
}
