//! What a search put in its queue and when it took it out, and the state at any moment as read off that.

use std::ops::Range;
use std::sync::Arc;

use super::algorithm::Algorithm;
use super::estimate::Estimate;
use crate::maze::{Dir, End, Hop, Maze, Move, Movement, Path, Pos, State};
use crate::progress::{Cancelled, Progress};
use crate::search::states::{Plane, StateLabel, StateSpace};

/// A point in a search: how many entries have been taken from the queue.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u32);

/// Entries are numbered in the order in which they were added.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(u32);

const NEVER: Moment = Moment(u32::MAX);
const NO_ENTRY: EntryId = EntryId(u32::MAX);

impl EntryId {
    fn some(self) -> Option<Self> {
        (self != NO_ENTRY).then_some(self)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum SearchEnd {
    Found(Path),
    Exhausted,
    Runaway,
}

struct QueueEntry {
    /// Of its state.
    number: u32,
    parent: EntryId,
    /// The entry before this one for the same cell of the same plane.
    earlier: EntryId,
    depth: u32,
    cost: u64,
    /// The first moment at which it is out of the queue.
    taken: Moment,
    side: End,
    /// Of the move that added it. None for a jump.
    dir: Option<Dir>,
    /// The same state was added before.
    is_duplicate: bool,
}

/// A cell of one plane. It stands for several states where the facing or the time is part of them.
#[derive(Clone, Copy)]
struct Cell {
    first: EntryId,
    latest: EntryId,
    visited_by: EntryId,
    /// A copy from that entry. Entries are not in the order of the grid, so a picture would be slow to read them.
    visit: Visit,
}

#[derive(Clone, Copy)]
pub struct Visit {
    at: Moment,
    pub distance: u32,
    pub side: End,
}

struct Step {
    entry: EntryId,
    entries_before: u32,
    cells_visited: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Queued,
    Current,
    Visited,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellState {
    pub stage: Stage,
    pub distance: u32,
    pub parent: Option<Pos>,
    /// Counted from 1, once it has been taken.
    pub visit: Option<u32>,
    pub side: End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Queued {
    pub state: StateLabel,
    pub plane: Plane,
    pub distance: u32,
    pub side: End,
    /// The same state was added before.
    pub duplicate: bool,
    /// The latest step added it.
    pub fresh: bool,
}

pub struct Log {
    pub movement: Arc<Movement>,
    pub algorithm: Algorithm,
    pub ending: SearchEnd,
    /// The cost of the best route, where the search may have missed it.
    pub least_cost: Option<u64>,
    pub(super) space: StateSpace,
    estimate: Estimate,
    entries: Vec<QueueEntry>,
    /// For each state, its latest entry and whether it was taken.
    states: Vec<(EntryId, bool)>,
    cells: Vec<Cell>,
    /// Each with its first entry, in the order of those.
    planes: Vec<(Plane, EntryId)>,
    is_plane_reached: Vec<bool>,
    steps: Vec<Step>,
    /// The moments at which a layer is complete.
    layer_ends: Vec<Moment>,
    layer: u64,
    duplicates: usize,
    furthest: u32,
}

/// Writing the log.
impl Log {
    pub(super) fn new(movement: Arc<Movement>, space: StateSpace, algorithm: Algorithm) -> Self {
        let visit = Visit { at: NEVER, distance: 0, side: End::Start };
        let unreached = Cell { first: NO_ENTRY, latest: NO_ENTRY, visited_by: NO_ENTRY, visit };
        Self {
            algorithm,
            ending: SearchEnd::Exhausted,
            least_cost: None,
            estimate: Estimate::new(&movement),
            entries: Vec::new(),
            states: vec![(NO_ENTRY, false); space.count()],
            cells: vec![unreached; space.planes() * movement.maze.size().cells()],
            planes: Vec::new(),
            is_plane_reached: vec![false; space.planes()],
            steps: Vec::new(),
            layer_ends: Vec::new(),
            layer: 0,
            duplicates: 0,
            furthest: 0,
            movement,
            space,
        }
    }

    pub(super) fn add_starts(&mut self) -> Vec<EntryId> {
        self.movement.starts().into_iter().map(|start| self.add_root(start, End::Start)).collect()
    }

    pub(super) fn add_root(&mut self, state: State, side: End) -> EntryId {
        self.push(state, NO_ENTRY, None, 0, side)
    }

    pub(super) fn add(&mut self, made: Move, hop: Hop, parent: EntryId) -> EntryId {
        let dir = if let Move::Go(dir) = made { Some(dir) } else { None };
        self.push(hop.to, parent, dir, self.cost(parent) + hop.cost, self.side(parent))
    }

    fn push(&mut self, state: State, parent: EntryId, dir: Option<Dir>, cost: u64, side: End) -> EntryId {
        let (id, number, plane) =
            (EntryId(self.entries.len() as u32), self.space.number(state), self.space.plane(state));
        let is_duplicate = std::mem::replace(&mut self.states[number].0, id) != NO_ENTRY;
        let index = self.cell_index(plane, state.pos);
        let cell = &mut self.cells[index];
        let earlier = std::mem::replace(&mut cell.latest, id);
        cell.first = cell.first.min(id);
        let number = number as u32;
        self.entries.push(QueueEntry {
            number,
            parent,
            earlier,
            depth: state.steps,
            cost,
            taken: NEVER,
            side,
            dir,
            is_duplicate,
        });
        if !std::mem::replace(&mut self.is_plane_reached[plane.0 as usize], true) {
            self.planes.push((plane, id));
        }
        self.duplicates += usize::from(is_duplicate);
        self.furthest = self.furthest.max(self.distance(id));
        id
    }

    /// Steps in a row with the same `layer` are stepped over together.
    pub(super) fn take(&mut self, entry: EntryId, layer: u64, progress: &Progress) -> Result<State, Cancelled> {
        let (now, state) = (self.end(), self.state_of(entry));
        if std::mem::replace(&mut self.layer, layer) != layer && now > Moment(0) {
            self.layer_ends.push(now);
        }
        let number = self.entry(entry).number as usize;
        let was_taken = std::mem::replace(&mut self.states[number].1, true);
        let cells_visited = self.cells_visited(now) + u32::from(!was_taken);
        let visit = Visit { at: Moment(now.0 + 1), distance: self.distance(entry), side: self.side(entry) };
        let index = self.cell_index(self.space.plane(state), state.pos);
        let cell = &mut self.cells[index];
        if cell.visited_by == NO_ENTRY {
            (cell.visited_by, cell.visit) = (entry, visit);
        }
        self.entries[entry.0 as usize].taken = visit.at;
        self.steps.push(Step { entry, entries_before: self.entries.len() as u32, cells_visited });
        progress.report(cells_visited as usize, self.states.len())?;
        Ok(state)
    }

    fn entry(&self, id: EntryId) -> &QueueEntry {
        &self.entries[id.0 as usize]
    }

    fn cell_index(&self, plane: Plane, pos: Pos) -> usize {
        let size = self.maze().size();
        plane.0 as usize * size.cells() + size.index(pos)
    }

    fn cell(&self, plane: Plane, pos: Pos) -> Cell {
        self.cells[self.cell_index(plane, pos)]
    }

    pub(super) fn state_of(&self, id: EntryId) -> State {
        self.space.state(self.entry(id).number as usize, self.depth(id))
    }

    pub(super) fn depth(&self, entry: EntryId) -> u32 {
        self.entry(entry).depth
    }

    pub(super) fn cost(&self, entry: EntryId) -> u64 {
        self.entry(entry).cost
    }

    /// What the search goes by: the cost or the steps.
    fn distance(&self, entry: EntryId) -> u32 {
        if self.algorithm.minds_costs() { self.cost(entry).try_into().unwrap_or(u32::MAX) } else { self.depth(entry) }
    }

    pub(super) fn side(&self, entry: EntryId) -> End {
        self.entry(entry).side
    }

    pub(super) fn latest_entry(&self, state: State) -> Option<EntryId> {
        self.states[self.space.number(state)].0.some()
    }

    pub(super) fn was_taken(&self, state: State) -> bool {
        self.states[self.space.number(state)].1
    }

    /// The least is taken first. On a tie, A* takes the one with the least left to go.
    pub(super) fn priority(&self, entry: EntryId) -> (u64, u64) {
        let pos = || self.state_of(entry).pos;
        match self.algorithm {
            Algorithm::Astar => {
                let left = self.estimate.cost(pos());
                (self.cost(entry) + left, left)
            }
            Algorithm::Greedy => (self.estimate.steps(pos()), 0),
            _ => (self.cost(entry), self.depth(entry).into()),
        }
    }

    fn back_from(&self, entry: EntryId) -> impl Iterator<Item = EntryId> {
        std::iter::successors(entry.some(), |&entry| self.entry(entry).parent.some())
    }

    pub(super) fn path_to(&self, entry: EntryId) -> Path {
        self.path_through(entry, NO_ENTRY)
    }

    /// The path through two neighbouring entries, one from each side.
    pub(super) fn path_through(&self, one: EntryId, other: EntryId) -> Path {
        let (from_start, from_goal) = if self.side(one) == End::Start { (one, other) } else { (other, one) };
        let mut entries: Vec<EntryId> = self.back_from(from_start).collect();
        entries.reverse();
        entries.extend(self.back_from(from_goal));
        let cells: Vec<Pos> = entries.iter().map(|&entry| self.state_of(entry).pos).collect();
        let made = |(&entry, pair): (&EntryId, &[Pos])| {
            let dir =
                if self.side(entry) == End::Start { self.entry(entry).dir } else { Dir::between(pair[0], pair[1]) };
            dir.map_or(Move::Jump(pair[1]), Move::Go)
        };
        let moves: Vec<Move> = entries[1..].iter().zip(cells.windows(2)).map(made).collect();
        Path::walk(&self.movement, self.state_of(entries[0]), &moves).unwrap_or_else(|| Path::through(cells[0], &cells))
    }
}

/// Reading it.
impl Log {
    pub fn end(&self) -> Moment {
        Moment(self.steps.len() as u32)
    }

    pub fn path(&self) -> Option<&Path> {
        if let SearchEnd::Found(path) = &self.ending { Some(path) } else { None }
    }

    pub fn duplicates(&self) -> usize {
        self.duplicates
    }

    pub fn furthest(&self) -> u32 {
        self.furthest
    }

    pub fn maze(&self) -> &Maze {
        &self.movement.maze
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

    fn step_before(&self, now: Moment) -> Option<&Step> {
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

    fn fresh(&self, now: Moment) -> Range<u32> {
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

    /// `None` if the search has not reached the cell yet.
    pub fn state(&self, plane: Plane, pos: Pos, now: Moment) -> Option<CellState> {
        let (cell, added) = (self.cell(plane, pos), EntryId(self.entries_added(now)));
        if cell.first >= added {
            return None;
        }
        let visited_by = cell.visited_by.some().filter(|_| cell.visit.at <= now);
        // Of a cell's waiting entries, BFS will take the first and the others the latest.
        let waiting = || match self.algorithm {
            Algorithm::Bfs => Some(cell.first),
            _ => std::iter::successors(Some(cell.latest), |&id| self.entry(id).earlier.some()).find(|&id| id < added),
        };
        let id = visited_by.or_else(waiting)?;
        let entry = self.entry(id);
        let stage = match visited_by {
            None => Stage::Queued,
            Some(_) if self.is_current(plane, pos, now) => Stage::Current,
            Some(_) => Stage::Visited,
        };
        let parent = entry.parent.some().map(|id| self.state_of(id).pos);
        let visit = visited_by.map(|_| entry.taken);
        let visit = visit.map(|taken| self.cells_visited(taken));
        Some(CellState { stage, distance: self.distance(id), parent, visit, side: entry.side })
    }

    pub fn is_current(&self, plane: Plane, pos: Pos, now: Moment) -> bool {
        self.current(now).is_some_and(|state| state.pos == pos && self.space.plane(state) == plane)
    }

    /// Sorts the entries that wait at one moment: the start's side first, then in the order they would be taken.
    pub(super) fn rank(&self, id: EntryId) -> (bool, (u64, u64), u32) {
        let is_free = || self.entry(id).parent.some().is_some_and(|parent| self.cost(parent) == self.cost(id));
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => (self.side(id) == End::Goal, (0, 0), id.0),
            Algorithm::Dfs => (false, (0, 0), !id.0),
            Algorithm::ZeroOne if is_free() => (false, (0, 0), !id.0),
            Algorithm::ZeroOne => (true, (0, 0), id.0),
            Algorithm::Astar | Algorithm::Dijkstra | Algorithm::Greedy => (false, self.priority(id), id.0),
        }
    }

    /// The queue, front first.
    pub fn queue(&self, now: Moment) -> Vec<Queued> {
        let fresh = self.fresh(now);
        let oldest = if self.algorithm == Algorithm::Bfs { now.0 } else { 0 };
        let mut waiting: Vec<_> = (oldest..fresh.end).map(EntryId).filter(|&id| self.entry(id).taken > now).collect();
        waiting.sort_by_cached_key(|&id| self.rank(id));
        let describe = |id: EntryId| {
            let (state, &QueueEntry { side, is_duplicate: duplicate, .. }) = (self.state_of(id), self.entry(id));
            let (plane, distance) = (self.space.plane(state), self.distance(id));
            Queued { state: self.space.label(state), plane, distance, side, duplicate, fresh: fresh.contains(&id.0) }
        };
        waiting.into_iter().map(describe).collect()
    }
}
