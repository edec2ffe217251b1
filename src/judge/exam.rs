//! A plan worked out: where the inputs come from, what judges an output, and what that rests on.

use std::sync::Arc;

use super::error::StressError;
use super::inputs::{Blind, InputOptions, Inputs, OfProblem, Promises, Test, has_outer_wall};
use super::plan::{Plan, Task};
use crate::format::{self, Dialect, Note, Reading, page};
use crate::maze::{Maze, Rules, Size};
use crate::problem::{
    AnswerForm, Bounds, Case, Draft, Given, Limit, Problem, ProblemNote, Promise, Question, Sample, Scope, Variation,
    recognise, samples_as_read,
};
use crate::progress::Progress;
use crate::search::has_loop;

/// A smaller input with no output shows a layout, and nothing of what its mazes are like.
const LEAST_TELLING_SIDE: u32 = 3;

/// What a verdict rests on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Basis {
    Problem(Arc<Problem>),
    /// The reading that reproduces it, which `is_weak` if it may do so by luck.
    Sample {
        wall: String,
        variations: Vec<Variation>,
        answer: Arc<AnswerForm>,
        is_weak: bool,
    },
    Like {
        wall: String,
        rules: Rules,
    },
    Reference {
        /// No problem says what an input may be.
        are_inputs_guessed: bool,
    },
}

pub enum Source {
    Like(Box<Promises>),
    Problem(Box<OfProblem>),
    Blind(Box<Blind>),
}

/// An input that comes with the problem, and its output if that does too.
pub struct SampleTest {
    pub test: Test,
    pub output: Option<String>,
}

pub struct Exam {
    pub plan: Plan,
    pub source: Source,
    /// With none, any spelling of a shortest path is right.
    pub question: Option<Question>,
    pub samples: Vec<SampleTest>,
    pub basis: Basis,
}

/// As a judge gives it.
pub fn as_input(text: &str) -> String {
    text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n") + "\n"
}

impl Exam {
    pub fn new(plan: Plan, progress: &Progress) -> Result<Self, StressError> {
        let mut exam = match plan.task.clone() {
            Task::Problem(problem) => Self::of_problem(plan, &problem, progress)?,
            // A sample that is understood shows more of what an input may be, such as that it has a path.
            Task::Page(text) if plan.has_reference => {
                Self::of_page(plan.clone(), &text, progress).or_else(|_| Self::blind(plan, &text))?
            }
            Task::Page(text) => Self::of_page(plan, &text, progress)?,
            Task::Like(sample) => {
                let ((maze, dialect), rules) = (&*sample, plan.checking.rules);
                let source = Source::Like(Promises::new(maze, dialect, plan.inputs, rules)?.into());
                let basis = Basis::Like { wall: dialect.wall_symbol().into(), rules };
                Self { plan, source, question: None, samples: Vec::new(), basis }
            }
        };
        let InputOptions { min_size, max_size, .. } = exam.plan.inputs;
        if min_size.zip(max_size).is_some_and(|(least, most)| least.rows() > most.rows() || least.cols() > most.cols())
        {
            return Err(StressError::NoSizeFits);
        } else if exam.plan.has_reference {
            exam.basis = Basis::Reference { are_inputs_guessed: !matches!(exam.plan.task, Task::Problem(_)) };
        }
        Ok(exam)
    }

    /// The same with only such inputs as the samples show, if the inputs are a guess and go beyond those.
    pub fn kept_to_samples(&self, progress: &Progress) -> Option<Self> {
        let goes_beyond = match (&self.plan.task, &self.source) {
            (Task::Page(_), Source::Blind(_)) => true,
            (Task::Page(_), _) => show_one_route(&self.samples, self.rules()),
            // The user who asks for one shortest path, or for the exact one, has said what the problem is.
            (Task::Like(sample), _) => {
                let (maze, size) = (&sample.0, sample.0.size());
                let is_told = self.plan.checking.exact || self.plan.inputs.unique || self.rules().diagonals;
                !is_told && size.rows().min(size.cols()) >= LEAST_TELLING_SIDE && !has_loop(maze)
            }
            (Task::Problem(_), _) => false,
        };
        let inputs = InputOptions { keeps_to_samples: true, ..self.plan.inputs };
        goes_beyond.then(|| Self::new(Plan { inputs, ..self.plan.clone() }, progress).ok())?
    }

