//! What the user has said about the problem that a program solves.

use std::sync::Arc;

use super::check::CheckOptions;
use super::inputs::InputOptions;
use crate::format::{Dialect, ReadOptions, page};
use crate::maze::Maze;
use crate::problem::Problem;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    Problem(Arc<Problem>),
    /// A page with samples. For a reference, an input alone will do.
    Page(Arc<str>),
    /// Only the layout of an input is known, so any spelling of a shortest path is right.
    Like(Arc<(Maze, Dialect)>),
}

impl Task {
    pub fn problem(&self) -> Option<&Problem> {
        if let Self::Problem(problem) = self { Some(problem) } else { None }
    }

    /// `input` may be a page already, whose first sample is then meant.
    pub fn of_sample(input: &str, output: &str) -> Self {
        let input = page::samples(input).first().map_or(input, |sample| &input[sample.input.clone()]);
        Self::Page(format!("Sample Input\n{input}\nSample Output\n{output}").into())
    }
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub task: Task,
    /// How a page is read.
    pub reading: ReadOptions,
    pub has_chosen_neighbours: bool,
    pub inputs: InputOptions,
    pub checking: CheckOptions,
    /// Another program gives the right answers.
    pub has_reference: bool,
}
