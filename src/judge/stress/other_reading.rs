//! Other interpretations of a problem, under which a program that failed may be right.

use std::sync::Arc;

use super::plan::TestPlan;
use super::suite::TestSuite;
use crate::judge::InputOptions;
use crate::problem::{
    Checker, InputField, PathFormat, Placeholder, Problem, ProblemNote, ProblemSource, Provenance, built_in,
    read_input, sample_note,
};
use crate::progress::Progress;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OtherReading {
    Cells,
    Steps,
    /// This symbol is the wall.
    Wall(String),
    Diagonals,
    ColumnsFirst,
    Problem(Arc<Problem>),
}

pub struct Alternative {
    pub reading: OtherReading,
    pub suite: TestSuite,
    /// An option selects this interpretation, and it reproduces the sample if there is one.
    pub can_be_chosen: bool,
}

/// The simplest alternatives come first.
pub fn alternatives(suite: &TestSuite, progress: &Progress) -> Vec<Alternative> {
    if suite.problem.checker == Checker::Reference {
        return Vec::new();
    }
    let chosen = |(reading, plan): (OtherReading, TestPlan)| {
        Some(Alternative { reading, suite: TestSuite::new(plan, progress).ok()?, can_be_chosen: true })
    };
    let mut all: Vec<Alternative> = other_plans(suite).into_iter().filter_map(chosen).collect();
    all.extend(misreadings(suite));
    let problems = built_in().iter().filter(|&other| could_be(suite, other, progress));
    all.extend(problems.filter_map(|other| {
        let inputs = InputOptions { max_size: suite.plan.inputs.max_size, ..InputOptions::default() };
        let plan = TestPlan { source: ProblemSource::File(Arc::clone(other)), inputs, ..suite.plan.clone() };
        chosen((OtherReading::Problem(Arc::clone(other)), plan))
    }));
    all
}

fn could_be(TestSuite { plan, problem, .. }: &TestSuite, other: &Arc<Problem>, progress: &Progress) -> bool {
    match (&plan.source, &problem.provenance) {
        (ProblemSource::Page(page), _) => read_input(other, &page.text, progress)
            .is_ok_and(|input| sample_note(other, &page.text, &input, progress) == Ok(Some(ProblemNote::Agrees))),
        (_, Provenance::Layout { dialect, maze }) => {
            read_input(other, &dialect.as_judge_input().to_text(maze), progress).is_ok()
        }
        _ => problem != other && problem.input == other.input,
    }
}

/// The interpretations that an option would select.
fn other_plans(TestSuite { plan, problem, .. }: &TestSuite) -> Vec<(OtherReading, TestPlan)> {
    let with_wall = |wall: String| (OtherReading::Wall(wall.clone()), TestPlan { wall: Some(wall), ..plan.clone() });
    let with = |reading, change: fn(&mut TestPlan)| {
        let mut plan = plan.clone();
        change(&mut plan);
        (reading, plan)
    };
    let mut plans = Vec::new();
    match (&plan.source, &problem.provenance) {
        (ProblemSource::File(_), _) => return plans,
        (_, Provenance::Layout { dialect, .. }) => {
            plans.push(with(OtherReading::Cells, |plan| plan.checking.format = Some(PathFormat::Cells)));
            plans.push(with_wall(dialect.swapped().1));
        }
        (ProblemSource::Page(page), _) if problem.input.is_readable() => {
            let is_wall_open = !page.reading.gives_meanings() && plan.wall.is_none();
            plans.extend(problem.legend.swapped().filter(|_| is_wall_open).map(|(_, wall)| with_wall(wall)));
            if problem.has_only_square_samples() && problem.input.has(InputField::Cols) && !plan.inputs.columns_first {
                plans.push(with(OtherReading::ColumnsFirst, |plan| plan.inputs.columns_first = true));
            }
        }
        _ => {}
    }
    if plan.rules.diagonals != Some(true) {
        plans.push(with(OtherReading::Diagonals, |plan| {
            (plan.rules.diagonals, plan.has_chosen_neighbours) = (Some(true), true);
        }));
    }
    plans
}

/// The mistakes that a reader could make about a problem whose true meaning is known.
fn misreadings(TestSuite { plan, problem, .. }: &TestSuite) -> Vec<Alternative> {
    if !problem.input.is_readable() {
        return Vec::new();
    }
    let counting = |reading, from, to| Some((reading, problem.with_placeholder_replaced(from, to)?));
    let with_legend = |(legend, wall)| (OtherReading::Wall(wall), Problem { legend, ..Problem::clone(problem) });
    let all = [
        counting(OtherReading::Cells, Placeholder::Steps, Placeholder::Cells),
        counting(OtherReading::Steps, Placeholder::Cells, Placeholder::Steps),
        problem.legend.swapped().map(with_legend),
    ];
    let alternative = |(reading, other): (OtherReading, Problem)| {
        let suite = TestSuite::of_problem(plan.clone(), other.into()).ok()?;
        Some(Alternative { reading, suite, can_be_chosen: false })
    };
    all.into_iter().flatten().filter_map(alternative).collect()
}
