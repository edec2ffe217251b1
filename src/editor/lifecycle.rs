//! How a document comes and goes: from a request, through its questions and its job, to the event that ends it.

use std::path::PathBuf;

use super::checking::Test;
use super::document::{Document, FileState};
use super::event::{Event, SaveStop};
use super::files::{exporting, opening, picking};
use super::jobs::{Finished, JobKind};
use super::prompt::Notice;
use super::request::SaveRequest;
use super::source::{Origin, file_name};
use super::status::Status;
use super::{Choice, Editor, Effect, FilePurpose, FileRequest, MazeSource, Prompt, Replacement, Sample, Tab};
use crate::format::{Dialect, Layout, Loss};
use crate::maze::Maze;
use crate::named::Named;

impl Editor {
    pub(super) fn replace_or_ask(&mut self, replacement: Replacement) {
        if self.would_lose_maze() {
            let (name, has_edits) = (self.document.origin.name.clone(), self.document.has_edits());
            self.feedback.ask(Prompt::SaveChanges { name, has_edits, then: replacement });
        } else {
            self.replace(replacement);
        }
    }

    /// This looks at the file itself, as a watch can be late or miss a change.
    fn would_lose_maze(&mut self) -> bool {
        self.watching.nudge();
        self.watching.poll(&self.document, self.jobs.workers());
        if self.watching.file_state() == FileState::Gone {
            self.watching.report(&mut self.document, &mut self.feedback);
        }
        self.document.is_unsaved()
    }

    pub(super) fn replace(&mut self, replacement: Replacement) {
        let replaced = self.document.id();
        match replacement {
            Replacement::New(size) => self.show_untitled(Maze::open(size), "untitled.txt", Dialect::default()),
            Replacement::Browse => self.ask_for_file(FilePurpose::Open {
                given_up: self.document.is_unsaved().then(|| self.document.revision()),
            }),
            Replacement::Open { source, options, index } => {
                self.stop_editing();
                opening::open(source, options, index, &self.settings, replaced, &mut self.jobs);
            }
            Replacement::Reload => {
                self.stop_editing();
                opening::reload(&self.document.origin, &self.settings, replaced, &mut self.jobs);
            }
            Replacement::Generate(recipe) => {
                self.stop_editing();
                opening::generate(recipe, replaced, &mut self.jobs);
            }
            Replacement::Finding => {
                let Some(trial) = self.checking.finding().map(|finding| finding.trial.clone()) else { return };
                self.show_untitled(trial.maze, "failing.txt", trial.dialect);
                self.checking.opened_finding(self.document.revision());
                self.open_tab(Tab::Check);
            }
            Replacement::Quit => self.quitting.begin(&mut self.jobs),
        }
    }

    fn stop_editing(&mut self) {
        self.jobs.cancel(JobKind::changes_maze);
        self.drawing.reset();
    }

    /// Ends the open document, and puts this one in its place.
    fn install(&mut self, document: Document) {
        self.jobs.cancel(|kind| !kind.is_output());
        self.drawing.reset();
        self.feedback.end_document();
        self.stepper.set_speed_for(document.maze().size());
        self.document = document;
    }

    fn show(&mut self, document: Document) {
        self.install(document);
        self.feedback.request(Effect::Fit);
    }

    fn show_untitled(&mut self, maze: Maze, name: &str, dialect: Dialect) {
        self.show(Document::new(maze, Origin::untitled(name, dialect)));
    }

    pub(super) fn save_in_place(&mut self, then: Option<Replacement>) {
        match self.document.origin.file() {
            Some(file) => {
                let request = SaveRequest::new(self.document.id(), file.into(), None, then);
                self.saving.request(SaveRequest { is_in_place: true, ..request });
            }
            None => self.ask_for_file(FilePurpose::Save { layout: None, then }),
        }
    }

    pub(super) fn ask_for_file(&mut self, purpose: FilePurpose) {
        let request = picking::request(purpose, &self.document, &self.settings.recent);
        self.feedback.request(Effect::PickFile(request));
    }

