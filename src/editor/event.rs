//! What a job ends in.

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
    /// The document's source cannot be read by this problem, or with none.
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
    /// Of its problem's limits.
    pub breach: Option<Breach>,
    pub stamp: Option<FileStamp>,
}
