//! The problem that a sample shows: its input form, and the promises that all of its mazes keep.

use crate::format::Dialect;
use crate::maze::{End, Maze, Pos, Size};
use crate::problem::input::from_dialect::{
    FormFit, form_fit, legend_entries, legend_from, literal_form, readable_forms,
};
use crate::problem::{
    AnswerForm, Bounds, Checker, Limit, Problem, Promise, Provenance, SampleTest, Variation, read_input,
};
use crate::progress::Progress;

/// Whether the border is all wall, but for the ends.
pub fn has_outer_wall(maze: &Maze) -> bool {
    let size = maze.size();
    let is_closed = |pos| maze.walls.get(pos) || maze.end_at(pos).is_some();
    size.rows() > 2 && size.cols() > 2 && size.area().border().all(is_closed)
}

fn is_on_border(pos: Pos, size: Size) -> bool {
    size.area().sides().iter().any(|side| side.contains(pos))
}

/// The problem of a maze that comes with no output. Its inputs have one case, in the maze's own layout.
pub fn of_layout(maze: &Maze, dialect: &Dialect) -> Problem {
    let (input, legend) = literal_form(maze, dialect);
    let provenance = Provenance::Layout { dialect: dialect.clone().into(), maze: maze.clone().into() };
    let mut problem = Problem { rules: maze.rules, ..Problem::new(provenance, input, legend) };
    let is_off_corner = |end: End| !problem.gives_position_of(end) && maze.end(end) != end.corner(maze.size());
    let has_end_off_corner = End::BOTH.into_iter().any(is_off_corner);
    let is_gap = |end| is_off_corner(end) && has_outer_wall(maze) && is_on_border(maze.end(end), maze.size());
    // A mark or a gap needs a cell of its own. Other ends may coincide, which is worth trying.
    if End::BOTH.into_iter().any(|end| dialect.is_marked(end) || is_gap(end)) {
        problem.constraints.add_promise(Promise::EndsApart);
    }
    // An outer wall is the reason that such an end is off its corner.
    if has_end_off_corner && has_outer_wall(maze) {
        problem.constraints.add_promise(Promise::OuterWall);
    }
    fix_size_if_needed(&mut problem, maze);
    problem
}

/// How a page's samples were read so that their outputs are reproduced.
pub struct Reproduction {
    pub variations: Vec<Variation>,
    pub is_weak: bool,
    pub answer: AnswerForm,
    pub samples: Vec<SampleTest>,
}

/// The problem of samples that have outputs. `first` is the first of their mazes.
pub fn of_samples(first: &Maze, dialect: &Dialect, reproduction: Reproduction) -> Problem {
    let Reproduction { variations, is_weak, answer, samples } = reproduction;
    let provenance = Provenance::Sample { dialect: dialect.clone().into(), variations, is_weak };
    let (input, legend) = literal_form(first, dialect);
    let base = Problem::new(provenance, input, legend);
    let literal = Problem { rules: first.rules, answer, checker: Checker::Template, samples, ..base };
    let mut problem = with_readable_form(&literal, first, dialect).unwrap_or(literal);
    problem.constraints.add_promise(Promise::EndsApart);
    if !problem.samples.is_empty() && problem.sample_mazes().all(has_outer_wall) {
        let has_only_goal_as_gap =
            |maze: &Maze| maze.size().area().border().filter(|&pos| !maze.walls.get(pos)).eq(maze.ends(End::Goal));
        let is_goal_in_wall = problem.gives_position_of(End::Goal) && problem.sample_mazes().all(has_only_goal_as_gap);
        problem.constraints.add_promise(if is_goal_in_wall { Promise::GoalInOuterWall } else { Promise::OuterWall });
    }
    fix_size_if_needed(&mut problem, first);
    problem
}

/// The same problem in a form that reads every sample and writes it back word for word, and so may have several cases.
fn with_readable_form(literal: &Problem, first: &Maze, dialect: &Dialect) -> Option<Problem> {
    let texts: Vec<&str> = literal.samples.iter().map(|sample| sample.test.text.as_str()).collect();
    let (first_text, entries) = (texts.first()?, legend_entries(&texts, first, dialect)?);
    let has_several_cases = literal.samples.iter().any(|sample| sample.test.cases.len() > 1);
    let mut problems = readable_forms(first_text, dialect, has_several_cases).into_iter().filter_map(|form| {
        Some(Problem { legend: legend_from(&entries, form.grid)?, input: form.anchored_like(first), ..literal.clone() })
    });
    let is_exact = |problem: &Problem, SampleTest { test, .. }: &SampleTest| {
        form_fit(problem, &test.text, test.cases.iter().map(|case| &case.maze)) == FormFit::ReadsAndWrites
    };
    let mut problem = problems.find(|problem| problem.samples.iter().all(|sample| is_exact(problem, sample)))?;
    problem.input.gaps = read_input(&problem, first_text, &Progress::default()).ok()?.cases.swap_remove(0).details.gaps;
    Some(problem)
}

/// Whether a program can tell where this end is in a maze of another size: the input gives it, or it is in a corner, in
/// a gap of the outer wall, or in a corner inside that wall.
fn is_known_at_any_size(end: End, problem: &Problem, sample: &Maze) -> bool {
    let (pos, last) = (sample.end(end), sample.size().last());
    let is_in_corner =
        |margin| [margin, last.row - margin].contains(&pos.row) && [margin, last.col - margin].contains(&pos.col);
    let is_placed_by_wall = problem.promises_outer_wall() && (is_on_border(pos, sample.size()) || is_in_corner(1));
    problem.gives_position_of(end) || is_in_corner(0) || is_placed_by_wall
}

/// A program that is not told the size, or where an end is, can only solve mazes of the sample's size.
fn fix_size_if_needed(problem: &mut Problem, sample: &Maze) {
    let are_ends_known = problem.ends().iter().all(|&end| is_known_at_any_size(end, problem, sample));
    if !problem.input.shows_size() || !are_ends_known {
        for (limit, side) in [(Limit::Rows, sample.size().rows()), (Limit::Cols, sample.size().cols())] {
            problem.constraints.set_bounds(limit, Bounds(side.into(), side.into()));
        }
    }
}
