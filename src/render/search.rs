//! A moment of a search: the colours of its cells, their numbers and their parents.

use serde::{Deserialize, Serialize};

use super::{Colour, Figure, Frame, Palette, Point, Scene, View};
use crate::maze::{Area, Dir, Pos};
use crate::search::step::{Log, Moment, Queued};

/// Smaller cells have no room for an arrow.
const ARROW_CELL: f32 = 12.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    None,
    #[default]
    Distance,
    VisitOrder,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchLook {
    pub numbers: Numbers,
    pub heat: bool,
    pub parents: bool,
}

#[derive(Clone, Copy)]
pub struct SearchView<'a> {
    pub log: &'a Log,
    pub now: Moment,
    pub queue: &'a [Queued],
    pub look: SearchLook,
}

impl SearchView<'_> {
    pub(super) fn colour(&self, pos: Pos, palette: &Palette) -> Option<Colour> {
        Some(match self.log.visit(pos, self.now) {
            None => self.log.state(pos, self.now).map(|_| palette.queued)?,
            Some(_) if self.log.current(self.now) == Some(pos) => palette.current,
            Some(visit) if self.look.heat => palette.heat_at(visit.depth, self.log.deepest()),
            Some(visit) => palette.visited[visit.side as usize],
        })
    }

    pub(super) fn number(&self, pos: Pos) -> Option<u32> {
        let state = self.log.state(pos, self.now)?;
        if self.look.numbers == Numbers::Distance { Some(state.depth) } else { state.visit }
    }

    pub(super) fn largest_number(&self) -> Option<u32> {
        match self.look.numbers {
            Numbers::None => None,
            Numbers::Distance => Some(self.log.deepest()),
            Numbers::VisitOrder => Some(self.log.cells_visited(self.log.end())),
        }
    }
}

impl Scene<'_> {
    pub(super) fn draw_search(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let Some(SearchView { log, now, look, .. }) = self.search else { return };
        if let Some(current) = log.current(now) {
            let frame = Frame::around(view.centre(current), Point::both(view.cell.max(7.0)));
            figures.push(Figure::outline(frame, 0.0, (view.cell / 24.0).clamp(1.0, 3.0), self.palette.ink));
        }
        for pos in visible.cells().take_while(|_| look.parents && view.cell >= ARROW_CELL) {
            let Some(dir) = log.state(pos, now).and_then(|state| Dir::between(pos, state.parent?)) else { continue };
            let (heading, colour) = (Point::of(dir) * view.cell, self.palette.faint_ink);
            let [tail, head] = [0.3, 0.58].map(|share| view.centre(pos) + heading * share);
            figures.push(Figure::Line { points: vec![tail, head], width: (view.cell / 30.0).clamp(1.0, 2.5), colour });
            figures.push(Figure::arrowhead(head, heading, (view.cell * 0.17).clamp(4.0, 12.0), colour));
        }
    }
}