    pub fn inputs(&self) -> &dyn Inputs {
        match &self.source {
            Source::Like(inputs) => &**inputs,
            Source::Problem(inputs) => &**inputs,
            Source::Blind(inputs) => &**inputs,
        }
    }

    pub fn rules(&self) -> Rules {
        self.question.as_ref().map_or(self.plan.checking.rules, |question| question.rules(self.plan.checking.rules))
    }

    fn of_problem(plan: Plan, problem: &Arc<Problem>, progress: &Progress) -> Result<Self, StressError> {
        if plan.inputs.unsolvable && problem.answer.table.none.is_none() {
            return Err(StressError::PathIsPromised);
        }
        let sample = problem.sample.as_ref().and_then(|[input, output]| {
            let test = Test { cases: problem.read(input, progress).ok()?.cases, text: as_input(input) };
            Some(SampleTest { test, output: Some(output.clone()) })
        });
        Ok(Self {
            source: Source::Problem(OfProblem::new(problem, plan.inputs, Given::default())?.into()),
            question: Some(Question::Problem(Arc::clone(problem))),
            samples: sample.into_iter().collect(),
            basis: Basis::Problem(Arc::clone(problem)),
            plan,
        })
    }

    fn blind(plan: Plan, text: &str) -> Result<Self, StressError> {
        let sections = page::samples(text);
        let mut shown: Vec<(&str, Option<&str>)> = sections
            .iter()
            .map(|each| (&text[each.input.clone()], each.output.clone().map(|output| &text[output])))
            .collect();
        shown.extend(sections.is_empty().then_some((text, None)));
        let inputs = Blind::new(&shown.iter().map(|&(input, _)| input).collect::<Vec<_>>(), plan.inputs)?;
        let sample = |(input, output): (&str, Option<&str>)| {
            let test = Test { cases: vec![Case::new(inputs.maze_in(input), 0)], text: as_input(input) };
            SampleTest { test, output: output.map(String::from) }
        };
        let samples = shown.into_iter().map(sample).collect();
        Ok(Self {
            plan,
            source: Source::Blind(inputs.into()),
            question: None,
            samples,
            basis: Basis::Reference { are_inputs_guessed: true },
        })
    }

    fn of_page(plan: Plan, text: &str, progress: &Progress) -> Result<Self, StressError> {
        let Plan { checking, has_chosen_neighbours, .. } = plan;
        let scope = Scope { options: &plan.reading, rules: checking.rules, has_chosen_neighbours };
        let page = recognise(text.as_bytes(), scope, progress)?;
        let readings = format::read(text.as_bytes(), &page.options, progress).map(|read| read.mazes);
        let (Some(ProblemNote::Reproduced { mut variations, answer, is_weak }), Ok(readings)) =
            (page.notes.first().cloned(), readings)
        else {
            return Err(StressError::SampleNotReproduced(page.notes));
        };
        let merges_symbols =
            |reading: &Reading| reading.notes.iter().any(|note| matches!(note, Note::SeveralFloors { .. }));
        if plan.has_reference && readings.iter().any(merges_symbols) {
            return Err(StressError::SampleLayoutUnknown);
        }
        variations.extend(checking.rules.diagonals.then_some(Variation::Neighbours { has_diagonals: true }));
        let (answer, dialect): (Arc<AnswerForm>, _) = (answer.into(), &readings[0].dialect);
        let (cases, shown) = samples_as_read(text, &readings);
        let answers =
            cases.iter().map(|case| answer.work_out(case, checking.rules, progress)).collect::<Result<Vec<_>, _>>()?;
        if answers.iter().all(|answer| answer.outcome.is_err()) {
            return Err(StressError::SampleHasNoPath);
        }
        let sample = |each: &Sample| SampleTest {
            test: Test { cases: cases[each.cases.clone()].to_vec(), text: as_input(&text[each.input.clone()]) },
            output: Some(text[each.output.clone()].into()),
        };
        let samples: Vec<SampleTest> = shown.iter().map(sample).collect();
        let source = source_like(&samples, dialect, &answer, &plan, progress)?;
        let basis =
            Basis::Sample { wall: dialect.wall_symbol().into(), variations, answer: Arc::clone(&answer), is_weak };
        Ok(Self { plan, source, question: Some(Question::Sample(answer)), samples, basis })
    }
}

