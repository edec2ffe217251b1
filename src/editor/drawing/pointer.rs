//! What the pointer does with each tool. A drag previews, and release commits one undo step.

use super::gesture::{Draft, Drag, Gesture};
use super::paint::Coat;
use super::{Drawing, EditTarget, Tool, shapes};
use crate::editor::document::Document;
use crate::maze::{Area, End, Notation, Pos, Size, Spot, block_of, is_room, room_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Hover(Option<Pos>),
    /// `mark` is the start or goal whose marker is under the pointer. When zoomed out, a marker is larger than its
    /// cell.
    Press {
        spot: Spot,
        erases: bool,
        shift: bool,
        mark: Option<End>,
    },
    Drag(Spot),
    Release,
}

fn room_at(spot: Spot, blocks: Size) -> Spot {
    block_of(room_of(blocks.nearest(spot), blocks)).spot()
}

impl Drawing {
    pub fn point(&mut self, pointer: Pointer, target: &mut EditTarget) {
        let is_floating = self.floating_area().is_some();
        match pointer {
            Pointer::Hover(pos) => {
                self.hovered = pos.filter(|&pos| target.document.maze().size().contains(pos));
                if let Some(pos) = self.hovered {
                    self.change_floating(|block| block.centre_on(pos), target.document);
                }
            }
            Pointer::Press { .. } if !target.is_editable => {}
            Pointer::Press { erases: true, .. } if is_floating => {
                self.abandon_gesture();
                target.feedback.clear_status();
            }
            Pointer::Press { .. } if is_floating => self.place_floating(target),
            Pointer::Press { spot, erases, shift, mark } if self.is_at_rest() => {
                self.press(spot, erases, shift, mark, target);
            }
            // Another button is held already.
            Pointer::Press { .. } => {}
            Pointer::Drag(spot) => self.drag_to(spot, target.document),
            Pointer::Release => self.release(target),
        }
    }

    fn press(&mut self, spot: Spot, erases: bool, shift: bool, mark: Option<End>, target: &mut EditTarget) {
        let (document, maze) = (&*target.document, target.document.maze());
        let paints_item = matches!(self.ink.coat(), Coat::Item(_)) && !erases && self.tool == Tool::Brush;
        let spot = if self.keeps_rooms && paints_item { room_at(spot, maze.size()) } else { spot };
        let pos = Notation::default().pos(spot, maze.size());
        let on_cell = pos.filter(|&at| !self.keeps_rooms || is_room(at)).and_then(|at| Some((maze.end_at(at)?, at)));
        let mark = on_cell
            .or(mark.map(|end| (end, maze.end(end))))
            .filter(|_| !erases && !shift)
            .map(|(end, at)| Drag::Mark { end, at });
        let grabbed_selection = self.selection.filter(|area| pos.is_some_and(|pos| area.contains(pos)));
        let coat = if erases || self.tool == Tool::Eraser { Coat::Floor } else { self.ink.coat() };
        let toggled = pos.map_or(coat, |pos| coat.toggled(maze, pos));
        self.shows_cursor = self.tool == Tool::Inspect && pos.is_some();
        let drag = match (self.tool, mark, self.last_stroke) {
            (Tool::Select, ..) if !erases => {
                let Some(from) = grabbed_selection else {
                    // A click selects nothing, and so deselects.
                    self.selection = None;
                    self.gesture = Gesture::Selecting { from: maze.size().nearest(spot) };
                    return;
                };
                Some(Drag::Move {
                    block: Box::new(self.lift(from, document)),
                    grabbed: spot,
                    from,
                    revision: document.revision(),
                })
            }
            (Tool::Inspect, mark, _) => {
                let Some(pos) = pos else { return };
                self.cursor = pos;
                mark
            }
            (_, Some(mark), _) => Some(mark),
            (Tool::Brush | Tool::Eraser, _, Some((from, last_coat))) if shift => {
                Some(Drag::Line { from, coat: if coat == Coat::Floor { coat } else { last_coat } })
            }
            (Tool::Brush | Tool::Eraser | Tool::Select, ..) => Some(Drag::Stroke { last: spot, coat: toggled }),
            (Tool::Line, ..) => Some(Drag::Line { from: spot, coat }),
            (Tool::Rectangle, ..) => pos.map(|from| Drag::Rectangle { from, coat }),
            (Tool::Fill, ..) => {
                if let Some(seed) = pos {
                    self.fill(seed, toggled, target);
                }
                return;
            }
        };
        if let Some(drag) = drag {
            self.gesture = Gesture::Dragging { drag, draft: Draft::of(document) };
            self.drag_to(spot, document);
        }
    }

    fn drag_to(&mut self, spot: Spot, document: &Document) {
        let spot =
            if self.keeps_rooms && self.drags_over_rooms() { room_at(spot, document.maze().size()) } else { spot };
        let (nearest, thickness) = (document.maze().size().nearest(spot), self.brush());
        if let Gesture::Selecting { from } = self.gesture {
            self.selection = Some(Area::between(from, nearest));
        }
        let Gesture::Dragging { drag, draft } = &mut self.gesture else { return };
        // A stroke or a dragged end builds on the draft so far. A shape is redrawn from the document each time.
        let goes_on = matches!(drag, Drag::Stroke { .. } | Drag::Mark { .. });
        let mut maze = if goes_on { &draft.maze } else { document.maze() }.clone();
        match drag {
            Drag::Stroke { last, coat } => {
                shapes::line(&mut maze, *last, spot, thickness, *coat);
                *last = spot;
                self.last_stroke = Some((spot, *coat));
            }
            Drag::Line { from, coat } => {
                shapes::line(&mut maze, *from, spot, thickness, *coat);
                self.last_stroke = Some((spot, *coat));
            }
            Drag::Rectangle { from, coat } => {
                shapes::rectangle(&mut maze, Area::between(*from, nearest), self.fills_rectangles, *coat);
            }
            Drag::Mark { .. }
                if maze.walls.get(nearest) || maze.end_at(nearest).is_some() || maze.items.get(nearest).is_some() =>
            {
                return;
            }
            Drag::Mark { end, at } => maze.move_end(*end, std::mem::replace(at, nearest), nearest),
            Drag::Move { block, grabbed, from, .. } => {
                let corner = from.first.spot();
                block.move_to([0, 1].map(|axis| corner[axis] + spot[axis] - grabbed[axis]));
                self.selection = Some(block.area());
                maze = block.placed();
            }
        }
        if self.keeps_rooms {
            maze.keep_rooms(document.maze());
        }
        draft.set(maze, document);
    }

    /// Whether what is dragged belongs in a room, and not on a wall.
    fn drags_over_rooms(&self) -> bool {
        matches!(
            self.gesture,
            Gesture::Dragging { drag: Drag::Mark { .. } | Drag::Stroke { coat: Coat::Item(_), .. }, .. }
        )
    }

    fn release(&mut self, target: &mut EditTarget) {
        if !target.is_editable && matches!(self.gesture, Gesture::Dragging { .. }) {
            return self.abandon_gesture();
        }
        match std::mem::take(&mut self.gesture) {
            Gesture::Dragging { drag, draft } => {
                self.change_document(|document| document.commit(draft.maze, draft.revision), target);
                if let Drag::Move { block, .. } = drag {
                    self.gesture = Gesture::PutDown { block: *block, revision: target.document.revision() };
                }
            }
            Gesture::Selecting { .. } => {}
            other => self.gesture = other,
        }
    }
}
