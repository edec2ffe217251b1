//! Asking for a file, and what is done with the one that was picked.

use std::path::PathBuf;

use super::{MazeSource, Replacement, SaveRequest};
use crate::editor::{Action, Editor, Effect, Prompt, Revision, Sample};
use crate::format::Layout;
use crate::named::Named;
use crate::render::picture;

#[derive(Debug, Clone)]
pub enum Purpose {
    /// The user has agreed to lose this revision.
    Open {
        given_up: Revision,
    },
    Save {
        layout: Option<Layout>,
        then: Option<Replacement>,
    },
    Path,
    Picture(picture::PictureOptions),
    Program,
    Sample,
    TestFolder,
}

#[derive(Debug, Clone)]
pub struct FileRequest {
    pub purpose: Purpose,
    pub title: &'static str,
    pub folder: Option<PathBuf>,
    /// The name to suggest, if a file is to be written.
    pub name: Option<String>,
}

impl Purpose {
    /// What a name that is typed without an extension gets.
    fn extension(&self) -> Option<String> {
        match self {
            Self::Save { layout, .. } => Some(layout.map_or("txt", Layout::extension).into()),
            Self::Path => Some("txt".into()),
            Self::Picture(options) => Some(options.kind.name().into()),
            Self::Open { .. } | Self::Program | Self::Sample | Self::TestFolder => None,
        }
    }
}

impl Editor {
    pub(in crate::editor) fn ask_for_file(&mut self, purpose: Purpose) {
        let origin = &self.document.origin;
        let named = |suffix: &str| {
            let with =
                |suffix: &str| purpose.extension().map(|extension| format!("{}{suffix}.{extension}", origin.stem()));
            // Enter alone must not write something else over the maze's own file.
            if origin.file().is_some() && with(suffix).as_ref() == Some(&origin.name) {
                with("-copy")
            } else {
                with(suffix)
            }
        };
        let (title, name) = match &purpose {
            Purpose::Open { .. } => ("Open a Maze", None),
            Purpose::Save { layout: None, .. } if !origin.dialect.is_picture() => {
                ("Save the Maze", Some(origin.name.clone()))
            }
            Purpose::Save { .. } => ("Save the Maze", named("")),
            Purpose::Path => ("Export the Path", named("-path")),
            Purpose::Picture(_) => ("Export a Picture", named("")),
            Purpose::Program => ("Pick a Program", None),
            Purpose::Sample => ("Pick a Sample Input", None),
            Purpose::TestFolder => ("Pick a Folder for the Tests", None),
        };
        let files = origin.file().into_iter().chain(self.settings.recent.iter().map(PathBuf::as_path));
        // A dialog that starts in a missing folder fails as if it were cancelled.
        let folder = files.filter_map(|file| file.parent()).find(|folder| folder.is_dir()).map(PathBuf::from);
        self.effects.push(Effect::PickFile(FileRequest {
            purpose,
            title,
            folder: folder.or_else(|| std::env::current_dir().ok()),
            name,
        }));
    }

    pub(in crate::editor) fn picked(&mut self, purpose: Purpose, mut path: PathBuf, mut confirmed: bool) {
        if let Some(extension) = purpose.extension() {
            if path.extension().is_none_or(std::ffi::OsStr::is_empty) && !path.exists() {
                path.set_extension(extension);
                confirmed = false;
            }
            if !confirmed && path.exists() {
                let title = format!("Replace {}?", MazeSource::file(&path).name());
                let body = format!("{} already exists.", path.display());
                return self.prompts.push_back(Prompt::question(
                    title,
                    body,
                    [("Replace", Action::Picked { purpose, path, confirmed: true })],
                ));
            }
        }
        let path = std::path::absolute(&path).unwrap_or(path);
        match purpose {
            Purpose::Open { given_up } if given_up == self.document.revision() => {
                self.replace(Replacement::open(MazeSource::File(path)));
            }
            Purpose::Open { .. } => self.replace_or_ask(Replacement::open(MazeSource::File(path))),
            Purpose::Save { layout, then } => self.save(SaveRequest::new(path, layout, then)),
            Purpose::Path | Purpose::Picture(_) if self.is_own_file(&path) => {
                self.complain("Nothing was exported", "that is the maze's own file; choose another name");
            }
            Purpose::Path => self.export_path(path),
            Purpose::Picture(options) => self.export_picture(path, options),
            Purpose::Program => self.use_program(&path),
            Purpose::Sample => self.settings.stress.sample = Sample::File(path),
            Purpose::TestFolder => self.write_tests(path),
        }
    }

    pub(super) fn is_own_file(&self, path: &std::path::Path) -> bool {
        let is_same = |own: &std::path::Path| {
            own == path || own.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| own == path))
        };
        self.document.origin.file().is_some_and(is_same)
    }
}
