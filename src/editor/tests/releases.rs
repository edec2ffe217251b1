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
fn released_settings_are_stored_again_byte_for_byte() {
    for release in releases() {
        let released = release.join("settings.json");
        let home = home_with(&released, "config");
        let mut rig = Rig::new(Some(home.path()));
        let loaded = rig.editor.settings().clone();
        assert!(loaded.rules.diagonals && loaded.notation.from_one);

        // Settings are stored only when they change.
        let stored = home.path().join("config/settings.json");
        fs::remove_file(&stored).unwrap();
        let mut changed = loaded.clone();
        changed.labels = !changed.labels;
        rig.does(Action::Configure(changed.into())).does(Action::Configure(loaded.into()));
        assert_eq!(fs::read(stored).unwrap(), fs::read(released).unwrap());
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
    assert_eq!(rig.answers(Choice::Restore).editor.document().origin.count, 2);
    assert_eq!(rig.does(Command::NextMaze).answers(Choice::DontSave).maze(), drawn("../.."));
}
