//! How much time and memory one run of a program has, and where those figures come from.

use std::time::Duration;

use super::program::{Language, Limits, Megabytes};
use crate::maze::{Inventory, Maze};
use crate::problem::Problem;
use crate::problem::Test;

/// A program may print this much, and this much more for each cell, before its output counts as endless.
const OUTPUT_BYTES: usize = 1 << 18;
const OUTPUT_BYTES_PER_CELL: usize = 32;
/// This machine may be so many times as slow as a judge's.
const SLOWER_MACHINE_FACTOR: u32 = 2;
/// Judges give other languages than C and C++ twice their memory, and this much for the runtime.
const RUNTIME_MEGABYTES: u32 = 256;

/// What a language is allowed.
#[derive(Clone, Copy)]
struct Pace {
    /// Of a judge's limit, and then so much more. These are what Baekjoon gives.
    judge_factor: u32,
    judge_extra: Duration,
    /// With no judge's limit: time to start, and time for each state of the search. Both are several times what a plain
    /// solution takes, so that only one that is wrong runs out.
    to_start: Duration,
    for_each_state: Duration,
}

impl Pace {
    /// A command in no known language gets as much as the slowest.
    fn of(language: Option<Language>) -> Self {
        let (judge_factor, extra_seconds, seconds_to_start, micros_for_each) = match language {
            Some(Language::C | Language::Cpp) => (1, 0, 1, 1),
            Some(Language::Java) => (2, 1, 2, 15),
            Some(Language::Python) | None => (3, 2, 2, 15),
        };
        Self {
            judge_factor,
            judge_extra: Duration::from_secs(extra_seconds),
            to_start: Duration::from_secs(seconds_to_start),
            for_each_state: Duration::from_micros(micros_for_each),
        }
    }
}

/// Where a limit comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LimitSource<T> {
    User(T),
    /// The judge's own figure, and what that comes to here.
    Judge {
        own: T,
        here: T,
    },
    Default,
}

impl<T: Copy> LimitSource<T> {
    fn new(users: Option<T>, judges: Option<T>, allowance: impl FnOnce(T) -> T) -> Self {
        let by_judge = || judges.map_or(Self::Default, |own| Self::Judge { own, here: allowance(own) });
        users.map_or_else(by_judge, Self::User)
    }

    fn limit(self) -> Option<T> {
        match self {
            Self::User(here) | Self::Judge { here, .. } => Some(here),
            Self::Default => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub time: LimitSource<Duration>,
    pub memory: LimitSource<Megabytes>,
    pub language: Option<Language>,
}

impl Allowance {
    pub const USUAL_MEMORY: Megabytes = Megabytes(1024);

    /// `time` and `memory` are the user's own.
    pub fn new(
        language: Option<Language>,
        problem: Option<&Problem>,
        time: Option<Duration>,
        memory: Option<Megabytes>,
    ) -> Self {
        let (pace, limits) = (Pace::of(language), problem.map(|problem| &problem.limits));
        let time_here = |own: Duration| (own * pace.judge_factor + pace.judge_extra) * SLOWER_MACHINE_FACTOR;
        let memory_here = |own: Megabytes| match language {
            Some(Language::C | Language::Cpp) => own,
            _ => Megabytes(own.0.saturating_mul(2).saturating_add(RUNTIME_MEGABYTES)),
        };
        Self {
            time: LimitSource::new(time, limits.and_then(|limits| limits.time), time_here),
            memory: LimitSource::new(memory, limits.and_then(|limits| limits.megabytes).map(Megabytes), memory_here),
            language,
        }
    }

    pub fn limits(self, test: &Test) -> Limits {
        Limits {
            time: self.time.limit().unwrap_or_else(|| self.usual_time(test)),
            memory: Some(self.memory.limit().unwrap_or(Self::USUAL_MEMORY)),
            output_bytes: OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * test.cells(),
        }
    }

    /// Enough for a plain search, in whole seconds.
    pub fn usual_time(self, test: &Test) -> Duration {
        let pace = Pace::of(self.language);
        let states = test.cases.iter().map(|case| states(&case.maze)).fold(0, u32::saturating_add);
        Duration::from_secs((pace.to_start + pace.for_each_state * states).as_secs())
    }
}

/// About how many a textbook search has.
fn states(maze: &Maze) -> u32 {
    let (special, size) = (maze.special, maze.size());
    let broken = special.break_walls.map_or(1, |most| most.min(size.rows() + size.cols()) + 1);
    let factors = [
        1 << Inventory::of(&maze.items).keys.count(),
        broken,
        if special.counts_turns() || special.slide { 4 } else { 1 },
    ];
    factors.into_iter().fold(size.cells() as u32, u32::saturating_mul)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::built_in_by_id;

    #[test]
    fn a_judges_limits_grow_for_the_language_and_the_machine() {
        let problem = built_in_by_id("boj-2206").unwrap();
        for (language, seconds, megabytes) in [
            (Some(Language::Cpp), 4, 192),
            (Some(Language::Java), 10, 640),
            (Some(Language::Python), 16, 640),
            (None, 16, 640),
        ] {
            let Allowance { time, memory, .. } = Allowance::new(language, Some(problem), None, None);
            assert_eq!(time, LimitSource::Judge { own: Duration::from_secs(2), here: Duration::from_secs(seconds) });
            assert_eq!(memory, LimitSource::Judge { own: Megabytes(192), here: Megabytes(megabytes) });
        }
    }
}
