//! A moment of a search: the colours of its cells, their numbers and their parents.

use serde::{Deserialize, Serialize};

use super::{Colour, Palette};
use crate::maze::Pos;
use crate::search::Plane;
use crate::search::step::{Log, Moment, Queued};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellNumbers {
    None,
    #[default]
    Distance,
    VisitOrder,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchLook {
    pub numbers: CellNumbers,
    pub heat: bool,
    pub parents: bool,
}

#[derive(Clone, Copy)]
pub struct SearchView<'a> {
    pub log: &'a Log,
    pub now: Moment,
    pub plane: Plane,
    pub queue: &'a [Queued],
    pub look: SearchLook,
}

impl SearchView<'_> {
    pub(super) fn colour(&self, pos: Pos, palette: &Palette) -> Option<Colour> {
        let is_burning = || {
            self.log
                .movement
                .fire
                .as_ref()?
                .at(pos)
                .filter(|&since| since <= self.log.current(self.now).map_or(0, |state| state.steps))
        };
        Some(match self.log.visit(self.plane, pos, self.now) {
            _ if is_burning().is_some() => palette.fire[2],
            None => self.log.state(self.plane, pos, self.now).map(|_| palette.queued)?,
            Some(_) if self.log.is_current(self.plane, pos, self.now) => palette.current,
            Some(visit) if self.look.heat => palette.heat_at(visit.distance.into(), self.log.furthest().into()),
            Some(visit) => palette.visited[visit.side as usize],
        })
    }

    pub(super) fn number(&self, pos: Pos) -> Option<u32> {
        let state = self.log.state(self.plane, pos, self.now)?;
        if self.look.numbers == CellNumbers::Distance { Some(state.distance) } else { state.visit }
    }

    pub(super) fn largest_number(&self) -> Option<u32> {
        match self.look.numbers {
            CellNumbers::None => None,
            CellNumbers::Distance => Some(self.log.furthest()),
            CellNumbers::VisitOrder => Some(self.log.cells_visited(self.log.end())),
        }
    }
}
