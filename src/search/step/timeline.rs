//! The course of a search, as read off its log.

use std::ops::Range;

use super::algorithm::Algorithm;
use super::log::{EntryId, Log, Moment, SearchEnd, Step, Visit};
use crate::maze::{End, Path, Pos, State};
use crate::search::states::{Plane, StateLabel};

impl Log {
    pub fn path(&self) -> Option<&Path> {
        if let SearchEnd::Found(path) = &self.ending { Some(path) } else { None }
    }

    pub fn duplicates(&self) -> usize {
        self.duplicates
    }

    pub fn highest_priority(&self) -> u64 {
        self.highest_priority
    }

    pub fn furthest(&self) -> u32 {
        self.furthest
    }

    /// The planes that have been reached by now, in that order.
    pub fn planes(&self, now: Moment) -> impl ExactSizeIterator<Item = Plane> {
        let added = EntryId(self.entries_added(now));
        self.planes[..self.planes.partition_point(|&(_, first)| first < added)].iter().map(|&(plane, _)| plane)
    }

    pub fn has_several_planes(&self) -> bool {
        self.space.planes() > 1
    }

    /// Only its keys and its broken walls mean anything.
    pub fn plane_label(&self, plane: Plane) -> StateLabel {
        self.space.label(self.space.first_of(plane))
    }

    /// Whether a cell is more than one state.
    pub fn has_compound_states(&self) -> bool {
        self.space.label(self.space.first_of(Plane::default())) != StateLabel::default()
            || self.maze().special.counts_turns()
    }

    /// How many entries have been added by now, the start included.
    pub fn entries_added(&self, now: Moment) -> u32 {
        self.steps.get(now.0 as usize).map_or(self.entries.len() as u32, |next| next.entries_before)
    }

    pub(super) fn step_before(&self, now: Moment) -> Option<&Step> {
        self.steps.get(now.0.checked_sub(1)? as usize)
    }

    pub fn cells_visited(&self, now: Moment) -> u32 {
        self.step_before(now).map_or(0, |step| step.cells_visited)
    }

    pub fn peak_queue(&self) -> u32 {
        (0..=self.end().0).map(|taken| self.entries_added(Moment(taken)) - taken).max().unwrap_or(0)
    }

    pub(super) fn last_taken(&self, now: Moment) -> Option<EntryId> {
        self.step_before(now).map(|step| step.entry)
    }

    pub fn current(&self, now: Moment) -> Option<State> {
        self.last_taken(now).map(|entry| self.state_of(entry))
    }

    pub fn current_label(&self, now: Moment) -> Option<StateLabel> {
        self.current(now).map(|state| self.space.label(state))
    }

    /// That of the current state, or before there is one, of the first.
    pub fn current_plane(&self, now: Moment) -> Plane {
        self.current(now).map(|state| self.space.plane(state)).or_else(|| self.planes(now).next()).unwrap_or_default()
    }

    /// Whether the state had been taken by now.
    pub(super) fn is_visited(&self, state: State, now: Moment) -> bool {
        let latest = self.cell(self.space.plane(state), state.pos).latest.some();
        let mut entries = std::iter::successors(latest, |&id| self.entry(id).earlier.some()).map(|id| self.entry(id));
        entries.any(|entry| entry.number as usize == self.space.number(state) && entry.taken <= now)
    }

    /// The entries that the step before `now` added; at the beginning, those that the search starts with.
    pub(super) fn just_added(&self, now: Moment) -> impl Iterator<Item = EntryId> + use<> {
        self.fresh(now).map(EntryId)
    }

    pub(super) fn fresh(&self, now: Moment) -> Range<u32> {
        self.step_before(now).map_or(0, |step| step.entries_before)..self.entries_added(now)
    }

    pub fn next_layer(&self, now: Moment) -> Moment {
        self.layer_ends.get(self.layer_ends.partition_point(|&end| end <= now)).copied().unwrap_or(self.end())
    }

    pub fn previous_layer(&self, now: Moment) -> Moment {
        self.layer_ends[..self.layer_ends.partition_point(|&end| end < now)].last().copied().unwrap_or_default()
    }

    /// The cell's first visit, if that has happened by now.
    pub fn visit(&self, plane: Plane, pos: Pos, now: Moment) -> Option<Visit> {
        Some(self.cell(plane, pos).visit).filter(|visit| visit.at <= now)
    }

    pub fn is_current(&self, plane: Plane, pos: Pos, now: Moment) -> bool {
        self.current(now).is_some_and(|state| state.pos == pos && self.space.plane(state) == plane)
    }

    /// Sorts the entries that wait at one moment: the start's side first, then in the order they would be taken.
    pub(super) fn rank(&self, id: EntryId) -> (bool, (u64, u64), u32) {
        let is_free = || self.entry(id).parent.some().is_some_and(|parent| self.cost(parent) == self.cost(id));
        match self.method.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => (self.side(id) == End::Goal, (0, 0), id.0),
            Algorithm::Dfs => (false, (0, 0), !id.0),
            Algorithm::ZeroOne if is_free() => (false, (0, 0), !id.0),
            Algorithm::ZeroOne => (true, (0, 0), id.0),
            Algorithm::Astar | Algorithm::Dijkstra | Algorithm::Greedy => (false, self.sort_key(id), id.0),
        }
    }
}