fn show_one_route(samples: &[SampleTest], rules: Rules) -> bool {
    let mut mazes = samples.iter().flat_map(|sample| &sample.test.cases).map(|case| &case.maze);
    !rules.diagonals && mazes.all(|maze| maze.is_plain() && !has_loop(maze))
}

/// Inputs that keep to what the samples show.
fn source_like(
    samples: &[SampleTest],
    dialect: &Dialect,
    answer: &AnswerForm,
    plan: &Plan,
    progress: &Progress,
) -> Result<Source, StressError> {
    let mazes_of = |sample: &SampleTest| sample.test.cases.iter().map(|case| case.maze.clone()).collect::<Vec<_>>();
    let shown: Vec<(&str, Vec<Maze>)> =
        samples.iter().map(|sample| (sample.test.text.as_str(), mazes_of(sample))).collect();
    let mazes = || shown.iter().flat_map(|(_, mazes)| mazes);
    let (first, rules) = (&shown[0].1[0], plan.checking.rules);
    let least = |side_of: fn(Size) -> u32| mazes().map(|maze| side_of(maze.size())).fold(2, u32::min);
    let options = InputOptions {
        min_size: plan.inputs.min_size.or(Some(Size::clamped(least(Size::rows), least(Size::cols)))),
        outer_wall: plan.inputs.outer_wall || mazes().all(has_outer_wall),
        keeps_to_samples: plan.inputs.keeps_to_samples && show_one_route(samples, rules),
        ..plan.inputs
    };
    let has_gaps = |maze: &Maze| maze.size().area().border().any(|pos| !maze.walls.get(pos));
    let has_start_in_wall =
        options.outer_wall && mazes().any(|maze| maze.size().area().border().any(|pos| pos == maze.start));
    let problem = Draft::of_samples(&shown, dialect, (&answer.table, rules), options.columns_first);
    let Some(mut problem) = problem.filter(|_| !has_start_in_wall) else {
        // Its ends are in the outer wall, or wherever that puts them, which a problem cannot say.
        let options = InputOptions { unsolvable: options.unsolvable || answer.table.none.is_some(), ..options };
        let promises = Promises::new(first, dialect, options, first.special.over(rules))?;
        let is_written_back = promises.test_of(first.clone()).text.split_whitespace().eq(shown[0].0.split_whitespace());
        return if is_written_back { Ok(Source::Like(promises.into())) } else { Err(StressError::SampleLayoutUnknown) };
    };
    let is_square = |maze: &Maze| maze.size().rows() == maze.size().cols();
    problem.limits.add_promise(Promise::EndsApart);
    if problem.answer.is_json() && mazes().all(is_square) && !options.oblong {
        problem.limits.add_promise(Promise::Square);
    }
    if options.outer_wall && mazes().all(has_gaps) && mazes().all(has_outer_wall) {
        problem.limits.add_promise(Promise::GoalInOuterWall);
    }
    let options =
        if problem.shows_size() { options } else { InputOptions { min_size: None, max_size: None, ..options } };
    if !problem.shows_size() {
        for (limit, side) in [(Limit::Rows, first.size().rows()), (Limit::Cols, first.size().cols())] {
            problem.limits.set_bounds(limit, Bounds(side.into(), side.into()));
        }
    }
    let spelling =
        problem.read(shown[0].0, progress).map(|mut input| input.cases.swap_remove(0).given).unwrap_or_default();
    Ok(Source::Problem(OfProblem::new(&problem, options, spelling)?.into()))
}