    pub(super) fn use_file(&mut self, request: FileRequest, path: PathBuf, confirmed: bool) {
        let picking::Picked { path, needs_consent } = picking::complete(&request.purpose, path, confirmed);
        if request.purpose.writes_the_maze() && request.document != self.document.id() {
            return self.feedback.notify(Notice::ClosedBeforeWriting { name: file_name(&path) });
        } else if needs_consent {
            return self.feedback.ask(Prompt::ReplaceFile { request, path });
        }
        let (document, jobs) = (&self.document, &mut self.jobs);
        match request.purpose {
            FilePurpose::Open { given_up } if given_up == Some(document.revision()) => {
                self.replace(Replacement::open(MazeSource::File(path)));
            }
            FilePurpose::Open { .. } => self.replace_or_ask(Replacement::open(MazeSource::File(path))),
            FilePurpose::Save { layout, then } => {
                self.saving.request(SaveRequest::new(request.document, path, layout, then));
            }
            FilePurpose::Path | FilePurpose::Picture(_) if document.origin.is_file(&path) => {
                self.feedback.notify(Notice::ExportOverOwnFile);
            }
            FilePurpose::Path => {
                self.analysis.solve();
                exporting::export_path(path, document, &self.settings, jobs);
            }
            FilePurpose::Picture(options) => exporting::export_picture(path, options, document, &self.settings, jobs),
            FilePurpose::Program => self.checking.use_program(&path, &mut self.settings),
            FilePurpose::Sample => self.settings.stress.sample = Sample::File(path),
            FilePurpose::TestFolder if picking::has_tests(&path) => {
                self.feedback.ask(Prompt::ReplaceTests { folder: path });
            }
            FilePurpose::TestFolder => self.test(Test::WriteTo(path)),
        }
    }

    pub(super) fn test(&mut self, test: Test) {
        self.open_tab(Tab::Check);
        self.checking.start(test, &self.document, &self.settings, &mut self.jobs);
    }

