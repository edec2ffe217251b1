//! Choosing a problem for the open maze, and leaving it.

use std::sync::Arc;

use crate::editor::document::{OpenCase, Origin};
use crate::editor::files::opening;
use crate::editor::{Editor, MazeSource, OpenError, Replacement, Status};
use crate::format::{Dialect, Layout};
use crate::maze::Maze;
use crate::problem::{Problem, case_from_maze};

impl Replacement {
    pub fn sample_of(problem: &Arc<Problem>) -> Option<Self> {
        let input = &problem.samples.first()?.test.text;
        let source = MazeSource::text(&format!("{}-sample.txt", problem.metadata.id), input.as_bytes());
        Some(Self::OpenAs { source, problem: Arc::clone(problem), index: 0 })
    }
}

impl Editor {
    /// A text that has not been edited is read again, by the problem or with none.
    pub(super) fn set_problem(&mut self, problem: Option<Arc<Problem>>) {
        if self.document.is_unsaved() || self.document.origin.source.is_none() {
            self.adopt(problem, None);
        } else {
            self.stop_editing();
            opening::read_again_as(problem, &self.document, &self.settings, &mut self.jobs);
        }
    }

    /// The maze stays as it is drawn. It is written in another layout from now on, and so leaves its file.
    pub(super) fn adopt(&mut self, problem: Option<Arc<Problem>>, refusal: Option<OpenError>) {
        if !self.is_editable() || problem.is_none() && self.problem().is_none() {
            return;
        }
        self.checking.forget_report();
        let (maze, stem) = (self.document.maze().clone(), self.document.origin.stem().to_owned());
        let origin = if let Some(problem) = problem {
            let case = case_from_maze(&problem, &maze);
            self.with_drawing(|drawing, target| {
                drawing.replace_maze(Maze { rules: case.maze.rules.saved(), ..case.maze }, target);
            });
            let origin = Origin::untitled(format!("{stem}-{}.txt", problem.metadata.id), Dialect::for_new(&maze));
            Origin { case: Some(OpenCase::new(problem, case.details)), ..origin }
        } else {
            Origin::untitled(format!("{stem}.{}", Layout::plainest_for(&maze).extension()), Dialect::for_new(&maze))
        };
        self.document.detach_from_file(origin);
        self.feedback.end_document();
        self.analysis.prefers_own_format = false;
        if let Some(error) = refusal.filter(|_| self.problem().is_some()) {
            self.feedback.set_status(Status::KeptAsRead(error));
        }
    }
}
