//! The tools, the cursor and the selection: everything about editing that undo does not restore.

mod clipboard;
mod fill;
mod gesture;
mod keys;
mod selection;
mod shapes;
#[cfg(test)]
mod tests;
mod transform;

pub use gesture::Pointer;
pub use transform::Transform;

use super::tasks::{Doing, then};
use super::{Derived, Document, Editor, Effect, Revision};
use crate::maze::{Area, End, Maze, Pos, Size, Spot};
use crate::progress::Progress;
use crate::render::Coverage;

/// Larger mazes are edited in a job, so that the window keeps drawing.
const DIRECT_EDIT_CELLS: usize = 1 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Select,
    Inspect,
}

impl Tool {
    pub fn has_size(self) -> bool {
        matches!(self, Self::Brush | Self::Eraser | Self::Line)
    }
}

#[derive(Default)]
pub struct Drawing {
    pub tool: Tool,
    pub fills_rectangles: bool,
    pub cursor: Pos,
    /// The cursor is hidden until something moves it.
    pub shows_cursor: bool,
    pub hovered: Option<Pos>,
    pub selection: Option<Area>,
    /// Where the last stroke ended and what it painted, for Shift+click.
    pub last_stroke: Option<(Spot, bool)>,
    /// The cells that Fill would change.
    pub fill_preview: Derived<(Revision, Pos), Coverage>,
    brush_extra: u32,
    tool_before_inspect: Tool,
    drag: Option<gesture::Drag>,
    draft: Option<(Maze, Revision)>,
    floating: Option<selection::Lifted>,
    /// The selection as it was last moved, and the revision that made, so that moving on uncovers what was under it.
    moved: Option<(selection::Lifted, Revision)>,
    copied: Option<clipboard::Copied>,
}

impl Drawing {
    pub const LARGEST_BRUSH: u32 = 64;

    pub fn brush(&self) -> u32 {
        self.brush_extra + 1
    }

    /// The cells that the tool covers at a spot.
    pub fn footprint(&self, spot: Spot, size: Size) -> Option<Area> {
        shapes::square(spot, if self.tool.has_size() { self.brush() } else { 1 }, size)
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Where the pasted block is while it floats.
    pub fn floating_area(&self) -> Option<Area> {
        self.floating.as_ref().map(selection::Lifted::area)
    }

    pub(super) fn draft(&self) -> Option<(&Maze, Revision)> {
        self.draft.as_ref().map(|(maze, revision)| (maze, *revision))
    }

    pub(super) fn answers_enter(&self) -> bool {
        self.floating.is_some() || self.shows_cursor
    }

    pub(super) fn set_brush(&mut self, size: u32) {
        self.brush_extra = size.clamp(1, Self::LARGEST_BRUSH) - 1;
    }

    pub(super) fn pick(&mut self, tool: Tool) {
        self.drop_preview();
        if self.tool != Tool::Inspect {
            self.tool_before_inspect = self.tool;
        }
        self.selection.take_if(|_| tool != Tool::Select);
        self.tool = tool;
    }

    pub(super) fn stop_inspecting(&mut self) {
        if self.tool == Tool::Inspect {
            self.tool = self.tool_before_inspect;
        }
    }

    /// Forgets all that points into the maze, for a new one.
    pub(super) fn reset(&mut self) {
        self.drop_preview();
        (self.cursor, self.shows_cursor, self.hovered, self.selection, self.last_stroke, self.moved) =
            Default::default();
    }

    fn preview(&mut self, maze: Maze) {
        if self.draft.as_ref().is_none_or(|(draft, _)| *draft != maze) {
            self.draft = Some((maze, Revision::fresh()));
        }
    }

    fn drop_preview(&mut self) {
        if let Some(gesture::Drag::Move { from, .. }) = self.drag {
            self.selection = Some(from);
        }
        (self.drag, self.draft, self.floating) = (None, None, None);
    }
}

/// Keeps the marks off each other, and off walls unless a file had put them there.
fn settle_marks(before: &Maze, after: &mut Maze) {
    let size = after.size();
    if after.start == after.goal && (before.start != before.goal || before.size().cells() == 1) {
        let end = if after.start == before.start { End::Start } else { End::Goal };
        let around = crate::maze::Dir::STRAIGHT.map(|dir| after.goal.step(dir));
        let nearest = around.into_iter().filter(|&pos| size.contains(pos)).min_by_key(|&pos| after.walls.get(pos));
        after.set_end(end, nearest.unwrap_or(after.goal));
    }
    for end in End::BOTH {
        if !before.walls.get(before.end(end)) {
            after.walls.set(after.end(end), false);
        }
    }
}

/// An edited maze and the selection on it, or why the edit cannot be made.
type Edit = Result<(Maze, Option<Area>), String>;

impl Editor {
    pub(super) fn commit(&mut self, mut maze: Maze) {
        settle_marks(self.document.maze(), &mut maze);
        self.travel(|document| document.commit(maze, Revision::fresh()));
    }

    /// Every change of the document's maze goes through here.
    pub(super) fn travel(&mut self, change: impl FnOnce(&mut Document)) {
        let before = self.document.maze().size();
        self.drawing.drop_preview();
        self.status.clear();
        change(&mut self.document);
        let (size, drawing) = (self.document.maze().size(), &mut self.drawing);
        if size != before {
            drawing.cursor = size.nearest(drawing.cursor.spot());
            (drawing.hovered, drawing.selection, drawing.last_stroke) = (None, None, None);
            self.effects.push(Effect::Fit);
        }
    }

    fn edit(&mut self, work: impl FnOnce(&Maze, &Progress) -> Edit + Send + 'static) {
        if !self.is_editable() {
            return;
        }
        self.drawing.drop_preview();
        let maze = self.document.maze().clone();
        if maze.size().cells() <= DIRECT_EDIT_CELLS {
            return self.finish_edit(work(&maze, &Progress::default()));
        }
        self.start(Doing::Editing, move |progress| {
            let edit = work(&maze, progress);
            then(|editor| editor.finish_edit(edit))
        });
    }

    fn finish_edit(&mut self, edit: Edit) {
        match edit {
            Ok((maze, selection)) => {
                self.commit(maze);
                self.drawing.selection = selection;
            }
            Err(why) => self.say(why),
        }
    }

    pub(super) fn transform(&mut self, transform: Transform) {
        if !self.transform_floating(transform) {
            let (selection, cursor) = (self.drawing.selection, self.drawing.cursor);
            self.drawing.shows_cursor |= selection.is_none() && transform.uses_cursor();
            self.edit(move |maze, _| transform.apply(maze, selection, cursor));
        }
    }

    pub(super) fn resize(&mut self, size: Size) {
        self.edit(move |maze, _| Ok((transform::resized(maze, size), None)));
    }

    /// Backs out of one thing: a preview, else a job, else the selection and the cursor.
    pub(super) fn escape(&mut self) {
        if self.drawing.draft.is_some() || self.drawing.drag.is_some() {
            self.drawing.drop_preview();
            self.status.clear();
        } else if self.activity().is_some_and(|activity| activity.can_cancel) {
            self.cancel_work();
        } else {
            (self.drawing.selection, self.drawing.shows_cursor) = (None, false);
        }
    }
}
