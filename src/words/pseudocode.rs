//! The pseudocode of each search, and what a line or a whole step of it did.

use super::searching::{container_key, direction, refusing};
use super::{Audience, Describe, sentence, tr};
use crate::named::Named;
use crate::search::StateLabel;
use crate::search::step::{Algorithm, Deed, Line, Log, Method, Moment, Precedence, Priority, explain};

/// The key by which a line chooses its wording.
fn variant(method: Method) -> &'static str {
    match method.algorithm {
        _ if method.marks_late() => "late",
        Algorithm::ZeroOne => "deque",
        other => other.name(),
    }
}

pub fn line_of_code(line: Line, method: Method) -> String {
    let search = variant(method);
    match line {
        Line::Begin => tr!("code-begin", search = search),
        Line::Loop => tr!("code-loop", search = search),
        Line::Take => tr!("code-take", search = search),
        Line::SkipVisited => tr!("code-skip-visited"),
        Line::TestGoal => tr!("code-test-goal"),
        Line::EachNeighbour => tr!("code-each-neighbour", search = search),
        Line::TestMeeting => tr!("code-test-meeting"),
        Line::TestNeighbour => tr!("code-test-neighbour", search = search),
        Line::Add => tr!("code-add", search = search),
        Line::NoPath => tr!("code-no-path"),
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
    let (least, tie) = match priority {
        Priority::Cost(_) => (tr!("next-by-cost", cell = cell, formula = formula), tr!("tie-by-steps")),
        Priority::Estimate(_) => (tr!("next-by-estimate", cell = cell, formula = formula), tr!("tie-by-age")),
        Priority::Sum { .. } => (tr!("next-by-sum", cell = cell, formula = formula), tr!("tie-by-estimate")),
    };
    if is_tie { tr!("two-sentences", first = least, second = tie) } else { least }
}

/// What the step to `now` did, or only one line of it.
pub fn step_sentence(log: &Log, now: Moment, deed: Option<&Deed>, to: Audience) -> String {
    if let Some(deed) = deed {
        return deed_sentence(deed, log.method.algorithm, to);
    }
    let what = explain(log, now).describe(to);
    match log.current_label(now).zip(log.precedence(now)) {
        Some((cell, precedence)) => tr!("two-sentences", first = why_next(cell, precedence, to), second = what),
        None => what,
    }
}

fn deed_sentence(deed: &Deed, algorithm: Algorithm, to: Audience) -> String {
    let container = container_key(algorithm);
    match *deed {
        Deed::Whole(ref explanation) => explanation.describe(to),
        Deed::GoesOn => tr!("line-goes-on", container = container),
        Deed::Takes(cell, None) => tr!("line-takes", cell = cell.describe(to), container = container),
        Deed::Takes(cell, Some(precedence)) => why_next(cell, precedence, to),
        Deed::Skips(cell) => tr!("line-skips", cell = cell.describe(to)),
        Deed::IsUnvisited(cell) => tr!("line-is-unvisited", cell = cell.describe(to)),
        Deed::IsNotGoal(cell) => tr!("line-is-not-goal", cell = cell.describe(to)),
        Deed::Tries(Some(dir)) => tr!("line-tries", direction = direction(dir)),
        Deed::Tries(None) => tr!("line-tries-jump"),
        Deed::Refuses(refusal, dir) => sentence(&tr!("line-refuses", reason = refusing(refusal, &[dir]))),
        Deed::Accepts(cell) => tr!("line-accepts", cell = cell.describe(to)),
        Deed::Adds(cell, None) => tr!("line-adds", cell = cell.describe(to)),
        Deed::Adds(cell, Some(priority)) => {
            tr!("line-adds-with", cell = cell.describe(to), formula = formula(priority))
        }
        Deed::FindsNoPath => tr!("line-no-path", container = container),
    }
}
