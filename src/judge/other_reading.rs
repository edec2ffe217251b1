//! Other ways to take a problem, under which a program that failed may be right.

use std::sync::Arc;

use super::exam::{Exam, Source};
use super::inputs::{InputOptions, OfProblem};
use super::plan::{Plan, Task};
use crate::format::{PathFormat, Role};
use crate::problem::{Asked, Field, Given, Problem, ProblemNote, Question, built_in};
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
    pub exam: Exam,
    /// An option takes it, and it reproduces the sample if there is one.
    pub can_be_chosen: bool,
}

impl Exam {
    /// The plainest come first.
    pub fn alternatives(&self, progress: &Progress) -> Vec<Alternative> {
        if self.plan.has_reference {
            return Vec::new();
        }
        let chosen = |(reading, plan): (OtherReading, Plan)| {
            Some(Alternative { reading, exam: Self::new(plan, progress).ok()?, can_be_chosen: true })
        };
        let mut all: Vec<Alternative> = self.other_plans().into_iter().filter_map(chosen).collect();
        all.extend(self.twisted());
        let problems = built_in().iter().filter(|&problem| self.could_be(problem, progress));
        all.extend(problems.filter_map(|problem| {
            let inputs = InputOptions { max_size: self.plan.inputs.max_size, ..InputOptions::default() };
            chosen((
                OtherReading::Problem(Arc::clone(problem)),
                Plan { task: Task::Problem(Arc::clone(problem)), inputs, ..self.plan.clone() },
            ))
        }));
        all
    }

    fn could_be(&self, problem: &Arc<Problem>, progress: &Progress) -> bool {
        match &self.plan.task {
            Task::Problem(own) => own != problem && own.input == problem.input,
            Task::Page(text) => problem
                .read(text, progress)
                .is_ok_and(|input| problem.sample_note(text, &input, progress) == Ok(Some(ProblemNote::Agrees))),
            Task::Like(sample) => problem.read(&sample.1.as_judge_input().to_text(&sample.0), progress).is_ok(),
        }
    }

    fn other_plans(&self) -> Vec<(OtherReading, Plan)> {
        let with = |change: &dyn Fn(&mut Plan)| {
            let mut plan = self.plan.clone();
            change(&mut plan);
            plan
        };
        let mut plans = Vec::new();
        match (&self.plan.task, &self.source) {
            (Task::Problem(_), _) => return plans,
            (Task::Like(sample), _) => {
                plans.push((OtherReading::Cells, with(&|plan| plan.checking.format = Some(PathFormat::Cells))));
                let (dialect, wall) = sample.1.swapped();
                plans.push((
                    OtherReading::Wall(wall),
                    with(&|plan| plan.task = Task::Like((sample.0.clone(), dialect.clone()).into())),
                ));
            }
            (Task::Page(_), Source::Problem(inputs)) => {
                if let Some((_, wall)) = inputs.problem.legend.swapped().filter(|_| !self.plan.reading.gives_meanings())
                {
                    plans.push((
                        OtherReading::Wall(wall.clone()),
                        with(&|plan| plan.reading.roles.push((wall.clone(), Role::Wall))),
                    ));
                }
                let are_square = self
                    .samples
                    .iter()
                    .flat_map(|sample| &sample.test.cases)
                    .all(|case| case.maze.size() == case.maze.size().transposed());
                if are_square && inputs.problem.input.has(Field::Cols) && !self.plan.inputs.columns_first {
                    plans.push((OtherReading::ColumnsFirst, with(&|plan| plan.inputs.columns_first = true)));
                }
            }
            (Task::Page(_), _) => {}
        }
        if !self.plan.checking.rules.diagonals {
            plans.push((
                OtherReading::Diagonals,
                with(&|plan| (plan.checking.rules.diagonals, plan.has_chosen_neighbours) = (true, true)),
            ));
        }
        plans
    }

    /// Misreadings of a problem whose own reading is known.
    fn twisted(&self) -> Vec<Alternative> {
        let Source::Problem(inputs) = &self.source else { return Vec::new() };
        let problem = &inputs.problem;
        let swapped = problem
            .legend
            .swapped()
            .map(|(legend, wall)| (OtherReading::Wall(wall), Problem { legend, ..problem.clone() }));
        let all = [
            problem.asking(Asked::Steps, Asked::Cells).map(|other| (OtherReading::Cells, other)),
            problem.asking(Asked::Cells, Asked::Steps).map(|other| (OtherReading::Steps, other)),
            swapped,
        ];
        let alternative = |(reading, other): (OtherReading, Problem)| {
            let source = Source::Problem(OfProblem::new(&other, self.plan.inputs, Given::default()).ok()?.into());
            let question = Some(Question::Problem(other.into()));
            let exam =
                Self { plan: self.plan.clone(), source, question, samples: Vec::new(), basis: self.basis.clone() };
            Some(Alternative { reading, exam, can_be_chosen: false })
        };
        all.into_iter().flatten().filter_map(alternative).collect()
    }
}
