//! Dropping a rig is a crash: nothing gets to tidy up.

use std::fs;

use super::Rig;
use crate::editor::events::Notice;
use crate::editor::{Action, Choice, Command, MazeSource, Prompt, Replacement};
use crate::format::{FileExtra, Layout, Loss};
use crate::maze::testing::drawn;

#[test]
fn edits_survive_a_crash_under_their_name_and_dialect_until_saved() {
    let home = tempfile::tempdir().unwrap();
    let (start, file) = (|| Rig::new(Some(home.path())), home.path().join("level.txt"));
    fs::write(&file, "2 3\n.#.\n...\n").unwrap();
    start().does(Replacement::open(MazeSource::file(&file))).clicks([0, 2]);
    Rig::after_crash(home.path()).answers(Choice::NotNow);
    Rig::after_crash(home.path()).answers(Choice::Restore);

    let mut rig = Rig::after_crash(home.path());
    rig.does(Action::AnswerPrompt(Choice::Restore));
    assert_eq!((rig.maze(), rig.editor.document.origin.name.as_str()), (drawn(".##/..."), "level.txt"));
    assert!(rig.is_unsaved());
    rig.does(Command::Save);
    drop(rig);
    assert_eq!(fs::read_to_string(file).unwrap(), "2 3\n.##\n...\n");
    assert!(start().editor.prompt().is_none());
}

#[test]
fn a_running_window_keeps_its_copy_and_a_discard_removes_it() {
    let home = tempfile::tempdir().unwrap();
    let start = || Rig::new(Some(home.path()));
    let mut first = start();
    first.clicks([0, 2]);
    assert!(start().editor.prompt().is_none());
    drop(first);
    let mut second = Rig::after_crash(home.path());
    second.answers(Choice::Discard).clicks([0, 2]).does(Command::Quit).answers(Choice::DontSave);
    drop(second);
    assert!(start().editor.prompt().is_none());
}

#[test]
fn settings_are_remembered_and_damaged_ones_never_block_the_start() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Some(home.path()));
    rig.configures(|settings| settings.notation.from_one = true);
    assert!(rig.editor.settings.notation.from_one);
    assert_eq!(Rig::new(Some(home.path())).editor.settings, rig.editor.settings);

    fs::write(home.path().join("config/settings.json"), "{\"rules\": ").unwrap();
    let mut rig = Rig::new(Some(home.path()));
    assert!(matches!(rig.prompt(), Prompt::Notice(Notice::SettingsReset(_))));
    assert!(!rig.answers(Choice::Ok).editor.settings.notation.from_one);
}

#[test]
fn a_restored_maze_is_still_one_of_several() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("cases.txt");
    fs::write(&file, "2\n2 2\n.#\n..\n2 3\n...\n...\n").unwrap();
    Rig::new(Some(home.path())).does(Replacement::open(MazeSource::file(&file))).clicks([1, 0]);
    let mut rig = Rig::after_crash(home.path());
    rig.answers(Choice::Restore).does(Action::SaveAsLayout(Layout::Csv)).picks(&file);
    assert_eq!(rig.losses(), [Loss::Drops(FileExtra::OtherMazes)]);
    assert_eq!(rig.answers(Choice::Cancel).does(Command::NextMaze).answers(Choice::DontSave).maze(), drawn(".../..."));
}

#[test]
fn a_copy_follows_the_document_to_its_new_file() {
    let home = tempfile::tempdir().unwrap();
    let (path, mut rig) = (home.path().join("new.txt"), Rig::new(Some(home.path())));
    let request = rig.does(Command::SaveAs).dialog();
    rig.editor.apply(Action::FilePicked { request, path: path.clone(), confirmed: true });
    rig.does(Command::ClearWalls);
    drop(rig);
    assert_eq!(Rig::after_crash(home.path()).answers(Choice::Restore).editor.document.origin.file(), Some(&*path));
}
