//! What other programs do to the open file.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::{Rig, opened, text};
use crate::editor::{Action, Choice, Command, Effect, MazeSource, Prompt, Replacement, Status};
use crate::maze::testing::drawn;
use crate::testing::eventually;

const MAZE: &str = "0 1\n0 0\n";

/// Replaces the file atomically, so that the editor cannot see half of it.
fn rewrite(file: &Path, text: &str) {
    crate::storage::write_file(file, |out| out.write_all(text.as_bytes())).unwrap();
}

#[track_caller]
fn until(rig: &mut Rig, is_so: impl Fn(&Rig) -> bool) {
    eventually(|| is_so(rig.settle()).then_some(()));
}

#[test]
fn a_change_by_another_program_reloads_or_asks() {
    let (mut rig, file, _folder) = opened("0 0\n0 0\n");
    rewrite(&file, "0 1 0\n0 0 0\n");
    eventually(|| (rig.settle().maze() == drawn(".#./...")).then_some(()));
    rig.clicks([0, 2]);
    rewrite(&file, "0 0 0 0\n");
    eventually(|| rig.settle().editor.prompt().map(drop));
    rig.answers(Choice::KeepMine).does(Command::Save);
    assert_eq!(text(&file), "0 0 0 0\n");
    rig.answers(Choice::Overwrite);
    assert_eq!(text(&file), "0 1 1\n0 0 0\n");
}

#[test]
fn quitting_asks_if_the_file_is_gone_even_before_the_watch_has_said_so() {
    let (mut rig, file, _folder) = opened(MAZE);
    fs::remove_file(&file).unwrap();
    assert!(matches!(rig.does(Command::Quit).prompt(), Prompt::SaveChanges { .. }));
    rig.answers(Choice::Save);
    assert_eq!(text(file), MAZE);
    assert!(rig.editor.feedback.take_effects().iter().any(|effect| matches!(effect, Effect::Quit)));
}

#[test]
fn a_renamed_file_makes_the_maze_unsaved_until_it_is_back() {
    let (mut rig, file, _folder) = opened(MAZE);
    fs::rename(&file, file.with_extension("old")).unwrap();
    until(&mut rig, Rig::is_unsaved);
    assert_eq!(rig.editor.feedback.status.as_ref(), Some(&Status::FileGone { name: "maze.txt".into() }));
    fs::rename(file.with_extension("old"), &file).unwrap();
    until(&mut rig, |rig| !rig.is_unsaved());
    assert_eq!(rig.editor.feedback.status.as_ref(), None);
}

#[test]
fn a_deleted_file_gets_a_recovery_copy() {
    let home = tempfile::tempdir().unwrap();
    let (file, mut rig) = (home.path().join("maze.txt"), Rig::new(Some(home.path())));
    fs::write(&file, MAZE).unwrap();
    rig.does(Replacement::open(MazeSource::file(&file)));
    fs::remove_file(&file).unwrap();
    until(&mut rig, Rig::is_unsaved);
    drop(rig);
    Rig::after_crash(home.path()).answers(Choice::Restore).does(Command::Save);
    assert_eq!(text(file), MAZE);
}

#[test]
fn a_file_that_is_deleted_from_the_open_dialog_is_asked_about() {
    let (mut rig, file, _folder) = opened(MAZE);
    let (request, path) = (rig.does(Command::Open).dialog(), file.with_file_name("other.txt"));
    fs::write(&path, "0 0 0\n").unwrap();
    fs::remove_file(file).unwrap();
    assert!(matches!(
        rig.does(Action::FilePicked { request, path, confirmed: true }).prompt(),
        Prompt::SaveChanges { .. }
    ));
}

#[test]
fn a_file_that_no_longer_holds_a_maze_makes_it_unsaved_until_it_does() {
    let (mut rig, file, _folder) = opened(MAZE);
    rewrite(&file, "");
    until(&mut rig, Rig::is_unsaved);
    rewrite(&file, "0 0 0\n");
    until(&mut rig, |rig| rig.maze() == drawn("..."));
    assert!(!rig.is_unsaved());
}

#[test]
fn undoing_edits_that_were_kept_over_another_programs_does_not_make_the_maze_saved() {
    let (mut rig, file, _folder) = opened(MAZE);
    rig.clicks([1, 0]);
    rewrite(&file, "0 0 0\n");
    until(&mut rig, |rig| rig.editor.prompt().is_some());
    assert!(rig.answers(Choice::KeepMine).does(Command::Undo).is_unsaved());
}

#[test]
fn once_the_file_is_gone_saving_elsewhere_says_what_it_drops() {
    let (mut rig, file, _folder) = opened("2\n2 2\n.#\n..\n2 3\n...\n...\n");
    fs::remove_file(&file).unwrap();
    until(&mut rig, Rig::is_unsaved);
    rig.does(Command::SaveAs).picks(&file.with_extension("csv"));
    assert!(matches!(rig.prompt(), Prompt::SaveWouldLose { .. }));
}

#[test]
fn the_watch_outlives_its_folders() {
    let (root, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(None));
    let (top, file) = (root.path().join("build"), root.path().join("build/out/mazes/maze.txt"));
    let make = |text: &str| {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        rewrite(&file, text);
    };
    make(MAZE);
    rig.does(Replacement::open(MazeSource::file(&file)));
    for cols in 3..6 {
        fs::remove_dir_all(&top).unwrap();
        // In some rounds the editor sees that the file is gone, and in others the file is back before it looks.
        if cols % 2 == 1 {
            until(&mut rig, Rig::is_unsaved);
            rig.editor.watching.pretend_absence(false);
        }
        make(&"0".repeat(cols));
        until(&mut rig, |rig| rig.maze().size().cells() == cols);
    }
}

#[test]
fn a_new_file_under_a_deleted_ones_name_does_not_replace_the_maze_unasked() {
    let (mut rig, file, _folder) = opened(MAZE);
    fs::remove_file(&file).unwrap();
    until(&mut rig, Rig::is_unsaved);
    rig.editor.watching.pretend_absence(true);
    rewrite(&file, "0 0 0\n");
    until(&mut rig, |rig| matches!(rig.editor.prompt(), Some(Prompt::Reload { .. })));
    assert_eq!(rig.maze(), drawn(".#/.."));
    assert_eq!(rig.answers(Choice::Reload).maze(), drawn("..."));
}
