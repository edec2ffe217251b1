//! The one table behind menus, toolbar, tooltips, shortcuts and help.

use super::{Editor, Tab, Tool, Transform};
use crate::maze::End;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Generate,
    Save,
    SaveAs,
    ExportPath,
    ExportPicture,
    ShowReading,
    PreviousMaze,
    NextMaze,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Delete,
    Escape,
    Resize,
    ClearWalls,
    Transform(Transform),
    Tool(Tool),
    WriteWall,
    WriteFloor,
    UseTool,
    Place(End),
    Solve,
    ClearPath,
    CopyPath,
    RemoveBlockingWalls,
    Tab(Tab),
    Play,
    StepForward,
    StepBack,
    LayerForward,
    LayerBack,
    ToBeginning,
    ToEnd,
    Faster,
    Slower,
    CopyTable,
    CheckAnswer,
    Stress,
    Rerun,
    OpenFinding,
    CancelWork,
    ZoomIn,
    ZoomOut,
    Fit,
    GoTo,
    FullScreen,
    Shortcuts,
    About,
}

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    /// The first is the one shown. `Ctrl` is Cmd on macOS.
    pub shortcuts: &'static [&'static str],
    rule: Rule,
}

type Rule = fn(&Editor) -> bool;

const fn row(command: Command, label: &'static str, shortcuts: &'static [&'static str], rule: Rule) -> Entry {
    Entry { command, label, shortcuts, rule }
}

const ALWAYS: Rule = |_| true;
const EDITABLE: Rule = Editor::is_editable;
const STEPPABLE: Rule = |editor| editor.stepper.log().is_some();
const RUNNABLE: Rule = |editor| !editor.is_testing() && !editor.settings.stress.command.trim().is_empty();

#[rustfmt::skip]
pub const TABLE: &[(&str, &[Entry])] = {
    use Command as C;
    use Transform as T;
    &[
        ("Files", &[
            row(C::New, "New…", &["Ctrl+N"], ALWAYS),
            row(C::Open, "Open…", &["Ctrl+O"], ALWAYS),
            row(C::Generate, "Generate…", &["Ctrl+Shift+N"], ALWAYS),
            row(C::Save, "Save", &["Ctrl+S"], ALWAYS),
            row(C::SaveAs, "Save As…", &["Ctrl+Shift+S"], ALWAYS),
            row(C::ExportPath, "Export Path…", &["Ctrl+E"], ALWAYS),
            row(C::ExportPicture, "Export Picture…", &["Ctrl+Shift+E"], ALWAYS),
            row(C::ShowReading, "How It Was Read…", &["Ctrl+I"], |editor| editor.document.origin.source.is_some()),
            row(C::PreviousMaze, "Previous Maze", &["Alt+Left"], |editor| editor.document.origin.index > 0),
            row(C::NextMaze, "Next Maze", &["Alt+Right"], |editor| editor.document.origin.has_next()),
            row(C::Quit, "Quit", &["Ctrl+Q"], ALWAYS),
        ]),
        ("Editing", &[
            row(C::Undo, "Undo", &["Ctrl+Z"], |editor| editor.is_editable() && editor.document.can_undo()),
            row(C::Redo, "Redo", &["Ctrl+Shift+Z", "Ctrl+Y"], |editor| editor.is_editable() && editor.document.can_redo()),
            row(C::Cut, "Cut", &["Ctrl+X"], |editor| editor.is_editable() && editor.drawing.selection.is_some()),
            row(C::Copy, "Copy", &["Ctrl+C"], ALWAYS),
            row(C::Paste, "Paste", &["Ctrl+V"], ALWAYS),
            row(C::SelectAll, "Select All", &["Ctrl+A"], ALWAYS),
            row(C::Delete, "Clear Selection", &["Delete", "Backspace"], |editor| editor.is_editable() && editor.drawing.selection.is_some()),
            row(C::Escape, "Cancel or Deselect", &["Escape"], ALWAYS),
            row(C::Resize, "Resize…", &["Ctrl+R"], EDITABLE),
            row(C::ClearWalls, "Clear Walls", &[], EDITABLE),
            row(C::Transform(T::Invert), "Invert", &[], EDITABLE),
            row(C::Transform(T::FlipHorizontally), "Flip Horizontally", &["Shift+H"], EDITABLE),
            row(C::Transform(T::FlipVertically), "Flip Vertically", &["Shift+V"], EDITABLE),
            row(C::Transform(T::RotateRight), "Rotate Right", &["R"], EDITABLE),
            row(C::Transform(T::RotateLeft), "Rotate Left", &["Shift+R"], EDITABLE),
            row(C::Transform(T::Crop), "Crop", &[], EDITABLE),
            row(C::Transform(T::AddOuterWall), "Add Outer Wall", &[], EDITABLE),
            row(C::Transform(T::InsertRows), "Insert Rows", &[], EDITABLE),
            row(C::Transform(T::InsertColumns), "Insert Columns", &[], EDITABLE),
            row(C::Transform(T::DeleteRows), "Delete Rows", &[], EDITABLE),
            row(C::Transform(T::DeleteColumns), "Delete Columns", &[], EDITABLE),
        ]),
        ("Drawing", &[
            row(C::Tool(Tool::Brush), "Brush", &["B"], ALWAYS),
            row(C::Tool(Tool::Eraser), "Eraser", &["E"], ALWAYS),
            row(C::Tool(Tool::Line), "Line", &["L"], ALWAYS),
            row(C::Tool(Tool::Rectangle), "Rectangle", &["U"], ALWAYS),
            row(C::Tool(Tool::Fill), "Fill", &["F"], ALWAYS),
            row(C::Tool(Tool::Select), "Select", &["M"], ALWAYS),
            row(C::Tool(Tool::Inspect), "Inspect", &["I"], |editor| editor.tab == Tab::Search),
            row(C::WriteWall, "Wall at the Cursor", &["1"], EDITABLE),
            row(C::WriteFloor, "Floor at the Cursor", &["0"], EDITABLE),
            row(C::Place(End::Start), "Start at the Cursor", &["S"], EDITABLE),
            row(C::Place(End::Goal), "Goal at the Cursor", &["G"], EDITABLE),
            row(C::UseTool, "Click at the Cursor", &["Enter"], |editor| editor.drawing.answers_enter()),
        ]),
        ("Solving", &[
            row(C::Solve, "Solve", &["F5"], ALWAYS),
            row(C::ClearPath, "Clear Path", &["Shift+F5"], |editor| editor.analysis.is_live),
            row(C::CopyPath, "Copy Path", &[], ALWAYS),
            row(C::RemoveBlockingWalls, "Remove These Walls", &[], |editor| editor.is_editable() && editor.blocking_walls().is_some()),
            row(C::Tab(Tab::Path), "Path", &["Ctrl+1"], ALWAYS),
            row(C::Tab(Tab::Search), "Search", &["Ctrl+2"], ALWAYS),
            row(C::Tab(Tab::Check), "Check", &["Ctrl+3"], ALWAYS),
            row(C::CheckAnswer, "Check Answer", &[], ALWAYS),
            row(C::Stress, "Find a Failing Maze", &[], RUNNABLE),
            row(C::Rerun, "Run on This Maze", &["F6"], RUNNABLE),
            row(C::OpenFinding, "Open the Failing Maze", &[], |editor| editor.checking.finding().is_some()),
            row(C::CancelWork, "Cancel", &[], ALWAYS),
        ]),
        ("In the Search tab", &[
            row(C::Play, "Play or Pause", &["P"], STEPPABLE),
            row(C::StepForward, "Step Forward", &["PageDown"], STEPPABLE),
            row(C::StepBack, "Step Back", &["PageUp"], STEPPABLE),
            row(C::LayerForward, "Layer Forward", &["Shift+PageDown"], STEPPABLE),
            row(C::LayerBack, "Layer Back", &["Shift+PageUp"], STEPPABLE),
            row(C::ToBeginning, "To the Beginning", &["Home"], STEPPABLE),
            row(C::ToEnd, "To the End", &["End"], STEPPABLE),
            row(C::Faster, "Faster", &["]"], STEPPABLE),
            row(C::Slower, "Slower", &["["], STEPPABLE),
            row(C::CopyTable, "Copy Queue Table", &[], STEPPABLE),
        ]),
        ("View", &[
            row(C::ZoomIn, "Zoom In", &["Ctrl+Plus", "Ctrl+Equals", "Ctrl+Shift+Plus"], ALWAYS),
            row(C::ZoomOut, "Zoom Out", &["Ctrl+Minus"], ALWAYS),
            row(C::Fit, "Fit to Window", &["Ctrl+0"], ALWAYS),
            row(C::GoTo, "Go to Cell…", &["Ctrl+G"], ALWAYS),
            row(C::FullScreen, "Full Screen", &["F11"], ALWAYS),
            row(C::Shortcuts, "Keys and Mouse", &["F1"], ALWAYS),
            row(C::About, "About Mazelens", &[], ALWAYS),
        ]),
    ]
};

impl Command {
    pub fn groups() -> &'static [(&'static str, &'static [Entry])] {
        TABLE
    }

    pub fn entries() -> impl Iterator<Item = &'static Entry> {
        TABLE.iter().flat_map(|(_, entries)| *entries)
    }

    fn entry(self) -> Option<&'static Entry> {
        Self::entries().find(|entry| entry.command == self)
    }

    pub fn label(self) -> &'static str {
        self.entry().map_or("", |entry| entry.label)
    }

    pub fn shortcut(self) -> Option<&'static str> {
        self.entry()?.shortcuts.first().copied()
    }

    pub fn is_enabled(self, editor: &Editor) -> bool {
        self.entry().is_some_and(|entry| (entry.rule)(editor))
    }
}
