//! The events with which jobs end.

use std::sync::Arc;

use super::edit::{EditError, Edited};
use super::identity::Revision;
use super::prompt::Notice;
use super::report::Report;
use super::request::SaveRequest;
use super::source::{MazeSource, OpenError, Opened};
use super::status::Status;
use crate::format::{Dialect, Loss, ReadOptions};
use crate::generate::Recipe;
use crate::judge::NotMade;
use crate::maze::Maze;
use crate::problem::{Breach, Case, Problem, Unfit};
use crate::storage::{FileError, FileStamp};

pub enum Event {
    Opened(Opened),
    Refused {
        source: MazeSource,
        options: ReadOptions,
        error: OpenError,
    },
    Reloaded(Result<Opened, OpenError>),
    /// Reading the document's source again failed, either as this problem's input or with no problem.
    NotReadAs(Option<Arc<Problem>>, OpenError),
    ProblemLoaded(Result<Arc<Problem>, Notice>),
    Generated(Maze, Recipe),
    GeneratedInput(Result<Case, NotMade>, Arc<Problem>, Recipe),
    Edited(Result<Edited, EditError>),
    /// Text was read, to be placed as a block.
    Pasted(Result<Opened, OpenError>),
    Saved(Written),
    /// Nothing was written, and the user has to decide how to go on.
    SaveStopped(SaveRequest, SaveStop),
    Exported(Result<Status, Notice>),
    /// Text for the clipboard, and what to say about it.
    Copied(Result<(String, Status), Notice>),
    Tested(Report),
}

pub enum SaveStop {
    WouldLose(Vec<Loss>, Option<Breach>),
    Unfit(Unfit),
    FileChanged,
    Failed(FileError),
}

pub struct Written {
    pub request: SaveRequest,
    pub revision: Revision,
    pub dialect: Dialect,
    pub is_new_layout: bool,
    /// The limit of its problem that the saved maze breaks, if any.
    pub breach: Option<Breach>,
    pub stamp: Option<FileStamp>,
}