    pub(super) fn answer(&mut self, choice: Choice) {
        if !self.prompt().is_some_and(|prompt| prompt.choices().contains(&choice)) {
            return;
        }
        let Some(prompt) = self.feedback.take_prompt() else { return };
        match (prompt, choice) {
            (Prompt::SaveChanges { then, .. }, Choice::Save) => self.save_in_place(Some(then)),
            (Prompt::SaveChanges { then, .. }, Choice::DontSave) => self.replace(then),
            (Prompt::ReplaceFile { request, path }, Choice::Replace) => self.use_file(request, path, true),
            (Prompt::ReplaceTests { folder }, Choice::Replace) => self.test(Test::WriteTo(folder)),
            (Prompt::SaveWouldLose { request, .. }, Choice::SaveAnyway | Choice::SaveWithMarks) => {
                self.saving.request(SaveRequest { accepts_losses: true, ..request });
            }
            (Prompt::SaveWouldLose { request, losses }, Choice::SaveAs) => {
                let needs_other_layout = losses.iter().any(|loss| matches!(loss, Loss::Grid(_) | Loss::End(..)));
                let layout = needs_other_layout.then_some(Layout::Spaced);
                self.ask_for_file(FilePurpose::Save { layout, then: request.then });
            }
            (Prompt::Overwrite(request), Choice::Overwrite) => self.saving.request(request),
            (Prompt::Overwrite(request) | Prompt::SaveFailed { request, .. }, Choice::SaveAs) => {
                self.ask_for_file(FilePurpose::Save { layout: request.layout, then: request.then });
            }
            (Prompt::Reload { .. }, Choice::Reload) => self.replace(Replacement::Reload),
            (Prompt::Restore { .. }, Choice::Restore) => {
                if let Some(document) = self.recovery.restore() {
                    self.show(document);
                    self.feedback.request(Effect::CloseForm);
                }
            }
            (Prompt::Restore { .. }, Choice::Discard) => self.recovery.discard(&mut self.feedback),
            (Prompt::Restore { .. }, Choice::NotNow) => self.recovery.leave_for_later(&mut self.feedback),
            // The other choices back out.
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, Finished { document, event }: Finished) {
        let event = match event {
            Ok(event) => event,
            Err(failure) => return self.feedback.notify(Notice::JobFailed(failure)),
        };
        // Only a job that writes out can end after its document.
        let is_open = document == self.document.id();
        match event {
            Event::Opened(opened) => {
                if let Some(file) = opened.origin.file() {
                    self.settings.remember(file);
                }
                self.show(Document::new(opened.maze, opened.origin));
            }
            Event::Refused { source, options, error } => {
                opening::explain_refusal(source, options, error, &mut self.feedback);
            }
            Event::Reloaded(Ok(opened)) => {
                if opened.maze.size() != self.document.maze().size() {
                    self.feedback.request(Effect::Fit);
                }
                self.install(Document::new(opened.maze, opened.origin));
                self.feedback.say(Status::Reloaded { name: self.document.origin.name.clone() });
            }
            Event::Reloaded(Err(error)) => {
                self.feedback.say(Status::NotReloaded { name: self.document.origin.name.clone(), error });
            }
            Event::Generated(maze, recipe) => {
                let name = format!("{}-seed-{}.txt", recipe.kind.name(), recipe.seed);
                self.show_untitled(maze, &name, Dialect::default());
                self.feedback.say(Status::Generated { seed: recipe.seed });
            }
            Event::Edited(edited) => self.draw(|drawing, target| drawing.finish_edit(edited, target)),
            Event::Pasted(Ok(opened)) => self.draw(|drawing, target| drawing.float_maze(opened, target)),
            Event::Pasted(Err(error)) => self.feedback.notify(Notice::PastedNoMaze(error)),
            Event::Saved(mut written) => {
                self.settings.remember(&written.request.path);
                self.feedback.say(Status::Saved { name: written.request.name() });
                if is_open {
                    let then = written.request.then.take();
                    self.document.note_saved(written);
                    if let Some(replacement) = then {
                        self.replace_or_ask(replacement);
                    }
                }
            }
            Event::SaveStopped(request, stop) => {
                self.quitting.call_off();
                self.feedback.ask(if is_open { question_about(request, stop) } else { notice_about(&request, stop) });
            }
            Event::Exported(Ok(status)) => self.feedback.say(status),
            Event::Copied(Ok((text, status))) => {
                self.feedback.request(Effect::CopyText(text));
                self.feedback.say(status);
            }
            Event::Exported(Err(notice)) | Event::Copied(Err(notice)) => self.feedback.notify(notice),
            Event::Tested(report) => {
                self.checking.finish(report);
                let is_at_rest = !self.would_lose_maze() && self.is_editable() && self.drawing.is_at_rest();
                if self.checking.finding().is_some() && is_at_rest {
                    self.replace(Replacement::Finding);
                }
            }
        }
    }

    pub(super) fn watch_file(&mut self) {
        self.watching.poll(&self.document, self.jobs.workers());
        // A save changes the file itself, and the rest must not be interrupted.
        if self.jobs.is_doing(JobKind::Saving) || !self.is_editable() || !self.drawing.is_at_rest() {
            return;
        }
        let is_changed = self.watching.file_state() == FileState::Changed;
        if is_changed && self.prompt().is_some() {
            return;
        }
        if self.watching.take_change() {
            if !self.document.has_edits() {
                return self.replace(Replacement::Reload);
            }
            self.feedback.ask(Prompt::Reload { name: self.document.origin.name.clone() });
        }
        self.watching.report(&mut self.document, &mut self.feedback);
    }
}

fn question_about(request: SaveRequest, stop: SaveStop) -> Prompt {
    match stop {
        SaveStop::WouldLose(losses) => Prompt::SaveWouldLose { request, losses },
        SaveStop::FileChanged => Prompt::Overwrite(request),
        SaveStop::Failed(error) => Prompt::SaveFailed { request, error },
    }
}

/// With the document gone there is nothing left to decide.
fn notice_about(request: &SaveRequest, stop: SaveStop) -> Prompt {
    let name = request.name();
    Prompt::Notice(match stop {
        SaveStop::Failed(error) => Notice::NotWritten { name, error },
        SaveStop::WouldLose(_) | SaveStop::FileChanged => Notice::ClosedBeforeWriting { name },
    })
}
