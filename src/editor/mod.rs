//! The application without its window.
//!
//! Panels read an [`Editor`] and send it [`Action`]s; [`Editor::apply`] is the one place where anything changes. Slow
//! work runs in jobs, whose results come back through [`Editor::poll`]. What only a window can do, such as showing a
//! file dialog, is asked for as an [`Effect`].

mod action;
mod analysis;
mod checking;
mod command;
mod dispatch;
mod document;
mod drawing;
mod examples;
mod files;
mod history;
mod jobs;
mod prompt;
mod settings;
mod stepper;
mod tasks;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use action::{Action, Effect, Form, Tab};
pub use analysis::{Analysis, Fact, Solution};
pub use checking::{CheckMode, Checking, Report, Sample, StressSettings};
pub use command::Command;
pub use document::{Document, Revision};
pub use drawing::{Drawing, Pointer, Tool, Transform};
pub use examples::EXAMPLES;
pub use files::{FileRequest, MazeSource, OpenError, Opened, Origin, Purpose, Replacement};
pub use jobs::{Derived, Workers};
pub use prompt::Prompt;
pub use settings::{Folders, Settings, Theme};
pub use stepper::{Stepper, Stepping};

use crate::maze::Maze;

pub struct Editor {
    document: Document,
    settings: Settings,
    tab: Tab,
    drawing: Drawing,
    analysis: Analysis,
    stepper: Stepper,
    checking: Checking,
    /// One line on what just happened.
    status: String,
    prompts: VecDeque<Prompt>,
    effects: Vec<Effect>,
    tasks: Vec<tasks::Task>,
    keeper: files::Keeper,
    workers: Workers,
}

impl Editor {
    /// Starts on the POJ 3984 sample. With no folders, nothing is remembered or recovered.
    pub fn new(folders: Option<Folders>, workers: Workers) -> Self {
        let (settings, problem) = folders.as_ref().map(Settings::load).unwrap_or_default();
        let mut editor = Self {
            document: examples::first(),
            keeper: files::Keeper::new(folders, &settings),
            settings,
            tab: Tab::Path,
            drawing: Drawing::default(),
            analysis: Analysis::default(),
            stepper: Stepper::default(),
            checking: Checking::default(),
            status: String::new(),
            prompts: VecDeque::new(),
            effects: Vec::new(),
            tasks: Vec::new(),
            workers,
        };
        editor.offer_recovery();
        editor.prompts.extend(problem.map(|problem| Prompt::notice("Settings were reset", problem)));
        editor
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        self.apply_all([action.into()]);
    }

    /// No job is started for the states in between, such as each sample of a stroke.
    pub fn apply_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let is_pointer = matches!(action, Action::Pointer(_));
            self.dispatch(action);
            if !is_pointer {
                self.poll();
            }
        }
        self.poll();
    }

    /// Takes in finished jobs, and starts those that the state now calls for.
    pub fn poll(&mut self) {
        self.poll_tasks();
        self.poll_analysis();
        self.poll_stepper();
        self.poll_checking();
        self.poll_fill_preview();
        self.poll_keeper();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The document's maze, or what a drag or a floating block would make of it.
    pub fn shown(&self) -> &Maze {
        self.drawing.draft().map_or(self.document.maze(), |(maze, _)| maze)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub fn checking(&self) -> &Checking {
        &self.checking
    }

    pub fn status(&self) -> &str {
        &self.status
    }

    /// The question that waits for [`Action::Answer`].
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn title(&self) -> String {
        format!("{}{} - Mazelens", if self.document.is_unsaved() { "*" } else { "" }, self.document.origin.name)
    }

    fn say(&mut self, text: impl AsRef<str>) {
        self.status = crate::words::sentence(text.as_ref());
    }

    fn complain(&mut self, title: impl Into<String>, cause: impl AsRef<str>) {
        self.prompts.push_back(Prompt::notice(title, crate::words::sentence(cause.as_ref())));
    }
}
