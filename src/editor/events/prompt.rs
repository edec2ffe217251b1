//! Questions and messages that wait for the user.

use std::path::PathBuf;

use crate::editor::document::SaveRequest;
use crate::editor::settings::BadSettings;
use crate::editor::workers::JobFailure;
use crate::editor::{FileRequest, NoOutput, OpenError, Replacement, WorksheetRequest};
use crate::format::Loss;
use crate::generate::AssignmentError;
use crate::judge::NoLegalInput;
use crate::maze::Size;
use crate::problem::{InvalidInput, ProblemError, Violation};
use crate::render::picture::PictureError;
use crate::search::{NoPath, TooManyStates};
use crate::storage::{FileError, UnusableCopy};

#[derive(Debug, Clone)]
pub enum Prompt {
    Notice(Notice),
    /// When `has_edits` is false, this is asked because the file no longer holds the maze.
    SaveChanges {
        name: String,
        has_edits: bool,
        then: Replacement,
    },
    ReplaceFile {
        request: FileRequest,
        path: PathBuf,
    },
    /// The answer key or the folder of mazes that goes with `path` exists already.
    ReplaceCompanion {
        order: Box<WorksheetRequest>,
        path: PathBuf,
        existing: PathBuf,
    },
    /// The folder chosen for a program's tests has tests in it already.
    ReplaceTests {
        folder: PathBuf,
    },
    SaveWouldLose {
        request: SaveRequest,
        losses: Vec<Loss>,
        /// The limit of its problem that the maze breaks, if any.
        breach: Option<Violation>,
        /// No other layout would hold the maze.
        needs_format_two: bool,
    },
    /// The problem's input format cannot express something in the maze.
    NotAnInput {
        request: SaveRequest,
        reason: InvalidInput,
    },
    /// Another program has changed the file that is to be written.
    Overwrite(SaveRequest),
    SaveFailed {
        request: SaveRequest,
        error: FileError,
    },
    /// Another program has changed the file, and reloading it would lose the maze.
    Reload {
        name: String,
    },
    Restore {
        name: String,
        size: Size,
        has_others: bool,
    },
}

/// A message that needs only to be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    JobFailed(JobFailure),
    NoChineseFont,
    SettingsReset(BadSettings),
    UnusableCopy(UnusableCopy),
    CannotOpen {
        name: String,
        error: Box<OpenError>,
    },
    PastedNoMaze(OpenError),
    NoPath(NoPath),
    NoOutput(NoOutput),
    NotGenerated(NoLegalInput),
    NoWorksheets(AssignmentError),
    BadProblem {
        name: String,
        error: Box<ProblemError>,
    },
    /// The open maze and its rules could not be written as a problem file.
    ProblemNotMade(Box<ProblemError>),
    CannotSearch(TooManyStates),
    NotWritten {
        name: String,
        error: FileError,
    },
    /// The maze that this file was for is no longer open.
    ClosedBeforeWriting {
        name: String,
    },
    ExportOverOwnFile,
    PictureRefused(PictureError),
    PathTooLongToCopy {
        max_steps: usize,
    },
    OutputTooLongToCopy {
        max_megabytes: usize,
    },
    TableTooLongToCopy {
        max_megabytes: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Ok,
    Cancel,
    Save,
    DontSave,
    SaveAs,
    SaveAsFormatTwo,
    SaveAnyway,
    /// Like `SaveAnyway`, but nothing is lost: a judge's program may only not expect what is written.
    SaveAsItIs,
    Replace,
    Overwrite,
    KeepMine,
    Reload,
    Restore,
    Discard,
    NotNow,
}

impl Choice {
    /// Whether it gives up edits, or something that a file holds.
    pub fn loses_work(self) -> bool {
        matches!(
            self,
            Self::DontSave | Self::SaveAnyway | Self::Replace | Self::Overwrite | Self::Reload | Self::Discard
        )
    }
}

impl Prompt {
    /// What Enter takes: the first choice that loses nothing.
    pub fn default_choice(&self) -> Option<Choice> {
        self.choices().iter().copied().find(|choice| !choice.loses_work())
    }

    /// Whether the prompt stays when another document is opened. The others are about the open document, and end with
    /// it.
    pub fn outlasts_document(&self) -> bool {
        matches!(self, Self::Notice(_) | Self::Restore { .. })
    }

    /// The choices, in the order of their buttons. Esc picks the last.
    pub fn choices(&self) -> &'static [Choice] {
        use Choice as C;
        match self {
            Self::Notice(_) => &[C::Ok],
            Self::SaveChanges { .. } => &[C::Save, C::DontSave, C::Cancel],
            Self::ReplaceFile { .. } | Self::ReplaceCompanion { .. } | Self::ReplaceTests { .. } => {
                &[C::Replace, C::Cancel]
            }
            Self::SaveWouldLose { losses, needs_format_two: true, .. } => match losses[..] {
                [Loss::Grid(_)] => &[C::SaveAsFormatTwo, C::Cancel],
                _ => &[C::SaveAsFormatTwo, C::SaveAnyway, C::Cancel],
            },
            Self::NotAnInput { .. } => &[C::SaveAsFormatTwo, C::Cancel],
            Self::SaveWouldLose { losses, .. } => match losses[..] {
                [] => &[C::SaveAsItIs, C::Cancel],
                [Loss::StaleOutput] => &[C::SaveAnyway, C::Cancel],
                [Loss::Grid(_)] => &[C::SaveAs, C::Cancel],
                [Loss::FirstMarks(_) | Loss::FirstWalls(_)] => &[C::SaveAsItIs, C::SaveAs, C::Cancel],
                _ => &[C::SaveAs, C::SaveAnyway, C::Cancel],
            },
            Self::Overwrite(_) => &[C::SaveAs, C::Overwrite, C::Cancel],
            Self::SaveFailed { .. } => &[C::SaveAs, C::Cancel],
            Self::Reload { .. } => &[C::KeepMine, C::Reload, C::Cancel],
            Self::Restore { .. } => &[C::Restore, C::Discard, C::NotNow],
        }
    }
}
