//! What the editor has to tell or ask the user, and what it wants of the window.

use std::collections::VecDeque;

use super::effect::Effect;
use super::prompt::{Notice, Prompt};
use super::status::Status;
use crate::editor::workers::JobFailure;

#[derive(Default)]
pub struct Feedback {
    pub status: Option<Status>,
    prompts: VecDeque<Prompt>,
    effects: Vec<Effect>,
}

impl Feedback {
    pub fn set_status(&mut self, status: Status) {
        self.status = Some(status);
    }

    pub fn clear_status(&mut self) {
        self.status = None;
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    pub fn take_prompt(&mut self) -> Option<Prompt> {
        self.prompts.pop_front()
    }

    pub fn ask(&mut self, prompt: Prompt) {
        match prompt {
            // Only the latest request to leave the maze is kept.
            Prompt::SaveChanges { .. } => self.prompts.retain(|other| !matches!(other, Prompt::SaveChanges { .. })),
            Prompt::Restore { .. } => return self.prompts.push_front(prompt),
            _ => {}
        }
        self.prompts.push_back(prompt);
    }

    pub fn end_document(&mut self) {
        self.status = None;
        self.prompts.retain(Prompt::outlasts_document);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.ask(Prompt::Notice(notice));
    }

    pub fn report_failure(&mut self, result: Result<(), JobFailure>) {
        if let Err(failure) = result {
            self.notify(Notice::JobFailed(failure));
        }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
