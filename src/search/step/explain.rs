//! What happened at one step of a search, and why.

use super::algorithm::{Algorithm, Method};
use super::log::{Log, Moment, SearchEnd};
use super::priority::Precedence;
use crate::maze::{Blocked, Dir, End, Hop, Move, Pos, State};
use crate::search::states::StateLabel;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Explanation {
    /// There is nothing to search.
    EndOnWall(End),
    Begins {
        start: StateLabel,
        algorithm: Algorithm,
    },
    BeginsAtSeveral {
        starts: usize,
        algorithm: Algorithm,
    },
    BeginsAtBothEnds {
        start: Pos,
        goal: Pos,
    },
    BeginsAtAllEnds {
        starts: usize,
        goals: usize,
    },
    Took(Taking),
    /// The last step of a search that finds no path.
    Emptied(Taking, Algorithm),
    ReachedGoal {
        goal: StateLabel,
        steps: usize,
        price: Option<Price>,
    },
    /// The two halves of a search from both ends touch.
    Met {
        cell: Pos,
        steps: usize,
        price: Option<Price>,
    },
    RanAway,
}

/// What the route that was found costs, on a maze with costs or by an estimate that is too high.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Price {
    pub cost: u64,
    pub least: u64,
    pub method: Method,
}

/// What became of a state that was taken from the queue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Taking {
    /// It was visited while it waited.
    Dropped(StateLabel),
    /// A cheaper entry for it was added later, and taken sooner.
    Outdated(StateLabel),
    Expanded {
        cell: StateLabel,
        is_again: bool,
        added: Vec<StateLabel>,
        /// Those of them that were waiting at a higher cost.
        cheaper: Vec<StateLabel>,
        refused: Vec<(Refusal, Vec<Dir>)>,
    },
}

/// Why a neighbour was not added.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Blocked(Blocked),
    Waiting,
    /// It is waiting, and this way to it costs no less.
    NoCheaper,
    Visited,
}

impl Log {
    pub fn explain(&self, now: Moment) -> Explanation {
        let Some(state) = self.current(now) else { return self.opening() };
        if now < self.end() {
            return Explanation::Took(self.taking(state, now));
        }
        match &self.ending {
            SearchEnd::Found(path) if self.method.algorithm == Algorithm::Bidirectional && path.steps() > 0 => {
                Explanation::Met { cell: state.pos, steps: path.steps(), price: self.price() }
            }
            SearchEnd::Found(path) => {
                Explanation::ReachedGoal { goal: self.space.label(state), steps: path.steps(), price: self.price() }
            }
            SearchEnd::Exhausted => Explanation::Emptied(self.taking(state, now), self.method.algorithm),
            SearchEnd::Runaway => Explanation::RanAway,
        }
    }

    /// Why the step to `now` took the entry that it did, in a search that goes by priority.
    pub fn precedence(&self, now: Moment) -> Option<Precedence> {
        let step = self.step_before(now)?;
        Some(Precedence { priority: self.priority(step.entry)?, is_tie: step.is_tie })
    }

    /// Whether the step to `now` took a state that was visited already.
    pub(super) fn is_repeat(&self, now: Moment) -> bool {
        self.cells_visited(now) == self.cells_visited(Moment(now.0.saturating_sub(1)))
    }

    /// For a move from the current state that added nothing.
    pub(super) fn refusal(&self, step: Result<Hop, Blocked>, now: Moment) -> Refusal {
        match step {
            Err(blocked) => Refusal::Blocked(blocked),
            Ok(hop) if self.is_visited(hop.to, now) => Refusal::Visited,
            Ok(_) if self.method.algorithm.uses_costs() => Refusal::NoCheaper,
            Ok(_) => Refusal::Waiting,
        }
    }

    pub fn price(&self) -> Option<Price> {
        Some(Price { cost: self.path()?.cost(), least: self.least_cost?, method: self.method })
    }

    fn opening(&self) -> Explanation {
        let algorithm = self.method.algorithm;
        let (starts, goals): (Vec<_>, Vec<_>) =
            self.just_added(Moment(0)).partition(|&root| self.side(root) == End::Start);
        match (&starts[..], &goals[..], self.maze().end_on_wall()) {
            ([], _, Some(end)) => Explanation::EndOnWall(end),
            (&[start], [], _) => Explanation::Begins { start: self.space.label(self.state_of(start)), algorithm },
            (_, [], _) => Explanation::BeginsAtSeveral { starts: starts.len(), algorithm },
            (&[start], &[goal], _) => {
                Explanation::BeginsAtBothEnds { start: self.state_of(start).pos, goal: self.state_of(goal).pos }
            }
            _ => Explanation::BeginsAtAllEnds { starts: starts.len(), goals: goals.len() },
        }
    }

    fn taking(&self, state: State, now: Moment) -> Taking {
        let cell = self.space.label(state);
        let is_again = self.is_repeat(now);
        let uses_costs = self.method.algorithm.uses_costs();
        if is_again && uses_costs {
            return Taking::Outdated(cell);
        } else if is_again && self.method.algorithm != Algorithm::Bfs {
            return Taking::Dropped(cell);
        }
        let label = |entry| self.space.label(self.state_of(entry));
        let added: Vec<StateLabel> = self.just_added(now).map(label).collect();
        let cheaper =
            self.just_added(now).filter(|&entry| uses_costs && self.entry(entry).is_duplicate).map(label).collect();
        let mut refused: Vec<(Refusal, Vec<Dir>)> = Vec::new();
        for &dir in self.movement.dirs() {
            let step = self.movement.step(state, Move::Go(dir));
            if step.is_ok_and(|hop| added.contains(&self.space.label(hop.to))) {
                continue;
            }
            let refusal = self.refusal(step, now);
            match refused.iter_mut().find(|(known, _)| *known == refusal) {
                Some((_, dirs)) => dirs.push(dir),
                None => refused.push((refusal, vec![dir])),
            }
        }
        Taking::Expanded { cell, is_again, added, cheaper, refused }
    }
}
