//! What comes back to the editor: the user's answer to a prompt, and the event that ends a job.

use crate::editor::check::TestAction;
use crate::editor::document::{Document, SaveRequest};
use crate::editor::events::{Event, FinishedJob, Notice, SaveStop};
use crate::editor::files::{opening, worksheets};
use crate::editor::{Choice, Editor, Effect, MazeSource, Prompt, Replacement, Status};
use crate::format::{Dialect, Layout, Loss, Tolerance};
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::named::Named;
use crate::progress::Progress;

impl Editor {
    pub fn answer_prompt(&mut self, choice: Choice) {
        if !self.prompt().is_some_and(|prompt| prompt.choices().contains(&choice)) {
            return;
        }
        let Some(prompt) = self.feedback.take_prompt() else { return };
        match (prompt, choice) {
            (Prompt::SaveChanges { then, .. }, Choice::Save) => self.save_in_place(Some(then)),
            (Prompt::SaveChanges { then, .. }, Choice::DontSave) => self.replace(then),
            (Prompt::ReplaceFile { request, path }, Choice::Replace) => self.use_file(request, path, true),
            (Prompt::ReplaceCompanion { order, path, .. }, Choice::Replace) => {
                worksheets::export(*order, path, self.document.id(), &mut self.jobs);
            }
            (Prompt::ReplaceTests { folder }, Choice::Replace) => self.test(TestAction::WriteTo(folder)),
            (Prompt::SaveWouldLose { request, .. }, Choice::SaveAnyway | Choice::SaveAsItIs) => {
                self.saving.request(SaveRequest { accepts_losses: true, ..request });
            }
            (Prompt::SaveWouldLose { request, .. } | Prompt::NotAnInput { request, .. }, Choice::SaveAsFormatTwo) => {
                self.save_elsewhere(request, Some(Layout::Maze));
            }
            (Prompt::SaveWouldLose { request, losses, .. }, Choice::SaveAs) => {
                let layout = losses.iter().any(Loss::needs_other_layout).then_some(Layout::Spaced);
                self.save_elsewhere(request, layout);
            }
            (Prompt::Overwrite(request), Choice::Overwrite) => self.saving.request(request),
            (Prompt::Overwrite(request) | Prompt::SaveFailed { request, .. }, Choice::SaveAs) => {
                let layout = request.layout;
                self.save_elsewhere(request, layout);
            }
            (Prompt::Reload { .. }, Choice::Reload) => self.replace(Replacement::Reload),
            (Prompt::Restore { .. }, Choice::Restore) => {
                if let Some(document) = self.recovery.restore() {
                    self.show_document(document);
                    self.feedback.request(Effect::CloseForm);
                }
            }
            (Prompt::Restore { .. }, Choice::Discard) => self.recovery.discard(&mut self.feedback),
            (Prompt::Restore { .. }, Choice::NotNow) => self.recovery.leave_for_later(&mut self.feedback),
            // The other choices back out.
            _ => {}
        }
    }

