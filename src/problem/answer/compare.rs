//! Comparing an output with the judge's, case by case. As judges do, this compares words and not the white space.

use std::ops::Range;

use super::best_path::PathSolution;
use super::read::read_answer;
use super::right_answer::{Answer, right_answer};
use super::solution::answer_text;
use super::walk::{ClaimedRoute, path_of};
use crate::format::page::may_be_text;
use crate::maze::Movement;
use crate::problem::input::cursor::Cursor;
use crate::problem::{AcceptedPaths, AnswerForm, Case};
use crate::progress::Progress;
use crate::search::SolveError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OutputMatch {
    Same,
    OtherSpacing,
    /// The output is wrong, and is in the judge's words for no path, in those for a path, or in neither.
    SaysNone,
    SaysFound,

    OtherWords,
}

#[derive(Debug, Clone)]
pub struct Comparison {
    pub right: Answer,
    /// The bytes of the output that are about this case.
    pub span: Range<usize>,
    pub route: Option<ClaimedRoute>,
    /// The right output for the case. It has the output's own route if the judge accepts that route.
    pub expected: Option<String>,
    pub output_match: OutputMatch,
}

impl Comparison {
    pub fn is_right(&self) -> bool {
        matches!(self.output_match, OutputMatch::Same | OutputMatch::OtherSpacing)
    }
}

/// What may come after the last case's answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrailingText {
    Nothing,
    /// Nothing marks where a sample's output ends, and the page goes on.
    PageText,
}

impl TrailingText {
    fn allows(self, end: Cursor) -> bool {
        let is_page_text = || end.peek_line().trim().is_empty() && may_be_text(end.trimmed().peek_line());
        end.is_at_end() || self == Self::PageText && is_page_text()
    }
}

pub fn compare_output(
    form: &AnswerForm,
    cases: &[Case],
    (output, trailing): (&str, TrailingText),
    progress: &Progress,
) -> Result<Vec<Comparison>, SolveError> {
    let mut cursor = Cursor::new(output, 0);
    let compare_next = |(index, case): (usize, &Case)| {
        let right = right_answer(form, case, progress)?;
        let comparison =
            compare_one(form, case, right, cursor.trimmed(), (index + 1 == cases.len()).then_some(trailing));
        cursor.at = comparison.span.end;
        Ok(comparison)
    };
    cases.iter().enumerate().map(compare_next).collect()
}

/// `trailing` is `None` where more answers follow.
fn compare_one(
    form: &AnswerForm,
    case: &Case,
    right: Answer,
    start: Cursor,
    trailing: Option<TrailingText>,
) -> Comparison {
    let claim = read_answer(form, start, case, trailing.is_some());
    let route = claim.as_ref().and_then(|claim| claim.route.clone());
    let own_text = route.as_ref().and_then(|route| text_if_accepted(form, route, case, &right));
    let expected = own_text.or_else(|| right.text.clone());
    let may_end_at = |end: &Cursor| trailing.is_none_or(|trailing| trailing.allows(*end));
    let after = |text: &Option<String>| after_words(form, start, text.as_ref()?).filter(may_end_at);
    let (mut end, output_match) = if let Some(end) = after(&expected) {
        let is_same = form.is_json || lines(end.since(start.at)).eq(lines(expected.as_deref().unwrap_or("")));
        (end, if is_same { OutputMatch::Same } else { OutputMatch::OtherSpacing })
    } else if let Some(end) = after(&answer_text(form, case.details.index, None)) {
        (end, OutputMatch::SaysNone)
    } else if let Some(claim) = claim.filter(|claim| may_end_at(&claim.end)) {
        (claim.end, OutputMatch::SaysFound)
    } else {
        (after_lines(start, expected.as_deref().map_or(1, |text| lines(text).count())), OutputMatch::OtherWords)
    };
    if !may_end_at(&end) {
        end.at += end.rest().trim_end().len();
    }
    Comparison { right, span: start.at..end.at, route, expected, output_match }
}

/// The whole answer that has this route, if the judge accepts the route.
fn text_if_accepted(form: &AnswerForm, route: &ClaimedRoute, case: &Case, right: &Answer) -> Option<String> {
    let best = right.outcome.as_ref().ok()?.as_ref()?;
    let path = path_of(route, &Movement::new(&case.maze), form.notation())?;
    let is_taken = match form.accept() {
        AcceptedPaths::First => false,
        AcceptedPaths::AnyBest if form.asks_cost() => path.cost() == best.cost(),
        AcceptedPaths::AnyBest => (path.cost(), path.steps()) == (best.cost(), best.steps()),
        AcceptedPaths::Any => {
            path.steps() <= case.maze.size().cells() && case.details.budget.is_none_or(|max| max.allows(path.cost()))
        }
    };
    is_taken.then(|| answer_text(form, case.details.index, Some(&PathSolution::new(path, &case.maze))))?
}

/// Moves the cursor past the words of `text`, if they come next.
fn after_words<'a>(form: &AnswerForm, mut cursor: Cursor<'a>, text: &str) -> Option<Cursor<'a>> {
    if form.is_json {
        return (cursor.take(text) && !cursor.rest().starts_with(char::is_alphanumeric)).then_some(cursor);
    }
    text.split_whitespace().all(|word| cursor.take_while(|c| !c.is_whitespace()) == word).then_some(cursor)
}

/// The lines that are not blank, without the white space at their ends.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty())
}

fn after_lines(mut cursor: Cursor, count: usize) -> Cursor {
    for _ in 0..count {
        cursor.take_while(|c| c != '\n' && c != '\r');
    }
    cursor
}
