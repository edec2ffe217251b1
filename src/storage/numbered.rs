//! Mazes as numbered files in a folder.

use std::path::Path;

use super::{FileError, FileSet, ForeignFiles};
use crate::format::{Dialect, Layout};
use crate::maze::Maze;

/// The files are `sheet-01.txt` and so on. They are in Format 1, or in Format 2 where there are rules to hold.
pub struct NumberedMazes<'a> {
    files: FileSet,
    mazes: Vec<(String, &'a Maze)>,
}

impl<'a> NumberedMazes<'a> {
    /// Chooses the names and checks that they are free, but writes nothing yet.
    pub fn plan(
        folder: &Path,
        mazes: impl ExactSizeIterator<Item = &'a Maze>,
        foreign: ForeignFiles,
    ) -> Result<Self, FileError> {
        let digits = mazes.len().to_string().len().max(2);
        let named =
            |(number, maze)| (format!("sheet-{number:0digits$}.{}", Layout::plainest_for(maze).extension()), maze);
        let mazes: Vec<(String, &Maze)> = (1..).zip(mazes).map(named).collect();
        let files = FileSet::open(folder, "sheets", mazes.iter().map(|(name, _)| name.clone()), foreign)?;
        Ok(Self { files, mazes })
    }

    pub fn write(mut self) -> Result<(), FileError> {
        for (name, maze) in &self.mazes {
            self.files.write(name, &Dialect::for_new(maze).to_bytes(maze)?)?;
        }
        self.files.finish()
    }
}
