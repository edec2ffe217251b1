//! What a problem promises of its inputs. Generated ones keep to it; any other still opens, with a note.

use std::time::Duration;

use serde::Deserialize;

use super::case::Case;
use crate::maze::{End, Inventory, Item, Letter, Maze, Pos, Rules};
use crate::named::Named;
use crate::progress::Progress;
use crate::search::{SolveError, count_shortest_paths, has_loop};

/// The least and the most, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(expecting = "the minimum and the maximum, such as [1, 50]")]
pub struct Bounds(pub u64, pub u64);

impl Bounds {
    pub fn contain(self, number: u64) -> bool {
        (self.0..=self.1).contains(&number)
    }
}

/// A number that a problem may bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Rows,
    Cols,
    Cells,
    Cases,
    /// How many there are.
    End(End),
    Fire,
    BreakWalls,
    WallCost,
    MaxTurns,
    TurnCost,
    Budget,
}

impl Named for Limit {
    const ALL: &[Self] = &[
        Self::Rows,
        Self::Cols,
        Self::Cells,
        Self::Cases,
        Self::End(End::Start),
        Self::End(End::Goal),
        Self::Fire,
        Self::BreakWalls,
        Self::WallCost,
        Self::MaxTurns,
        Self::TurnCost,
        Self::Budget,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Cells => "cells",
            Self::Cases => "cases",
            Self::End(End::Start) => "start",
            Self::End(End::Goal) => "goal",
            Self::Fire => "fire",
            Self::BreakWalls => "break-walls",
            Self::WallCost => "wall-cost",
            Self::MaxTurns => "max-turns",
            Self::TurnCost => "turn-cost",
            Self::Budget => "cost",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Promise {
    Square,
    OuterWall,
    /// The same, but for the goal, which is in it.
    GoalInOuterWall,
    OnePath,
    /// The floor has no loop.
    OneRoute,
    EndsApart,
    /// Each letter is used twice or not at all.
    PairedPortals,
    /// The first letters each have one key and one door, and there is at least one.
    PairedKeys,
    SomeFloor,
    /// No more walls may be broken than the grid has cells.
    BreaksWithinCells,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Limits {
    pub(super) bounds: Vec<(Limit, Bounds)>,
    pub(super) promises: Vec<Promise>,
    pub allows_wall_on_end: bool,
    /// The judge's limits on one run of a program.
    pub time: Option<Duration>,
    pub megabytes: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    OutOfBounds {
        limit: Limit,
        number: u64,
        bounds: Bounds,
    },
    Broken(Promise),
    WallOnEnd(End),
    /// The problem has no words for that.
    NoAnswer,
}

impl Limits {
    /// There is one of each end unless the problem says otherwise.
    pub fn bounds(&self, limit: Limit) -> Option<Bounds> {
        let stated = self.bounds.iter().find(|(each, _)| *each == limit).map(|&(_, bounds)| bounds);
        stated.or(matches!(limit, Limit::End(_)).then_some(Bounds(1, 1)))
    }

    pub fn promise(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }

    pub fn add_promise(&mut self, promise: Promise) {
        self.promises.push(promise);
    }

    pub fn set_bounds(&mut self, limit: Limit, bounds: Bounds) {
        self.bounds.insert(0, (limit, bounds));
    }

    pub fn may_lack(&self, end: End) -> bool {
        self.bounds(Limit::End(end)).is_some_and(|bounds| bounds.contain(0))
    }

    pub fn breach_by(&self, limit: Limit, number: u64) -> Option<Breach> {
        let bounds = self.bounds(limit).filter(|bounds| !bounds.contain(number))?;
        Some(Breach::OutOfBounds { limit, number, bounds })
    }

    /// The first that a case breaks. `ends` are those that play a part.
    pub(super) fn first_breach(
        &self,
        case: &Case,
        ends: &[End],
        rules: Rules,
        progress: &Progress,
    ) -> Result<Option<Breach>, SolveError> {
        let maze = &case.maze;
        let applies = |limit: &&Limit| !matches!(limit, Limit::End(end) if !ends.contains(end));
        let mut limits = Limit::ALL.iter().filter(applies).filter(|&&limit| self.bounds(limit).is_some());
        let is_walled = |&&end: &&End| !self.allows_wall_on_end && !case.lacks(end) && maze.walls.get(maze.end(end));
        let breach = limits.find_map(|&limit| self.breach_by(limit, number(limit, case)?));
        if let Some(breach) = breach.or_else(|| ends.iter().find(is_walled).map(|&end| Breach::WallOnEnd(end))) {
            return Ok(Some(breach));
        }
        for &promise in &self.promises {
            if !is_kept(promise, maze, rules, progress)? {
                return Ok(Some(Breach::Broken(promise)));
            }
        }
        Ok(None)
    }
}

fn count_of(wanted: Item, maze: &Maze) -> usize {
    maze.items.set_cells().filter(|&(_, item)| item == Some(wanted)).count()
}

fn number(limit: Limit, case: &Case) -> Option<u64> {
    let (maze, special) = (&case.maze, case.maze.special);
    match limit {
        Limit::Rows => Some(maze.size().rows().into()),
        Limit::Cols => Some(maze.size().cols().into()),
        Limit::Cells => Some(maze.size().cells() as u64),
        Limit::Cases => None,
        Limit::End(end) => Some(if case.lacks(end) { 0 } else { maze.ends(end).len() as u64 }),
        Limit::Fire => Some(count_of(Item::Fire, maze) as u64),
        Limit::BreakWalls => special.break_walls.map(u64::from),
        Limit::WallCost => special.wall_cost.map(u64::from),
        Limit::MaxTurns => special.max_turns.map(u64::from),
        Limit::TurnCost => Some(special.turn_cost.into()),
        Limit::Budget => case.given.budget.map(super::case::Budget::number),
    }
}

fn is_kept(promise: Promise, maze: &Maze, rules: Rules, progress: &Progress) -> Result<bool, SolveError> {
    let (size, inventory) = (maze.size(), Inventory::of(&maze.items));
    let gaps = || size.area().border().filter(|&pos| !maze.walls.get(pos)).collect::<Vec<Pos>>();
    Ok(match promise {
        Promise::Square => size.rows() == size.cols(),
        Promise::OuterWall => gaps().is_empty(),
        Promise::GoalInOuterWall => gaps() == maze.ends(End::Goal),
        // Whether there must be a path at all is for the answer's words to say.
        Promise::OnePath => !count_shortest_paths(maze, rules, progress)?.is_several(),
        Promise::OneRoute => !has_loop(maze),
        Promise::SomeFloor => maze.walls.count() < size.cells(),
        Promise::BreaksWithinCells => maze.special.break_walls.is_none_or(|most| most as usize <= size.cells()),
        Promise::EndsApart => maze.start != maze.goal,
        Promise::PairedPortals => inventory.portals.letters().all(|letter| count_of(Item::Portal(letter), maze) == 2),
        Promise::PairedKeys => {
            let is_paired = |letter| count_of(Item::Key(letter), maze) == 1 && count_of(Item::Door(letter), maze) == 1;
            let mut first_letters = Letter::all().take(inventory.keys.count().max(1) as usize);
            inventory.keys == inventory.doors && first_letters.all(is_paired)
        }
    })
}