    pub fn finish_job(&mut self, FinishedJob { document, event }: FinishedJob) {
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
                let is_pasted =
                    opened.origin.index == 0 && opened.origin.source.as_ref().is_some_and(MazeSource::is_pasted);
                let is_question = opened.origin.has_doubt() && opened.origin.options.tolerance != Tolerance::All;
                self.show_document(Document::new(opened.maze, opened.origin));
                if is_question {
                    self.read_again(None);
                }
                if is_pasted {
                    self.update_rooms();
                    self.feedback.set_status(Status::PastedMaze { size: self.viewed_maze().size() });
                }
            }
            // A program can be tested by a page that is no maze, against a reference or a problem that it names.
            Event::OpenFailed { source, options, .. } if self.shows_program_steps() && source.is_pasted_page() => {
                self.document.origin.page =
                    source.read_text(&Progress::default()).ok().map(|text| source.page(&text, &options));
                self.feedback.set_status(Status::PageWithoutMaze);
            }
            Event::OpenFailed { source, options, error } => {
                opening::report_open_error(source, options, error, &mut self.feedback);
            }
            Event::NotReadAs(problem, error) => self.adopt(problem, Some(error)),
            Event::ProblemLoaded(Ok(problem)) => {
                match Replacement::sample_of(&problem).filter(|_| self.is_on_initial_maze()) {
                    Some(sample) => self.replace(sample),
                    None => self.set_problem(Some(problem)),
                }
            }
            Event::GeneratedInput(Ok(case), problem, Recipe { seed, .. }) => {
                let name = format!("{}-seed-{seed}.txt", problem.metadata.id);
                self.show_case(case, problem, &name);
                self.feedback.set_status(Status::Generated { seed });
            }
            Event::GeneratedInput(Err(error), ..) => self.feedback.notify(Notice::NotGenerated(error)),
            Event::Reloaded(Ok(opened)) => {
                if opened.maze.size() != self.document.maze().size() {
                    self.feedback.request(Effect::Fit);
                }
                self.set_document(Document::new(opened.maze, opened.origin));
                self.feedback.set_status(Status::Reloaded { name: self.document.origin.name.clone() });
            }
            Event::Reloaded(Err(error)) => {
                self.feedback.set_status(Status::NotReloaded { name: self.document.origin.name.clone(), error });
            }
            Event::Generated(maze, recipe) => {
                let (extension, dialect) = (Layout::plainest_for(&maze).extension(), Dialect::for_new(&maze));
                self.show_untitled(maze, &format!("{}-seed-{}.{extension}", recipe.kind.name(), recipe.seed), dialect);
                self.rooms.is_wanted = recipe.has_thin_walls;
                self.feedback.set_status(Status::Generated { seed: recipe.seed });
            }
            Event::Edited(edited) => self.with_drawing(|drawing, target| drawing.finish_edit(edited, target)),
            Event::Pasted(Ok(opened)) => self.with_drawing(|drawing, target| drawing.float_maze(opened, target)),
            Event::Pasted(Err(error)) => self.feedback.notify(Notice::PastedNoMaze(error)),
            Event::Saved(mut written) => {
                self.settings.remember(&written.request.path);
                self.feedback.set_status(Status::Saved { name: written.request.name() });
                if is_open {
                    let then = written.request.then.take();
                    self.document.mark_saved(written);
                    if let Some(replacement) = then {
                        self.replace_or_ask(replacement);
                    }
                }
            }
            Event::SaveStopped(request, stop) => {
                self.quitting.cancel();
                self.feedback.ask(if is_open {
                    question_about(request, stop, self.document.maze())
                } else {
                    notice_about(&request, stop)
                });
            }
            Event::Exported(Ok(status)) => self.feedback.set_status(status),
            Event::Copied(Ok((text, status))) => {
                self.feedback.request(Effect::CopyText(text));
                self.feedback.set_status(status);
            }
            Event::Exported(Err(notice)) | Event::Copied(Err(notice)) | Event::ProblemLoaded(Err(notice)) => {
                self.feedback.notify(notice);
            }
            Event::Tested(report) => {
                self.checking.finish(report);
                let is_at_rest = !self.would_lose_maze() && self.is_editable() && self.drawing.is_idle();
                if self.checking.finding_with_maze().is_some() && is_at_rest {
                    self.replace(Replacement::Finding);
                }
            }
        }
    }
}

fn question_about(request: SaveRequest, stop: SaveStop, maze: &Maze) -> Prompt {
    match stop {
        SaveStop::NotAnInput(reason) => Prompt::NotAnInput { request, reason },
        SaveStop::WouldLose(losses, violation) => {
            let needs_format_two = !maze.is_walls_only() && losses.iter().any(Loss::needs_other_layout);
            Prompt::SaveWouldLose { request, losses, breach: violation, needs_format_two }
        }
        SaveStop::FileChanged => Prompt::Overwrite(request),
        SaveStop::Failed(error) => Prompt::SaveFailed { request, error },
    }
}

/// The message for a stopped save whose document has been closed, which leaves nothing to decide.
fn notice_about(request: &SaveRequest, stop: SaveStop) -> Prompt {
    let name = request.name();
    Prompt::Notice(match stop {
        SaveStop::Failed(error) => Notice::NotWritten { name, error },
        SaveStop::WouldLose(..) | SaveStop::NotAnInput(_) | SaveStop::FileChanged => {
            Notice::ClosedBeforeWriting { name }
        }
    })
}
