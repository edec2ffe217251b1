//! What is remembered between runs. A field may be added with a default, but never renamed or removed.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::StressSettings;
use crate::format::{PathFormat, decode};
use crate::maze::{Notation, Rules};
use crate::render::{SearchLook, picture};
use crate::storage;

const MOST_RECENT: usize = 10;

#[derive(Debug, Clone)]
pub struct Folders {
    pub settings: PathBuf,
    pub recovery: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "mazelens")?;
        Some(Self { settings: folders.config_dir().into(), recovery: folders.data_local_dir().join("recovery") })
    }

    fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.json")
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub rules: Rules,
    pub notation: Notation,
    pub path_format: PathFormat,
    pub theme: Theme,
    pub interface_percent: u16,
    pub labels: bool,
    pub grid_lines: bool,
    /// Whether Save As Layout begins with a line of rows and columns.
    pub size_line: bool,
    pub search_look: SearchLook,
    pub picture: picture::PictureOptions,
    pub stress: StressSettings,
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            rules: Rules::default(),
            notation: Notation::default(),
            path_format: PathFormat::default(),
            theme: Theme::default(),
            interface_percent: 100,
            labels: true,
            grid_lines: true,
            size_line: false,
            search_look: SearchLook::default(),
            picture: picture::PictureOptions::default(),
            stress: StressSettings::default(),
            recent: Vec::new(),
        }
    }
}

impl Settings {
    /// The defaults and a message if the file cannot be used.
    pub(super) fn load(folders: &Folders) -> (Self, Option<String>) {
        let path = folders.settings_file();
        let cause = match fs::read(&path).map(|bytes| serde_json::from_str(&decode(&bytes).0)) {
            Ok(Ok(settings)) => return (settings, None),
            Err(error) if error.kind() == ErrorKind::NotFound => return (Self::default(), None),
            Err(error) => crate::words::file_error(&error.into()),
            Ok(Err(error)) => error.to_string(),
        };
        let aside = path.with_extension("unreadable");
        let kept = if fs::rename(&path, &aside).is_ok() { aside } else { path };
        (
            Self::default(),
            Some(format!("The settings file cannot be read ({cause}). It is kept as {}.", kept.display())),
        )
    }

    pub(super) fn store(&self, folders: &Folders) -> Result<(), storage::FileError> {
        fs::create_dir_all(&folders.settings)?;
        storage::write_file(&folders.settings_file(), |out| Ok(serde_json::to_writer_pretty(out, self)?))
    }

    pub(super) fn remember(&mut self, file: &Path) {
        self.recent.retain(|other| other != file);
        // JSON cannot hold a path that is not Unicode.
        self.recent.splice(0..0, file.to_str().map(PathBuf::from));
        self.recent.truncate(MOST_RECENT);
    }

    /// The rules and notation that are not the default, in a few words each.
    pub fn unusual(&self) -> Vec<String> {
        let (rules, notation) = (self.rules, self.notation);
        let all = [
            (rules.order != Rules::default().order, format!("order {}", rules.order)),
            (rules.diagonals, "8 neighbours".into()),
            (rules.diagonals && !rules.corner_cutting, "no corner cutting".into()),
            (notation.from_one, "from 1".into()),
            (notation.column_first, "(col, row)".into()),
        ];
        all.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).collect()
    }
}
