//! What is remembered between runs. A field may be added with a default; any other change needs a migration.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::stress_settings::StressSettings;
use crate::format::decode;
use crate::i18n::Locale;
use crate::judge::{CheckOptions, CheckRemedy};
use crate::maze::{Notation, Order, RuleOverrides, Rules};
use crate::problem::PathFormat;
use crate::render::{SearchLook, picture};
use crate::storage::{self, FileError};

const VERSION: u32 = 2;
const MAX_RECENT: usize = 10;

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

    pub fn pasted_programs(&self) -> PathBuf {
        self.recovery.with_file_name("programs")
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

/// How to move in a maze that has no moves of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MoveSettings {
    pub order: Order,
    pub diagonals: bool,
    pub corner_cutting: bool,
}

impl MoveSettings {
    pub fn rules(self) -> Rules {
        let Self { order, diagonals, corner_cutting } = self;
        Rules { order, diagonals, corner_cutting, ..Rules::default() }
    }

    pub fn overrides(self) -> RuleOverrides {
        self.rules().into()
    }
}

impl From<Rules> for MoveSettings {
    fn from(Rules { order, diagonals, corner_cutting, .. }: Rules) -> Self {
        Self { order, diagonals, corner_cutting }
    }
}

impl Default for MoveSettings {
    fn default() -> Self {
        Rules::default().into()
    }
}

/// The window's size, in the system's logical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub rules: MoveSettings,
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
    pub window: Option<WindowSize>,
    /// The language is the system's when this is `None`.
    pub language: Option<Locale>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            rules: MoveSettings::default(),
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
            window: None,
            language: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadSettings {
    pub cause: SettingsFault,
    pub kept_as: PathBuf,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SettingsFault {
    File(FileError),
    /// The JSON parser's own message.
    Syntax(String),
}

impl Settings {
    /// Loads the settings, or the defaults if there is no file. A file that cannot be used is set aside, so that it is
    /// reported only once.
    pub fn load(folders: &Folders) -> Result<Self, BadSettings> {
        let path = folders.settings_file();
        let cause = match fs::read(&path).map(|bytes| parse(&decode(&bytes).0)) {
            Ok(Ok(settings)) => return Ok(settings),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => SettingsFault::File(error.into()),
            Ok(Err(error)) => SettingsFault::Syntax(error.to_string()),
        };
        let aside = path.with_extension("unreadable");
        let kept_as = if fs::rename(&path, &aside).is_ok() { aside } else { path };
        Err(BadSettings { cause, kept_as })
    }

    pub fn store(&self, folders: &Folders) -> Result<(), FileError> {
        fs::create_dir_all(&folders.settings)?;
        storage::write_file(&folders.settings_file(), |out| Ok(serde_json::to_writer_pretty(out, self)?))
    }

    pub fn remember(&mut self, file: &Path) {
        self.recent.retain(|other| other != file);
        // JSON cannot hold a path that is not Unicode.
        self.recent.splice(0..0, file.to_str().map(PathBuf::from));
        self.recent.truncate(MAX_RECENT);
    }

    pub fn check_options(&self) -> CheckOptions {
        CheckOptions { notation: self.notation, exact: self.stress.exact, format: self.stress.format }
    }

    pub fn apply_remedy(&mut self, remedy: CheckRemedy) {
        match remedy {
            CheckRemedy::Base { from_one } => self.notation.from_one = from_one,
            CheckRemedy::Axes { column_first } => self.notation.column_first = column_first,
            CheckRemedy::AllowDiagonals => self.rules.diagonals = true,
            CheckRemedy::Format(format) => self.stress.format = Some(format),
            CheckRemedy::AnyFormat => self.stress.format = None,
            CheckRemedy::AnyShortestPath => self.stress.exact = false,
            CheckRemedy::OuterWall => self.stress.outer_wall = true,
        }
    }
}

fn parse(text: &str) -> serde_json::Result<Settings> {
    // The settings are parsed from the text and not from the `Value`, so that an error has a line number. That works
    // for version 1 too, which differs only in keys that serde skips.
    let (settings, stored): (Settings, Value) = (serde_json::from_str(text)?, serde_json::from_str(text)?);
    if stored["version"] == VERSION {
        return Ok(settings);
    }
    // Version 1 stored a size of 50 x 50 and a time of 1 s for the user who had chosen neither.
    let (mut settings, old) = (Settings { version: VERSION, ..settings }, &stored["stress"]);
    let is_time_chosen = old["has_time_limit"] == true || old["seconds"].as_f64() != Some(1.0);
    settings.stress.time_limit_seconds =
        old["seconds"].as_f64().filter(|_| is_time_chosen).map(|seconds| seconds as f32);
    settings.stress.largest_size =
        serde_json::from_value(old["max_size"].clone()).ok().filter(|_| old["max_size"] != json!([50, 50]));
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_one_keeps_only_the_limits_that_the_user_chose() {
        let limits = |stress: Value| {
            let stress = parse(&json!({ "version": 1, "stress": stress }).to_string()).unwrap().stress;
            (stress.time_limit_seconds, stress.largest_size)
        };
        assert_eq!(limits(json!({ "seconds": 1.0, "max_size": [50, 50] })), (None, None));
        assert_eq!(limits(json!({ "seconds": 1.0, "has_time_limit": true })), (Some(1.0), None));
        assert_eq!(limits(json!({ "seconds": 2.5, "max_size": [9, 50] })), (Some(2.5), Some([9, 50])));
    }
}
