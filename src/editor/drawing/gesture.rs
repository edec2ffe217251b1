//! What the pointer does with each tool. A drag previews, and release commits one undo step.

use super::selection::Lifted;
use super::{Editor, Tool, settle_marks, shapes};
use crate::maze::{Area, End, Notation, Pos, Spot};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Hover(Option<Pos>),
    /// `mark` is the mark under the pointer, which from afar is larger than its cell.
    Press {
        spot: Spot,
        erases: bool,
        shift: bool,
        mark: Option<End>,
    },
    Drag(Spot),
    Release,
}

#[derive(Clone)]
pub enum Drag {
    Stroke { last: Spot, value: bool },
    Line { from: Spot, value: bool },
    Rectangle { from: Pos, value: bool },
    Mark(End),
    Select { from: Pos },
    Move { from: Area, grabbed: Spot, lifted: Lifted },
}

impl Editor {
    pub(in crate::editor) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Hover(pos) => {
                self.drawing.hovered = pos.filter(|&pos| self.document.maze().size().contains(pos));
                self.drawing.hovered.into_iter().for_each(|pos| self.centre_floating_on(pos));
            }
            Pointer::Press { .. } if !self.is_editable() || self.drawing.drag.is_some() => {}
            Pointer::Press { erases: true, .. } if self.drawing.floating.is_some() => self.escape(),
            Pointer::Press { .. } if self.drawing.floating.is_some() => self.place_floating(),
            Pointer::Press { spot, erases, shift, mark } => {
                self.drawing.drag = self.begin_drag(spot, erases, shift, mark);
                self.drag_to(spot);
                // A click with the Select tool selects nothing, and so deselects.
                if matches!(self.drawing.drag, Some(Drag::Select { .. })) {
                    self.drawing.selection = None;
                }
            }
            Pointer::Drag(spot) => self.drag_to(spot),
            Pointer::Release => self.release(),
        }
    }

    fn begin_drag(&mut self, spot: Spot, erases: bool, shift: bool, mark: Option<End>) -> Option<Drag> {
        let (maze, drawing) = (self.document.maze(), &mut self.drawing);
        let (pos, nearest) = (Notation::default().pos(spot, maze.size()), maze.size().nearest(spot));
        let is_wall = pos.is_some_and(|pos| maze.walls.get(pos));
        let mark = mark.or_else(|| maze.end_at(pos?)).filter(|_| !erases && !shift);
        let selected = drawing.selection.filter(|area| pos.is_some_and(|pos| area.contains(pos)));
        let value = !erases && drawing.tool != Tool::Eraser;
        drawing.shows_cursor = drawing.tool == Tool::Inspect && pos.is_some();
        match (drawing.tool, mark, drawing.last_stroke) {
            (Tool::Select, ..) if !erases => Some(match selected {
                Some(from) => Drag::Move { from, grabbed: spot, lifted: self.lift(from) },
                None => Drag::Select { from: nearest },
            }),
            (Tool::Inspect, ..) => {
                drawing.cursor = pos?;
                mark.map(Drag::Mark)
            }
            (_, Some(end), _) => Some(Drag::Mark(end)),
            (Tool::Brush | Tool::Eraser, _, Some((from, last_value))) if shift => {
                Some(Drag::Line { from, value: value && last_value })
            }
            (Tool::Brush | Tool::Eraser | Tool::Select, ..) => {
                Some(Drag::Stroke { last: spot, value: value && !is_wall })
            }
            (Tool::Line, ..) => Some(Drag::Line { from: spot, value }),
            (Tool::Rectangle, ..) => pos.map(|from| Drag::Rectangle { from, value }),
            (Tool::Fill, ..) => {
                self.fill(pos.filter(|_| is_wall || !erases)?);
                None
            }
        }
    }

    fn drag_to(&mut self, spot: Spot) {
        let (before, mut maze, drawing) = (self.document.maze(), self.shown().clone(), &mut self.drawing);
        let (nearest, thickness) = (before.size().nearest(spot), drawing.brush());
        match &mut drawing.drag {
            None => return,
            Some(Drag::Select { from }) => return drawing.selection = Some(Area::between(*from, nearest)),
            Some(Drag::Stroke { last, value }) => {
                shapes::line(&mut maze.walls, std::mem::replace(last, spot), spot, thickness, *value);
                drawing.last_stroke = Some((spot, *value));
            }
            Some(Drag::Line { from, value }) => {
                maze = before.clone();
                shapes::line(&mut maze.walls, *from, spot, thickness, *value);
                drawing.last_stroke = Some((spot, *value));
            }
            Some(Drag::Rectangle { from, value }) => {
                maze = before.clone();
                shapes::rectangle(&mut maze.walls, Area::between(*from, nearest), drawing.fills_rectangles, *value);
            }
            Some(Drag::Mark(_)) if maze.walls.get(nearest) || maze.end_at(nearest).is_some() => return,
            Some(Drag::Mark(end)) => maze.set_end(*end, nearest),
            Some(Drag::Move { from, grabbed, lifted }) => {
                lifted.move_to([
                    i64::from(from.first.row) + spot[0] - grabbed[0],
                    i64::from(from.first.col) + spot[1] - grabbed[1],
                ]);
                (maze, drawing.selection) = (lifted.placed(), Some(lifted.area()));
            }
        }
        settle_marks(before, &mut maze);
        drawing.preview(maze);
    }

    fn release(&mut self) {
        let Some(drag) = self.drawing.drag.take() else { return };
        if let Some((maze, revision)) = self.drawing.draft.take().filter(|_| self.is_editable()) {
            self.travel(|document| document.commit(maze, revision));
        }
        if let Drag::Move { lifted, .. } = drag {
            self.drawing.moved = Some((lifted, self.document.revision()));
        }
    }
}
