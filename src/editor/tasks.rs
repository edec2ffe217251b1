//! Jobs that the user started, and the progress that is shown for all jobs.

use std::time::{Duration, Instant};

use super::Editor;
use super::jobs::{Job, Panicked};
use crate::progress::Progress;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Opening,
    Generating,
    Editing,
    Saving,
    Exporting,
    Testing,
}

/// What a task does to the editor once it has ended.
pub type Ending = Box<dyn FnOnce(&mut Editor) + Send>;

pub fn then(ending: impl FnOnce(&mut Editor) + Send + 'static) -> Ending {
    Box::new(ending)
}

pub struct Task {
    doing: Doing,
    job: Job<Ending>,
}

pub struct Activity {
    pub label: String,
    pub fraction: f32,
    pub began: Instant,
    pub can_cancel: bool,
}

impl Editor {
    pub(super) fn start(&mut self, doing: Doing, work: impl FnOnce(&Progress) -> Ending + Send + 'static) {
        self.tasks.push(Task { doing, job: self.workers.spawn(work) });
    }

    pub(super) fn poll_tasks(&mut self) {
        let finished = |tasks: &[Task]| {
            tasks.iter().enumerate().find_map(|(at, task)| Some((at, task.job.result(Duration::ZERO)?)))
        };
        while let Some((index, result)) = finished(&self.tasks) {
            let task = self.tasks.remove(index);
            match result {
                Ok(ending) if task.job.progress.check().is_ok() => ending(self),
                Ok(_) => {}
                Err(panicked) => self.report(Err(panicked)),
            }
        }
    }

    pub(super) fn report(&mut self, result: Result<(), Panicked>) {
        if let Err(panicked) = result {
            self.complain("Something went wrong", panicked.to_string());
        }
    }

    fn live_tasks(&self) -> impl Iterator<Item = &Task> {
        self.tasks.iter().filter(|task| task.job.progress.check().is_ok())
    }

    pub(super) fn is_doing(&self, doing: Doing) -> bool {
        self.live_tasks().any(|task| task.doing == doing)
    }

    pub fn is_testing(&self) -> bool {
        self.is_doing(Doing::Testing)
    }

    /// Edits wait while a job is about to replace the maze, so that none is lost.
    pub fn is_editable(&self) -> bool {
        !self.keeper.is_quitting
            && ![Doing::Opening, Doing::Generating, Doing::Editing].into_iter().any(|doing| self.is_doing(doing))
    }

    /// A cancelled task stays listed until its thread has tidied up, so that quitting can wait for it.
    pub(super) fn cancel(&mut self, kinds: &[Doing]) {
        self.tasks.iter().filter(|task| kinds.contains(&task.doing)).for_each(|task| task.job.progress.cancel());
    }

    /// Whether a file is being written or a user's program is running.
    pub(super) fn has_work_outside(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task.doing, Doing::Saving | Doing::Exporting | Doing::Testing))
    }

    pub(super) fn cancel_work(&mut self) {
        self.cancel(&[Doing::Opening, Doing::Generating, Doing::Editing, Doing::Exporting, Doing::Testing]);
        self.analysis.stop();
        self.say("cancelled");
    }

    /// The job that the status bar shows.
    pub fn activity(&self) -> Option<Activity> {
        let task = self.live_tasks().next().map(|Task { doing, job }| Activity {
            label: format!("{doing:?}"),
            fraction: job.progress.fraction(),
            began: job.began,
            can_cancel: *doing != Doing::Saving,
        });
        let derived =
            |(label, (fraction, began)): (&str, _)| Activity { label: label.into(), fraction, began, can_cancel: true };
        task.or_else(|| self.analysis.running().map(derived))
    }
}
