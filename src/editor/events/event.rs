//! The events with which jobs end.

use std::sync::Arc;

use super::prompt::Notice;
use super::report::Report;
use super::status::Status;
use crate::editor::document::{EditError, Edited, SaveRequest, SavedFile};
use crate::editor::{MazeSource, OpenError, Opened};
use crate::format::{Loss, ReadOptions};
use crate::generate::Recipe;
use crate::judge::NoLegalInput;
use crate::maze::Maze;
use crate::problem::{Case, InvalidInput, Problem, Violation};
use crate::storage::FileError;

pub enum Event {
    Opened(Opened),
    OpenFailed {
        source: MazeSource,
        options: ReadOptions,
        error: OpenError,
    },
    Reloaded(Result<Opened, OpenError>),
    /// Reading the document's source again failed, either as this problem's input or with no problem.
    NotReadAs(Option<Arc<Problem>>, OpenError),
    ProblemLoaded(Result<Arc<Problem>, Notice>),
    Generated(Maze, Recipe),
    GeneratedInput(Result<Case, NoLegalInput>, Arc<Problem>, Recipe),
    Edited(Result<Edited, EditError>),
    /// Text was read, to be placed as a block.
    Pasted(Result<Opened, OpenError>),
    Saved(SavedFile),
    /// Nothing was written, and the user has to decide how to go on.
    SaveStopped(SaveRequest, SaveStop),
    Exported(Result<Status, Notice>),
    /// Text for the clipboard, and what to say about it.
    Copied(Result<(String, Status), Notice>),
    Tested(Report),
}

pub enum SaveStop {
    WouldLose(Vec<Loss>, Option<Violation>),
    NotAnInput(InvalidInput),
    FileChanged,
    Failed(FileError),
}
