//! What goes into the editor.

use std::path::PathBuf;
use std::sync::Arc;

use super::checking::Additions;
use super::drawing::Ink;
use super::stress_settings::StressSettings;
use super::{CheckMode, Choice, Command, Fact, FilePurpose, FileRequest, Pointer, Replacement, Settings, Stepping};
use crate::format::{Layout, ReadRemedy};
use crate::judge::{CheckRemedy, OtherReading, Untried};
use crate::maze::{Dir, Pos, Rules, Size};
use crate::problem::Problem;
use crate::render::picture::PictureOptions;

#[derive(Debug, Clone)]
pub enum Action {
    Run(Command),
    /// To the current prompt.
    Answer(Choice),
    /// The window has the focus again, so another program may have been at its file.
    FocusGained,
    /// Chinese is wanted, and cannot be shown.
    LacksChineseFont,
    Configure(Box<Settings>),
    Pointer(Pointer),
    /// Moves the floating block, else the selection, else the cursor.
    Arrow(Dir),
    ExtendSelection(Dir),
    GoTo(Pos),
    Resize(Size),
    SetRules(Rules),
    /// For the open maze, and those that are opened next.
    SetProblem(Option<Arc<Problem>>),
    /// Whether the path is given in the user's format, where a judge has its own.
    PreferOwnFormat(bool),
    /// Whether the judge's output is that of all the input's cases.
    AnswerAllCases(bool),
    SetInk(Ink),
    BrushSize(u32),
    FillRectangles(bool),
    Paste(String),
    Dropped(PathBuf),
    /// Asks first if there are unsaved edits.
    Replace(Replacement),
    FixReading(ReadRemedy),
    FixCheck(CheckRemedy),
    AskForFile(FilePurpose),
    /// `confirmed` is whether the dialog has asked about overwriting.
    Picked {
        request: FileRequest,
        path: PathBuf,
        confirmed: bool,
    },

    /// The dialog was cancelled, or failed in a way that looks the same.
    PickedNothing(FileRequest),
    /// Asks for the file without the system's dialog.
    TypePath(FileRequest),
    SaveAsLayout(Layout),
    ExportPicture(PictureOptions),

    Stepping(Stepping),
    WorkOut(Fact),
    ShadeShortest(bool),
    CheckMode(CheckMode),
    SetAnswer(String),
    SetTestOptions(Box<StressSettings>, Additions),
    DropReference,
    DropReport,
    /// These two test the program again.
    Try(Untried),
    TakeReading(OtherReading),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Pointer> for Action {
    fn from(pointer: Pointer) -> Self {
        Self::Pointer(pointer)
    }
}

impl From<Stepping> for Action {
    fn from(stepping: Stepping) -> Self {
        Self::Stepping(stepping)
    }
}

impl From<Replacement> for Action {
    fn from(replacement: Replacement) -> Self {
        Self::Replace(replacement)
    }
}
