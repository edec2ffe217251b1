//! Mazes as numbered files in a folder.

use std::path::Path;

use super::{FileError, write_into_folder};
use crate::format::{Dialect, Layout};
use crate::maze::Maze;

/// As `sheet-01.txt` and so on: in Format 1, or in Format 2 where there are rules to hold.
pub fn write_numbered<'a>(folder: &Path, mazes: impl ExactSizeIterator<Item = &'a Maze>) -> Result<(), FileError> {
    let digits = mazes.len().to_string().len().max(2);
    for (number, maze) in (1..).zip(mazes) {
        let name = format!("sheet-{number:0digits$}.{}", Layout::holding(maze).extension());
        write_into_folder(folder, &name, &Dialect::for_new(maze).to_bytes(maze)?)?;
    }
    Ok(())
}
