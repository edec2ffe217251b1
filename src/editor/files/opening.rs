//! Everything that puts another maze in the window, or closes it, and the question that comes first.

use super::{MazeSource, Opened, Origin, Purpose};
use crate::editor::tasks::{Doing, then};
use crate::editor::{Action, CheckMode, Document, Editor, Effect, Form, Prompt, Tab};
use crate::format::{Dialect, ReadOptions};
use crate::generate::Recipe;
use crate::maze::{Maze, Size};
use crate::named::Named;

#[derive(Debug, Clone)]
pub enum Replacement {
    New(Size),
    /// Ask which file to open.
    Browse,
    Open {
        source: MazeSource,
        options: ReadOptions,
        index: usize,
    },
    /// The document's own file, which has changed.
    Reload,
    Generate(Recipe),
    /// The maze on which a program failed.
    Finding,
    Quit,
}

impl Replacement {
    pub fn open(source: MazeSource) -> Self {
        Self::Open { source, options: ReadOptions::default(), index: 0 }
    }
}

impl Editor {
    pub(in crate::editor) fn replace_or_ask(&mut self, replacement: Replacement) {
        if !self.document.is_unsaved() {
            return self.replace(replacement);
        }
        let title = format!("Save the changes to {}?", self.document.origin.name);
        self.prompts.retain(|prompt| prompt.title != title);
        let save = self.saving_action(Some(replacement.clone()));
        let choices = [("Save", save), ("Don't Save", Action::DiscardAnd(replacement))];
        self.prompts.push_back(Prompt::question(title, "If you don't save them, they are lost.", choices));
    }

    /// The open maze stays until the next one is ready, so a bad file or a cancelled dialog costs nothing.
    pub(in crate::editor) fn replace(&mut self, replacement: Replacement) {
        match replacement {
            Replacement::New(size) => self.show(Maze::open(size), Origin::untitled("untitled.txt", Dialect::default())),
            Replacement::Browse => self.ask_for_file(Purpose::Open { given_up: self.document.revision() }),
            Replacement::Open { source, options, index } => self.open(source, options, index, false),
            Replacement::Reload => {
                let Origin { source, options, index, .. } = self.document.origin.clone();
                if let Some(source) = source {
                    self.open(source, options.clone(), index, true);
                }
            }
            Replacement::Generate(recipe) => self.generate(recipe),
            Replacement::Finding => {
                let Some(trial) = self.checking.finding().map(|finding| finding.trial.clone()) else { return };
                self.show(trial.maze, Origin::untitled("failing.txt", trial.dialect));
                (self.checking.mode, self.checking.reported_on) = (CheckMode::Program, Some(self.document.revision()));
                self.open_tab(Tab::Check);
            }
            Replacement::Quit => {
                self.cancel(&[Doing::Opening, Doing::Generating, Doing::Editing, Doing::Testing]);
                self.keeper.is_quitting = true;
            }
        }
    }

    pub(in crate::editor) fn turn_to(&mut self, index: usize) {
        let Origin { source, options, .. } = self.document.origin.clone();
        if let Some(source) = source {
            self.replace_or_ask(Replacement::Open { source, options: options.clone(), index });
        }
    }

    pub(super) fn show(&mut self, maze: Maze, origin: Origin) {
        self.abandon_document_work();
        self.stepper.set_speed_for(maze.size());
        self.document = Document::new(maze, origin);
        self.status.clear();
        self.effects.push(Effect::Fit);
    }

    fn abandon_document_work(&mut self) {
        self.cancel(&[Doing::Opening, Doing::Generating, Doing::Editing]);
        self.drawing.reset();
    }

    fn open(&mut self, source: MazeSource, mut options: ReadOptions, index: usize, is_reload: bool) {
        self.abandon_document_work();
        // Ends that were typed keep the notation that they were typed in.
        if options.ends == [None; 2] {
            options.notation = self.settings.notation;
        }
        let rules = self.settings.rules;
        self.start(Doing::Opening, move |progress| {
            let result = source.open(&options, index, rules, progress);
            then(move |editor| match result {
                Ok(opened) if is_reload => editor.reloaded(opened),
                Ok(Opened { maze, origin, .. }) => {
                    origin.file().into_iter().for_each(|file| editor.settings.remember(file));
                    editor.show(maze, origin);
                }
                Err(error) if is_reload => {
                    editor.say(format!(
                        "{} has changed, but cannot be read: {}",
                        source.name(),
                        error.cause(editor.settings.notation)
                    ));
                }
                Err(error) => editor.refuse(source, options, &error),
            })
        });
    }

    fn reloaded(&mut self, Opened { maze, origin, .. }: Opened) {
        let is_same_size = maze.size() == self.document.maze().size();
        self.show(maze, origin);
        self.effects.pop_if(|_| is_same_size);
        self.say(format!("reloaded {}, which another program changed", self.document.origin.name));
    }

    fn refuse(&mut self, source: MazeSource, options: ReadOptions, error: &super::OpenError) {
        if source.head().is_some_and(|text| !text.trim().is_empty()) || options != options.untouched() {
            self.effects.push(Effect::Show(Form::Reading(source, options)));
        } else {
            self.complain(format!("{} cannot be opened", source.name()), error.cause(self.settings.notation));
        }
    }

    fn generate(&mut self, recipe: Recipe) {
        self.abandon_document_work();
        self.start(Doing::Generating, move |progress| {
            let (maze, kind) = (recipe.generate(progress), recipe.kind.name());
            then(move |editor| {
                let Ok(maze) = maze else { return };
                editor.show(maze, Origin::untitled(format!("{kind}-seed-{}.txt", recipe.seed), Dialect::default()));
                editor.say(format!("generated from seed {}", recipe.seed));
            })
        });
    }
}
