//! A moment of a search: the colours of its cells, their numbers and their parents.

use serde::{Deserialize, Serialize};

use super::{Colour, Palette};
use crate::maze::Pos;
use crate::search::Plane;
use crate::search::step::{Algorithm, Priority, Queued, Snapshot};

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
    pub snapshot: Snapshot<'a>,
    /// The neighbour that the current line is about.
    pub neighbour: Option<Pos>,
    pub plane: Plane,
    pub queue: &'a [Queued],
    pub look: SearchLook,
}

impl SearchView<'_> {
    pub(super) fn colour(&self, pos: Pos, palette: &Palette) -> Option<Colour> {
        let (log, now) = (self.snapshot.log, self.snapshot.now());
        let burns_since = log.movement.fire.as_ref().and_then(|fire| fire.at(pos));
        let is_burning = burns_since.is_some_and(|since| since <= log.current(now).map_or(0, |state| state.steps));
        Some(match log.visit(self.plane, pos, now) {
            _ if is_burning => palette.fire[2],
            None => self.snapshot.state(self.plane, pos).map(|_| palette.queued)?,
            Some(_) if log.is_current(self.plane, pos, now) => palette.current,
            Some(visit) if self.look.heat => palette.heat_at(visit.distance.into(), log.furthest.into()),
            Some(visit) => palette.visited[visit.side as usize],
        })
    }

    /// A search with priorities shows those in place of the distance.
    pub(super) fn number(&self, pos: Pos) -> Option<CellNumber> {
        let state = self.snapshot.state(self.plane, pos)?;
        match self.look.numbers {
            CellNumbers::Distance => Some(state.priority.map_or(CellNumber::plain(state.distance), CellNumber::of)),
            CellNumbers::VisitOrder | CellNumbers::None => state.visit.map(CellNumber::plain),
        }
    }

    pub(super) fn largest_number(&self) -> Option<u64> {
        let log = self.snapshot.log;
        match (self.look.numbers, log.method.algorithm) {
            (CellNumbers::None, _) => None,
            (CellNumbers::Distance, Algorithm::Astar | Algorithm::Greedy) => Some(log.highest_priority),
            (CellNumbers::Distance, _) => Some(log.furthest.into()),
            (CellNumbers::VisitOrder, _) => Some(log.cells_visited(log.end()).into()),
        }
    }
}

pub(super) struct CellNumber {
    pub value: u64,
    /// The two terms, if the value is a sum.
    pub parts: Option<[u64; 2]>,
}

impl CellNumber {
    pub fn plain(value: impl Into<u64>) -> Self {
        Self { value: value.into(), parts: None }
    }

    fn of(priority: Priority) -> Self {
        let parts = if let Priority::Sum { cost, estimate } = priority { Some([cost, estimate]) } else { None };
        Self { value: priority.value(), parts }
    }
}
