//! The mazes of an `.xlsx` or `.ods` file.

use super::values;
use crate::format::text::WantedMazes;
use crate::format::{Encoding, FileContents, LayoutFamily, Note, ReadError, ReadFault, ReadOptions, text};
use crate::progress::Progress;

pub fn read(
    bytes: &[u8],
    options: &ReadOptions,
    wanted: WantedMazes,
    progress: &Progress,
) -> Result<FileContents<'static>, ReadError> {
    let values = values::text(bytes, progress)?;
    let mut contents =
        text::read((values.into(), Encoding::Utf8), options, wanted, progress).map_err(|error| match error.fault {
            ReadFault::Empty | ReadFault::NoMaze => ReadFault::NoMazeInSpreadsheet.into(),
            _ => error,
        })?;
    for reading in &mut contents.mazes {
        reading.dialect.family = LayoutFamily::Spreadsheet;
        reading.dialect.is_read_only = true;
        // A sheet has no edge, so nothing shows how far its empty cells go.
        if reading.symbols.iter().any(|used| used.symbol.is_empty()) {
            // With no wall among the values, the sheet's walls can only be colours or borders.
            if reading.maze.walls.count() == 0 && reading.maze.is_walls_only() {
                return Err(ReadFault::NoMazeInSpreadsheet.into());
            }
            reading.notes.push(Note::EmptyCellsAreFloor);
        }
    }
    Ok(contents)
}
