//! Saving, and the questions that come before it: what would be lost, and whether the file has changed.

use std::path::{Path, PathBuf};

use super::{MazeSource, Purpose, Replacement};
use crate::editor::tasks::{Doing, then};
use crate::editor::{Action, Editor, Prompt, Revision};
use crate::format::{Dialect, Layout, Loss, ReadOptions};
use crate::storage::{self, FileStamp};
use crate::words::{Audience, Describe, sentence};

#[derive(Debug, Clone)]
pub struct SaveRequest {
    path: PathBuf,
    layout: Option<Layout>,
    then: Option<Replacement>,
    accepts_losses: bool,
    /// Another program's version of the file, which the user has agreed to overwrite.
    overwrites: Option<FileStamp>,
}

impl SaveRequest {
    pub(super) fn new(path: PathBuf, layout: Option<Layout>, then: Option<Replacement>) -> Self {
        Self { path, layout, then, accepts_losses: false, overwrites: None }
    }

    fn name(&self) -> String {
        MazeSource::File(self.path.clone()).name()
    }
}

struct Written {
    document: Revision,
    revision: Revision,
    dialect: Dialect,
    is_new_layout: bool,
    stamp: Option<FileStamp>,
}

impl Editor {
    pub(super) fn saving_action(&self, then: Option<Replacement>) -> Action {
        match self.document.origin.file() {
            Some(file) => Action::Save(SaveRequest::new(file.into(), None, then).into()),
            None => Action::Ask(Purpose::Save { layout: None, then }),
        }
    }

    pub(in crate::editor) fn save_in_place(&mut self, then: Option<Replacement>) {
        self.dispatch(self.saving_action(then));
    }

    /// The layout that a new name asks for, if it is not the one that the maze has.
    fn layout_named_by(&self, path: &Path) -> Option<Layout> {
        let origin = &self.document.origin;
        let is_renamed = Path::new(&origin.name).extension() != path.extension();
        Layout::of_file(path).or(origin.dialect.is_picture().then_some(Layout::Spaced)).filter(|_| is_renamed)
    }

    pub(in crate::editor) fn save(&mut self, request: SaveRequest) {
        if self.is_doing(Doing::Saving) {
            self.keeper.next_save = Some((self.document.identity(), request));
            return;
        }
        let (maze, origin) = (self.document.maze().clone(), &self.document.origin);
        let layout = request.layout.or_else(|| self.layout_named_by(&request.path));
        let mut dialect = layout.map_or_else(
            || origin.dialect.clone(),
            |layout| layout.dialect(request.layout.is_some() && self.settings.size_line),
        );
        let (is_own_file, known, others) = (self.is_own_file(&request.path), origin.stamp, origin.count - 1);
        let (document, revision) = (self.document.identity(), self.document.revision());
        self.start(Doing::Saving, move |progress| {
            let mut losses = dialect.losses(&maze);
            // The file that was opened keeps what it has, unless it is the one being written.
            losses.retain(|loss| is_own_file || !matches!(loss, Loss::Drops(_)));
            losses.extend(
                (is_own_file && layout.is_some() && others > 0)
                    .then_some(Loss::Drops(crate::format::Extra::OtherMazes)),
            );
            if losses.iter().any(Loss::spoils_grid) || !losses.is_empty() && !request.accepts_losses {
                return then(move |editor| editor.ask_about_losses(request, &losses));
            }
            let found = FileStamp::of(&request.path);
            if is_own_file && found.is_some() && found != known && found != request.overwrites {
                return then(move |editor| editor.ask_about_overwriting(SaveRequest { overwrites: found, ..request }));
            }
            if let Err(error) = storage::write_file(&request.path, |out| dialect.write(&maze, out, progress)) {
                return then(move |editor| editor.save_failed(&request, &crate::words::file_error(&error)));
            }
            dialect.note_saved(dialect.writes_marks(&maze));
            let written = Written {
                document,
                revision,
                dialect,
                is_new_layout: layout.is_some(),
                stamp: FileStamp::of(&request.path),
            };
            then(|editor| editor.saved(request, written))
        });
    }

    fn ask_about_losses(&mut self, request: SaveRequest, losses: &[Loss]) {
        let body = losses
            .iter()
            .map(|loss| sentence(&loss.describe(Audience::window(self.settings.notation))))
            .collect::<Vec<_>>()
            .join("\n");
        let needs_other_layout = losses.iter().any(|loss| matches!(loss, Loss::Grid(_) | Loss::End(..)));
        let elsewhere =
            Purpose::Save { layout: needs_other_layout.then_some(Layout::Spaced), then: request.then.clone() };
        let (title, save_as) = (format!("Save {} this way?", request.name()), ("Save As…", Action::Ask(elsewhere)));
        let anyway = ("Save Anyway", Action::Save(SaveRequest { accepts_losses: true, ..request }.into()));
        self.prompts.push_back(match losses {
            [Loss::Grid(_)] => Prompt::question("The maze needs another layout".into(), body, [save_as]),
            [Loss::FirstMarks(_)] => Prompt::question(title, body, [anyway, save_as]),
            _ => Prompt::question(title, body, [save_as, anyway]),
        });
    }

    fn ask_about_overwriting(&mut self, request: SaveRequest) {
        let title = format!("Another program has changed {}", request.name());
        let choices = [Self::save_elsewhere(&request), ("Overwrite", Action::Save(request.into()))];
        self.prompts.push_back(Prompt::question(title, "Overwriting it loses that program's changes.", choices));
    }

    fn save_elsewhere(request: &SaveRequest) -> (&'static str, Action) {
        ("Save As…", Action::Ask(Purpose::Save { layout: request.layout, then: request.then.clone() }))
    }

    fn save_failed(&mut self, request: &SaveRequest, cause: &str) {
        self.keeper.is_quitting = false;
        self.prompts.push_back(Prompt::question(
            format!("{} was not saved", request.name()),
            sentence(cause),
            [Self::save_elsewhere(request)],
        ));
    }

    fn saved(&mut self, request: SaveRequest, written: Written) {
        self.settings.remember(&request.path);
        self.say(format!("saved {}", request.name()));
        if written.document != self.document.identity() {
            return;
        }
        self.document.saved = Some(written.revision);
        let origin = &mut self.document.origin;
        if written.is_new_layout {
            (origin.options, origin.notes, origin.index, origin.count) = (ReadOptions::default(), Vec::new(), 0, 1);
        }
        // The file now says where the ends are.
        origin.options.ends = [None; 2];
        (origin.name, origin.stamp, origin.dialect) = (request.name(), written.stamp, written.dialect);
        origin.source = Some(MazeSource::File(request.path));
        request.then.into_iter().for_each(|replacement| self.replace_or_ask(replacement));
    }
}
