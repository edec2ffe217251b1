//! Making a set of worksheets, and the files that go beside it.

use std::path::{Path, PathBuf};

use super::exporting::write_file;
use crate::editor::events::{Event, JobResult, Notice};
use crate::editor::{Status, WorksheetRequest, file_name};
use crate::i18n::worksheet_text;
use crate::progress::Progress;
use crate::render::picture::{WorksheetPart, Worksheets};
use crate::search::ExerciseSet;
use crate::storage::{ForeignFiles, NumberedMazes, sibling_file};

fn answer_key_path(file: &Path) -> PathBuf {
    sibling_file(file, "-key.pdf")
}

impl WorksheetRequest {
    pub fn worksheets<'a>(&self, set: &'a ExerciseSet) -> Worksheets<'a> {
        let (notation, paper) = (self.notation, self.paper);
        Worksheets { set, text: worksheet_text(set, &self.title, notation), notation, paper }
    }

    fn folder_of(&self, file: &Path) -> Option<PathBuf> {
        self.has_maze_files.then(|| sibling_file(file, "-mazes"))
    }

    /// The answer key or folder of mazes that would be overwritten. The file dialog asks only about `file` itself.
    pub(in crate::editor) fn existing_companion(&self, file: &Path) -> Option<PathBuf> {
        [answer_key_path(file)].into_iter().chain(self.folder_of(file)).find(|path| path.exists())
    }

    pub fn write(&self, file: &Path, progress: &Progress) -> JobResult {
        let set = self.assignment.generate(progress)?.map_err(Notice::NoWorksheets)?;
        let (worksheets, key) = (self.worksheets(&set), answer_key_path(file));
        for (part, path) in [(WorksheetPart::Sheets, file), (WorksheetPart::Key, &key)] {
            write_file(path, |out| worksheets.write(part, out, progress))?;
        }
        if let Some(folder) = self.folder_of(file) {
            NumberedMazes::plan(&folder, set.exercises.iter().map(|exercise| &exercise.maze), ForeignFiles::Replace)
                .and_then(NumberedMazes::write)
                .map_err(|error| Notice::NotWritten { name: file_name(&folder), error })?;
        }
        Ok(Event::Exported(Status::MadeWorksheets { name: file_name(file), key: file_name(&key), steps: set.steps() }))
    }
}
