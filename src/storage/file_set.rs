//! Numbered files in a folder, which replace the last such set and nothing else.
//!
//! A test or a sheet cannot say who wrote it, so a hidden list beside them has each one's checksum and name.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{FileError, write_file};

/// What to do with a file of a needed name that is not as Mazelens wrote it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ForeignFiles {
    Refuse,
    /// The user has been asked.
    Replace,
}

pub struct FileSet {
    folder: PathBuf,
    list: PathBuf,
    /// The files of the last set that are unchanged and not yet replaced, with their checksums.
    earlier: BTreeMap<String, u32>,
    written: BTreeMap<String, u32>,
}

impl FileSet {
    /// `kind` tells one set from another in the same folder. `names` are all the files that may be written.
    pub fn open(
        folder: &Path,
        kind: &str,
        mut names: impl Iterator<Item = String>,
        foreign: ForeignFiles,
    ) -> Result<Self, FileError> {
        let list = folder.join(format!(".mazelens-{kind}"));
        let unchanged = |line: &str| {
            let (listed, name) =
                line.split_once(' ').filter(|(_, name)| Path::new(name).file_name() == Some(name.as_ref()))?;
            let checksum = crc32fast::hash(&folder.join(name).is_file().then(|| fs::read(folder.join(name)))?.ok()?);
            (listed.parse() == Ok(checksum)).then(|| (name.to_owned(), checksum))
        };
        let earlier: BTreeMap<String, u32> =
            fs::read_to_string(&list).unwrap_or_default().lines().filter_map(unchanged).collect();
        let is_foreign = |name: &String| !earlier.contains_key(name) && folder.join(name).symlink_metadata().is_ok();
        match names.find(is_foreign).filter(|_| foreign == ForeignFiles::Refuse) {
            Some(name) => Err(FileError::NotOurs { name }),
            None => Ok(Self { folder: folder.into(), list, earlier, written: BTreeMap::new() }),
        }
    }

    /// The files that this set would replace or remove.
    pub fn earlier(&self) -> impl Iterator<Item = PathBuf> {
        self.earlier.keys().map(|name| self.folder.join(name))
    }

    /// The folder is made if need be.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        fs::create_dir_all(&self.folder)?;
        write_file(&self.folder.join(name), |out| out.write_all(bytes))?;
        self.earlier.remove(name);
        self.written.insert(name.into(), crc32fast::hash(bytes));
        Ok(())
    }

    /// Removes what is left of the last set.
    pub fn finish(mut self) -> Result<(), FileError> {
        while let Some(entry) = self.earlier.first_entry() {
            fs::remove_file(self.folder.join(entry.key()))?;
            entry.remove();
        }
        self.write_list()
    }

    fn write_list(&mut self) -> Result<(), FileError> {
        let mut text = String::new();
        for (name, checksum) in self.earlier.iter().chain(&std::mem::take(&mut self.written)) {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{checksum} {name}");
        }
        write_file(&self.list, |out| out.write_all(text.as_bytes()))
    }
}

/// A set that was cut short still gets its list, so that its files are known as Mazelens's own.
impl Drop for FileSet {
    fn drop(&mut self) {
        if !self.written.is_empty() {
            // With no list, the next set is refused, which loses nothing.
            let _ = self.write_list();
        }
    }
}
