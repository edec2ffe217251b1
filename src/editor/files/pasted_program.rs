//! Source code that was pasted, kept as a file so that it can be built, edited and tested again another day.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::judge::Language;
use crate::storage::{self, FileError};

/// Stores `text` in a file named after its hash. A file that has been edited since is never replaced.
pub fn store(text: &str, language: Language, folder: &Path) -> Result<PathBuf, FileError> {
    std::fs::create_dir_all(folder)?;
    let mut hasher = DefaultHasher::new();
    loop {
        text.hash(&mut hasher);
        let file = folder.join(format!("pasted-{:04x}.{}", hasher.finish() as u16, language.extension()));
        if !file.exists() {
            return storage::write_file(&file, |out| out.write_all(text.as_bytes())).map(|()| file);
        } else if std::fs::read(&file)? == text.as_bytes() {
            return Ok(file);
        }
    }
}
