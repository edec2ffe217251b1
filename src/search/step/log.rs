//! What a search put in its queue and when it took it out, and the state at any moment as read off that.

use std::ops::Range;

use super::algorithm::{Algorithm, astar_priority};
use crate::maze::{End, Maze, Path, Pos, Rules};
use crate::progress::{Cancelled, Progress};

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
    pos: Pos,
    parent: EntryId,
    /// The entry before this one for the same cell.
    earlier: EntryId,
    depth: u32,
    /// The first moment at which it is out of the queue.
    taken: Moment,
    side: End,
}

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
    pub depth: u32,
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
    pub depth: u32,
    pub parent: Option<Pos>,
    /// Counted from 1, once it has been taken.
    pub visit: Option<u32>,
    pub side: End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Queued {
    pub pos: Pos,
    pub depth: u32,
    pub side: End,
    /// The same cell was added before.
    pub duplicate: bool,
    /// The latest step added it.
    pub fresh: bool,
}

pub struct Log {
    pub maze: Maze,
    pub rules: Rules,
    pub algorithm: Algorithm,
    pub ending: SearchEnd,
    entries: Vec<QueueEntry>,
    cells: Vec<Cell>,
    steps: Vec<Step>,
    /// The moments at which a layer is complete.
    layer_ends: Vec<Moment>,
    layer: u32,
    duplicates: usize,
    deepest: u32,
}

/// Writing the log.
impl Log {
    pub(super) fn new(maze: Maze, rules: Rules, algorithm: Algorithm) -> Self {
        let visit = Visit { at: NEVER, depth: 0, side: End::Start };
        let cells = vec![Cell { first: NO_ENTRY, latest: NO_ENTRY, visited_by: NO_ENTRY, visit }; maze.size().cells()];
        Self {
            maze,
            rules,
            algorithm,
            ending: SearchEnd::Exhausted,
            entries: Vec::new(),
            cells,
            steps: Vec::new(),
            layer_ends: Vec::new(),
            layer: 0,
            duplicates: 0,
            deepest: 0,
        }
    }

    pub(super) fn add_root(&mut self, side: End) -> EntryId {
        self.push(self.maze.end(side), NO_ENTRY, 0, side)
    }

    pub(super) fn add(&mut self, pos: Pos, parent: EntryId) -> EntryId {
        self.push(pos, parent, self.depth(parent) + 1, self.side(parent))
    }

    fn push(&mut self, pos: Pos, parent: EntryId, depth: u32, side: End) -> EntryId {
        let id = EntryId(self.entries.len() as u32);
        let cell = &mut self.cells[self.maze.size().index(pos)];
        self.entries.push(QueueEntry { pos, parent, earlier: cell.latest, depth, taken: NEVER, side });
        self.duplicates += usize::from(cell.first != NO_ENTRY);
        (cell.first, cell.latest) = (cell.first.min(id), id);
        self.deepest = self.deepest.max(depth);
        id
    }

    /// Steps in a row with the same `layer` are stepped over together.
    pub(super) fn take(&mut self, entry: EntryId, layer: u32, progress: &Progress) -> Result<Pos, Cancelled> {
        let (now, pos) = (self.end(), self.pos(entry));
        if std::mem::replace(&mut self.layer, layer) != layer {
            self.layer_ends.push(now);
        }
        let cells_visited = self.cells_visited(now) + u32::from(!self.was_taken(pos));
        let visit = Visit { at: Moment(now.0 + 1), depth: self.depth(entry), side: self.side(entry) };
        let cell = &mut self.cells[self.maze.size().index(pos)];
        if cell.visited_by == NO_ENTRY {
            (cell.visited_by, cell.visit) = (entry, visit);
        }
        self.entries[entry.0 as usize].taken = visit.at;
        self.steps.push(Step { entry, entries_before: self.entries.len() as u32, cells_visited });
        progress.report(cells_visited as usize, self.cells.len())?;
        Ok(pos)
    }

    fn entry(&self, id: EntryId) -> &QueueEntry {
        &self.entries[id.0 as usize]
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.cells[self.maze.size().index(pos)]
    }

