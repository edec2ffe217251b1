//! The pseudocode of each search, and what a line or a whole step of it did.

use super::searching::{container_key, describe_refusal, direction};
use super::{Audience, Describe, sentence, tr};
use crate::named::Named;
use crate::search::StateLabel;
use crate::search::step::{Algorithm, LineEffect, Log, Method, Moment, Precedence, Priority, PseudocodeLine, explain};

/// The key by which a line chooses its wording.
fn variant(method: Method) -> &'static str {
    match method.algorithm {
        _ if method.marks_late() => "late",
        Algorithm::ZeroOne => "deque",
        other => other.name(),
    }
}

pub fn line_of_code(line: PseudocodeLine, method: Method) -> String {
    let search = variant(method);
    match line {
        PseudocodeLine::Begin => tr!("code-begin", search = search),
        PseudocodeLine::Loop => tr!("code-loop", search = search),
        PseudocodeLine::Take => tr!("code-take", search = search),
        PseudocodeLine::SkipVisited => tr!("code-skip-visited"),
        PseudocodeLine::TestGoal => tr!("code-test-goal"),
        PseudocodeLine::EachNeighbour => tr!("code-each-neighbour", search = search),
        PseudocodeLine::TestMeeting => tr!("code-test-meeting"),
        PseudocodeLine::TestNeighbour => tr!("code-test-neighbour", search = search),
        PseudocodeLine::Add => tr!("code-add", search = search),
        PseudocodeLine::NoPath => tr!("code-no-path"),
    }
}

fn formula(priority: Priority) -> String {
    match priority {
        Priority::Cost(_) => format!("g = {priority}"),
        Priority::Estimate(_) => format!("h = {priority}"),
        Priority::Sum { .. } => format!("g + h = {priority}"),
    }
}

fn why_next(cell: StateLabel, Precedence { priority, is_tie }: Precedence, to: Audience) -> String {
    let (cell, formula) = (cell.describe(to), formula(priority));
    let (min, tie) = match priority {
        Priority::Cost(_) => (tr!("next-by-cost", cell = cell, formula = formula), tr!("tie-by-steps")),
        Priority::Estimate(_) => (tr!("next-by-estimate", cell = cell, formula = formula), tr!("tie-by-age")),
        Priority::Sum { .. } => (tr!("next-by-sum", cell = cell, formula = formula), tr!("tie-by-estimate")),
    };
    if is_tie { tr!("two-sentences", first = min, second = tie) } else { min }
}

/// What the step to `now` did, or only one line of it.
pub fn step_sentence(log: &Log, now: Moment, effect: Option<&LineEffect>, to: Audience) -> String {
    if let Some(effect) = effect {
        return line_sentence(effect, log.method.algorithm, to);
    }
    let what = explain(log, now).describe(to);
    match log.current_label(now).zip(log.precedence(now)) {
        Some((cell, precedence)) => tr!("two-sentences", first = why_next(cell, precedence, to), second = what),
        None => what,
    }
}

fn line_sentence(effect: &LineEffect, algorithm: Algorithm, to: Audience) -> String {
    let container = container_key(algorithm);
    match *effect {
        LineEffect::Whole(ref explanation) => explanation.describe(to),
        LineEffect::GoesOn => tr!("line-goes-on", container = container),
        LineEffect::Takes(cell, None) => tr!("line-takes", cell = cell.describe(to), container = container),
        LineEffect::Takes(cell, Some(precedence)) => why_next(cell, precedence, to),
        LineEffect::Skips(cell) => tr!("line-skips", cell = cell.describe(to)),
        LineEffect::IsUnvisited(cell) => tr!("line-is-unvisited", cell = cell.describe(to)),
        LineEffect::IsNotGoal(cell) => tr!("line-is-not-goal", cell = cell.describe(to)),
        LineEffect::Tries(Some(dir)) => tr!("line-tries", direction = direction(dir)),
        LineEffect::Tries(None) => tr!("line-tries-jump"),
        LineEffect::Refuses(refusal, dir) => sentence(&tr!("line-refuses", reason = describe_refusal(refusal, &[dir]))),
        LineEffect::Accepts(cell) => tr!("line-accepts", cell = cell.describe(to)),
        LineEffect::Adds(cell, None) => tr!("line-adds", cell = cell.describe(to)),
        LineEffect::Adds(cell, Some(priority)) => {
            tr!("line-adds-with", cell = cell.describe(to), formula = formula(priority))
        }
        LineEffect::FindsNoPath => tr!("line-no-path", container = container),
    }
}
