//! The cells and the queue at one point of a search.

use super::records::EntryId;
use super::{Algorithm, Log, Moment, Priority};
use crate::maze::{End, Pos};
use crate::search::{Plane, StateLabel};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellStatus {
    Queued,
    Current,
    Visited,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellState {
    pub stage: CellStatus,
    pub distance: u32,
    pub priority: Option<Priority>,
    pub parent: Option<Pos>,
    /// The cell's place in the order of visits, from 1, once it has been taken.
    pub visit: Option<u32>,
    pub side: End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Queued {
    pub state: StateLabel,
    pub plane: Plane,
    pub distance: u32,
    pub priority: Option<Priority>,
    pub side: End,
    /// The same state was added before, and this entry is no better.
    pub duplicate: bool,
    /// A cheaper entry for its state has been added since.
    pub outdated: bool,
    /// The latest step added this entry.
    pub fresh: bool,
}

/// A point that may lie within a step, when only some of the neighbours have been added.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SubStep {
    pub now: Moment,
    /// The first entry that is not in yet.
    pub(super) next_entry: EntryId,
}

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub log: &'a Log,
    pub instant: SubStep,
}

impl<'a> Snapshot<'a> {
    /// The search just after the step that leads to `now`.
    pub fn at(log: &'a Log, now: Moment) -> Self {
        Self { log, instant: SubStep { now, next_entry: EntryId(log.entries_added(now)) } }
    }

    pub fn now(self) -> Moment {
        self.instant.now
    }

    /// The count includes the start.
    pub fn entries_added(self) -> u32 {
        self.instant.next_entry.0
    }

    /// Returns `None` if the search has not reached the cell yet.
    pub fn state(self, plane: Plane, pos: Pos) -> Option<CellState> {
        let Self { log, instant: SubStep { now, next_entry } } = self;
        let cell = log.cell(plane, pos);
        if cell.first >= next_entry {
            return None;
        }
        let visited_by = cell.visited_by.some().filter(|_| cell.visit.at <= now);
        // Of a cell's waiting entries, BFS will take the first and the others the latest.
        let waiting = || match log.method.algorithm {
            Algorithm::Bfs => Some(cell.first),
            _ => log.and_earlier(cell.latest).find(|&id| id < next_entry),
        };
        let id = visited_by.or_else(waiting)?;
        let entry = log.entry(id);
        let stage = match visited_by {
            None => CellStatus::Queued,
            Some(_) if log.is_current(plane, pos, now) => CellStatus::Current,
            Some(_) => CellStatus::Visited,
        };
        let parent = entry.parent.some().map(|id| log.state_of(id).pos);
        let visit = visited_by.map(|_| log.cells_visited(entry.taken));
        let (distance, priority) = (log.distance(id), log.priority(id));
        Some(CellState { stage, distance, priority, parent, visit, side: entry.side })
    }

    /// The front of the queue comes first.
    pub fn queue(self) -> Vec<Queued> {
        let Self { log, instant: SubStep { now, next_entry } } = self;
        let first_fresh = log.fresh(now).start;
        let oldest = if log.method.algorithm == Algorithm::Bfs { now.0 } else { 0 };
        let mut waiting: Vec<_> = (oldest..next_entry.0).map(EntryId).filter(|&id| log.entry(id).taken > now).collect();
        waiting.sort_by_cached_key(|&id| log.rank(id));
        let uses_costs = log.method.algorithm.uses_costs();
        let has_later = |id: EntryId| {
            let latest = log.latest_entry(log.state_of(id)).unwrap_or(id);
            let mut later = log.and_earlier(latest).take_while(|&other| other > id);
            later.any(|other| other < next_entry && log.entry(other).number == log.entry(id).number)
        };
        let describe = |id: EntryId| Queued {
            state: log.label_of(id),
            plane: log.space.plane(log.state_of(id)),
            distance: log.distance(id),
            priority: log.priority(id),
            side: log.side(id),
            duplicate: !uses_costs && log.entry(id).is_duplicate,
            outdated: uses_costs && has_later(id),
            fresh: id.0 >= first_fresh,
        };
        waiting.into_iter().map(describe).collect()
    }
}
