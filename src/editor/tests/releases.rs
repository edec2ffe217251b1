//! What each release stored, kept in `tests/releases`, opens whole.

use std::fs;
use std::path::{Path, PathBuf};

use super::Rig;
use crate::editor::{Action, Choice, Command};

use crate::maze::testing::drawn;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths
}

fn releases() -> Vec<PathBuf> {
    entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases"))
}

/// A user's folders, with one stored file in them.
fn home_with(stored: &Path, folder: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(folder);
    fs::create_dir(&folder).unwrap();
    fs::copy(stored, folder.join(stored.file_name().unwrap())).unwrap();
    home
}

#[test]
fn released_settings_open_and_are_the_same_once_stored_again() {
    for release in releases() {
        let home = home_with(&release.join("settings.json"), "config");
        let mut rig = Rig::new(Some(home.path()));
        let mut settings = rig.editor.settings.clone();
        assert!(settings.rules.diagonals && settings.notation.from_one && settings.stress.time_limit_seconds.is_none());

        // Settings are stored only when they change.
        settings.labels = !settings.labels;
        rig.does(Action::Configure(settings.clone().into()));
        assert_eq!(Rig::new(Some(home.path())).editor.settings, settings);
    }
}

#[test]
fn each_released_recovery_copy_is_restored_and_saved_byte_for_byte() {
    for release in releases() {
        let mut copies = entries(&release.join("recovery"));
        copies.retain(|path| path.extension().unwrap() == "recovery");
        assert!(!copies.is_empty());
        for copy in copies {
            let home = home_with(&copy, "recovery");
            let saved = home.path().join("saved.txt");
            Rig::new(Some(home.path())).answers(Choice::Restore).does(Command::Save).picks(&saved);
            assert_eq!(fs::read(saved).unwrap(), fs::read(copy.with_extension("saved")).unwrap(), "{copy:?}");
        }
    }
}

#[test]
fn a_copy_of_version_one_knows_its_other_mazes() {
    let home = home_with(&releases()[0].with_file_name("451bd46/recovery/cases.recovery"), "recovery");
    let mut rig = Rig::new(Some(home.path()));
    assert_eq!(rig.answers(Choice::Restore).editor.document.origin.count, 2);
    assert_eq!(rig.does(Command::NextMaze).answers(Choice::DontSave).maze(), drawn("../.."));
}
