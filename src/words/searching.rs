//! Why there is no path, and the steps of a search.

use super::maze::square_of;
use super::{Audience, Describe, in_series, listed, tr};
use crate::maze::Dir;
use crate::search::NoPath;
use crate::search::step::{Algorithm, Explanation, MAX_DUPLICATES, Refusal, Steppable, Taking, TooLargeToStep};

pub fn direction(dir: Dir) -> String {
    match dir {
        Dir::Down => tr!("direction-down"),
        Dir::Left => tr!("direction-left"),
        Dir::Right => tr!("direction-right"),
        Dir::Up => tr!("direction-up"),
        Dir::DownLeft => tr!("direction-down-left"),
        Dir::DownRight => tr!("direction-down-right"),
        Dir::UpLeft => tr!("direction-up-left"),
        Dir::UpRight => tr!("direction-up-right"),
    }
}

impl Describe for NoPath {
    fn describe(&self, to: Audience) -> String {
        match *self {
            Self::EndOnWall(end, at) => tr!("no-path-end-on-wall", end = end, cell = to.cell(at)),
            Self::CutOff => tr!("no-path-cut-off"),
        }
    }
}

impl Describe for TooLargeToStep {
    fn describe(&self, _: Audience) -> String {
        let most = Steppable::MOST_CELLS;
        tr!("too-large-to-step", size = self.0, most = most, square = square_of(most))
    }
}

fn container_key(algorithm: Algorithm) -> &'static str {
    if algorithm == Algorithm::Dfs { "stack" } else { "queue" }
}

impl Describe for Explanation {
    fn describe(&self, to: Audience) -> String {
        match *self {
            Self::EndOnWall(end) => tr!("step-end-on-wall", end = end),
            Self::Begins { start, algorithm } => {
                tr!("step-begins", start = to.cell(start), container = container_key(algorithm))
            }
            Self::BeginsAtBothEnds { start, goal } => {
                tr!("step-begins-at-both-ends", start = to.cell(start), goal = to.cell(goal))
            }
            Self::Took(ref taking) => taking.describe(to),
            Self::Emptied(ref taking, algorithm) => {
                tr!("step-emptied", step = taking.describe(to), container = container_key(algorithm))
            }
            Self::ReachedGoal { goal, steps } => tr!("step-reached-goal", cell = to.cell(goal), steps = steps),
            Self::Met { cell, steps } => tr!("step-met", cell = to.cell(cell), steps = steps),
            Self::RanAway => tr!("step-ran-away", most = MAX_DUPLICATES),
        }
    }
}

impl Describe for Taking {
    fn describe(&self, to: Audience) -> String {
        let (cell, is_again, added, refused) = match self {
            Self::Dropped(cell) => return tr!("step-dropped", cell = to.cell(*cell)),
            Self::Expanded { cell, is_again, added, refused } => (to.cell(*cell), *is_again, added, refused),
        };
        let count = added.len();
        let added = listed(&added.iter().map(|&pos| to.cell(pos)).collect::<Vec<_>>());
        let took = if is_again {
            tr!("step-took-again", cell = cell, count = count, added = added)
        } else {
            tr!("step-took", cell = cell, count = count, added = added)
        };
        let refusals: Vec<String> = refused.iter().map(|(refusal, dirs)| refusing(*refusal, dirs)).collect();
        if refusals.is_empty() {
            tr!("as-sentence", clause = took)
        } else {
            tr!("step-with-refusals", took = took, refusals = in_series(&refusals))
        }
    }
}

fn refusing(refusal: Refusal, dirs: &[Dir]) -> String {
    let count = dirs.len();
    let directions = listed(&dirs.iter().copied().map(direction).collect::<Vec<_>>());
    match refusal {
        Refusal::OffGrid => tr!("step-off-grid", directions = directions, count = count),
        Refusal::Wall => tr!("step-wall", directions = directions, count = count),
        Refusal::Corner => tr!("step-corner", directions = directions, count = count),
        Refusal::Waiting => tr!("step-waiting", directions = directions, count = count),
        Refusal::Visited => tr!("step-visited", directions = directions, count = count),
    }
}
