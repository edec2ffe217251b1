//! The path as text, and pictures. Each job solves the maze that it was given, so nothing stale gets out.

use std::io;
use std::path::PathBuf;

use super::{MazeSource, Purpose};
use crate::editor::tasks::{Doing, Ending, then};
use crate::editor::{Editor, Effect, Settings, Solution};
use crate::maze::{Maze, Path};
use crate::progress::Progress;
use crate::render::picture::{Picture, PictureKind, PictureOptions};
use crate::search::{Outcome, solve};
use crate::storage::{self, Sink};
use crate::words::{Audience, Describe};

const MOST_COPIED_STEPS: usize = 2_000_000;

/// Why there is nothing to export, if there is no path and the format has no way to say so.
fn nothing_to_export(maze: &Maze, outcome: &Outcome, settings: &Settings) -> Option<String> {
    let is_blank = settings.path_format.is_blank_without_path();
    outcome.path_or_reason(maze).err().map(|why| why.describe(Audience::window(settings.notation))).filter(|_| is_blank)
}

fn export(path: &std::path::Path, contents: impl FnOnce(&mut Sink) -> io::Result<()>) -> Ending {
    let name = MazeSource::file(path).name();
    match storage::write_file(path, contents) {
        Ok(()) => then(move |editor| editor.say(format!("exported {name}"))),
        Err(error) => {
            then(move |editor| editor.complain(format!("{name} was not written"), crate::words::file_error(&error)))
        }
    }
}

impl Editor {
    fn with_path(&mut self, work: impl FnOnce(&Maze, Option<&Path>, &Settings, &Progress) -> Ending + Send + 'static) {
        let (maze, settings) = (self.document.maze().clone(), self.settings.clone());
        self.analysis.solve();
        self.start(Doing::Exporting, move |progress| {
            let Ok(outcome) = solve(&maze, settings.rules, progress) else { return then(|_| ()) };
            match nothing_to_export(&maze, &outcome, &settings) {
                Some(why) => then(|editor| editor.complain("There is no path", why)),
                None => work(&maze, outcome.path(), &settings, progress),
            }
        });
    }

    pub(in crate::editor) fn begin_export_path(&mut self) {
        self.analysis.solve();
        self.poll_analysis();
        let why = match self.analysis.solution.value().map(|solution| &**solution) {
            Some(Solution::None(outcome, _)) => nothing_to_export(self.shown(), outcome, &self.settings),
            _ => None,
        };
        match why {
            Some(why) => self.complain("There is no path", why),
            None => self.ask_for_file(Purpose::Path),
        }
    }

    pub(super) fn export_path(&mut self, file: PathBuf) {
        self.with_path(move |maze, path, settings, progress| {
            export(&file, |out| {
                settings.path_format.write(maze, path, settings.rules, settings.notation, &mut progress.guarding(out))
            })
        });
    }

    pub(in crate::editor) fn copy_path(&mut self) {
        self.with_path(|maze, path, settings, _| {
            if path.is_some_and(|path| path.steps() > MOST_COPIED_STEPS) && !settings.path_format.is_count() {
                return then(|editor| {
                    editor.complain(
                        "The path is too long to copy",
                        "it has over 2,000,000 steps; Export Path writes any length",
                    );
                });
            }
            let text = settings.path_format.text(maze, path, settings.rules, settings.notation);
            then(|editor| {
                editor.effects.push(Effect::CopyText(text));
                editor.say("copied the path");
            })
        });
    }

    pub(super) fn export_picture(&mut self, file: PathBuf, mut options: PictureOptions) {
        options.kind = PictureKind::of_file(&file).unwrap_or(options.kind);
        match Picture::plan(self.document.maze().clone(), self.settings.rules, self.settings.notation, options) {
            Ok(picture) => self.start(Doing::Exporting, move |progress| {
                export(&file, |out| {
                    picture.write(&crate::words::tr!("picture-answer-heading"), out, progress).map(drop)
                })
            }),
            Err(why) => self.complain("Nothing was exported", why.describe(Audience::window(self.settings.notation))),
        }
    }
}