    pub(super) fn pos(&self, entry: EntryId) -> Pos {
        self.entry(entry).pos
    }

    pub(super) fn depth(&self, entry: EntryId) -> u32 {
        self.entry(entry).depth
    }

    pub(super) fn side(&self, entry: EntryId) -> End {
        self.entry(entry).side
    }

    pub(super) fn latest_entry(&self, pos: Pos) -> Option<EntryId> {
        self.cell(pos).latest.some()
    }

    pub(super) fn was_taken(&self, pos: Pos) -> bool {
        self.cell(pos).visited_by != NO_ENTRY
    }

    fn back_from(&self, entry: EntryId) -> impl Iterator<Item = Pos> {
        std::iter::successors(entry.some(), |&entry| self.entry(entry).parent.some()).map(|entry| self.pos(entry))
    }

    pub(super) fn path_to(&self, entry: EntryId) -> Path {
        self.path_through(entry, NO_ENTRY)
    }

    /// The path through two neighbouring entries, one from each side.
    pub(super) fn path_through(&self, one: EntryId, other: EntryId) -> Path {
        let (from_start, from_goal) = if self.side(one) == End::Start { (one, other) } else { (other, one) };
        let mut cells: Vec<Pos> = self.back_from(from_start).collect();
        cells.reverse();
        cells.extend(self.back_from(from_goal));
        Path::through(self.maze.start, &cells)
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

    pub fn deepest(&self) -> u32 {
        self.deepest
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

    pub fn current(&self, now: Moment) -> Option<Pos> {
        self.last_taken(now).map(|entry| self.pos(entry))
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
    pub fn visit(&self, pos: Pos, now: Moment) -> Option<Visit> {
        Some(self.cell(pos).visit).filter(|visit| visit.at <= now)
    }

    /// `None` if the search has not reached the cell yet.
    pub fn state(&self, pos: Pos, now: Moment) -> Option<CellState> {
        let (cell, added) = (self.cell(pos), EntryId(self.entries_added(now)));
        if cell.first >= added {
            return None;
        }
        let visited_by = cell.visited_by.some().filter(|_| cell.visit.at <= now);
        // Of a cell's waiting entries, BFS will take the first and the others the latest.
        let waiting = || match self.algorithm {
            Algorithm::Bfs => Some(cell.first),
            _ => std::iter::successors(Some(cell.latest), |&id| self.entry(id).earlier.some()).find(|&id| id < added),
        };
        let entry = self.entry(visited_by.or_else(waiting)?);
        let stage = match visited_by {
            None => Stage::Queued,
            Some(_) if self.current(now) == Some(pos) => Stage::Current,
            Some(_) => Stage::Visited,
        };
        let parent = entry.parent.some().map(|id| self.pos(id));
        let visit = visited_by.map(|_| entry.taken);
        let visit = visit.map(|taken| self.cells_visited(taken));
        Some(CellState { stage, depth: entry.depth, parent, visit, side: entry.side })
    }

    /// Sorts the entries that wait at one moment: the start's side first, then in the order they would be taken.
    pub(super) fn rank(&self, id: EntryId) -> (bool, (u32, u32), u32) {
        let entry = self.entry(id);
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => (entry.side == End::Goal, (0, 0), id.0),
            Algorithm::Dfs => (false, (0, 0), !id.0),
            Algorithm::Astar => (false, astar_priority(&self.maze, self.rules, entry.pos, entry.depth), id.0),
        }
    }

    /// The queue, front first.
    pub fn queue(&self, now: Moment) -> Vec<Queued> {
        let fresh = self.fresh(now);
        let oldest = if self.algorithm == Algorithm::Bfs { now.0 } else { 0 };
        let mut waiting: Vec<_> = (oldest..fresh.end).map(EntryId).filter(|&id| self.entry(id).taken > now).collect();
        waiting.sort_unstable_by_key(|&id| self.rank(id));
        let describe = |id: EntryId| {
            let &QueueEntry { pos, depth, side, earlier, .. } = self.entry(id);
            Queued { pos, depth, side, duplicate: earlier != NO_ENTRY, fresh: fresh.contains(&id.0) }
        };
        waiting.into_iter().map(describe).collect()
    }
}
