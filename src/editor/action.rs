//! What goes into the editor, and what it asks of the window.

use std::path::PathBuf;

use super::files::{Recovery, SaveRequest};
use super::{CheckMode, Command, Fact, FileRequest, MazeSource, Pointer, Purpose, Replacement, Settings, Stepping};
use crate::format::{Layout, ReadOptions};
use crate::maze::{Dir, Pos, Size};
use crate::render::picture;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Path,
    Search,
    Check,
}

#[derive(Debug, Clone)]
pub enum Action {
    Run(Command),
    /// A choice of the current prompt, by its index.
    Answer(usize),
    Configure(Box<Settings>),
    Pointer(Pointer),
    /// Moves the floating block, else the selection, else the cursor.
    Arrow(Dir),
    ExtendSelection(Dir),
    GoTo(Pos),
    Resize(Size),
    BrushSize(u32),
    FillRectangles(bool),
    Paste(String),
    /// Asks first if there are unsaved edits.
    Replace(Replacement),
    DiscardAnd(Replacement),
    Ask(Purpose),
    /// `confirmed` is whether the dialog has asked about overwriting.
    Picked {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
    Save(Box<SaveRequest>),
    SaveAsLayout(Layout),
    ExportPicture(picture::PictureOptions),
    Recovery(Recovery),
    Stepping(Stepping),
    WorkOut(Fact),
    ShadeShortest(bool),
    CheckMode(CheckMode),
    SetAnswer(String),
    Nothing,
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

/// A dialog with fields, which ends by sending an action.
#[derive(Debug, Clone)]
pub enum Form {
    New,
    Resize,
    Generate,
    GoTo,
    Picture,
    Reading(MazeSource, ReadOptions),
    Shortcuts,
    About,
}

#[derive(Debug, Clone)]
pub enum Effect {
    Show(Form),
    CloseForm,
    PickFile(FileRequest),
    CopyText(String),
    RequestPaste,
    Fit,
    Zoom(f32),
    /// Pan just enough to see the cell.
    Follow(Pos),
    /// Centre the cell, near enough to read it.
    Reveal(Pos),
    ToggleFullScreen,
    Quit,
}
