use super::Rig;
use crate::editor::events::{JobKind, Notice};
use crate::editor::workers::JobFailure;
use crate::editor::{Command, EXAMPLES, Prompt, Replacement};
use crate::maze::testing::{drawn, poj};

#[test]
fn the_path_follows_edits_until_it_is_cleared_and_is_never_stale() {
    let mut rig = Rig::new(None);
    assert_eq!((rig.maze(), rig.steps()), (poj(), None));
    assert_eq!(rig.does(Command::Solve).steps(), Some(8));
    assert_eq!(rig.clicks([2, 3]).steps(), Some(12));
    rig.editor.apply(Command::Undo);
    assert_eq!(rig.steps(), None);
    assert_eq!(rig.settle().steps(), Some(8));
    assert_eq!(rig.does(Command::ClearPath).clicks([2, 3]).steps(), None);
}

#[test]
fn blocking_walls_can_be_removed() {
    let mut rig = Rig::on(&drawn(".##./.#../.##."));
    rig.does(Command::Solve).does(Command::RemoveBlockingWalls);
    assert_eq!(rig.maze(), drawn(".##./..../.##."));
}

#[test]
fn a_panic_in_a_job_becomes_a_message() {
    let mut rig = Rig::new(None);
    let edited = rig.clicks([0, 2]).maze();
    rig.editor.jobs.start(JobKind::Editing, rig.editor.document.id(), |_| panic!("planted"));
    rig.settle();
    let planted = Notice::JobFailed(JobFailure::Panicked(Some("planted".into())));
    assert!(matches!(rig.prompt(), Prompt::Notice(notice) if *notice == planted));
    assert!(rig.maze() == edited && rig.editor.is_editable());
}

#[test]
fn every_example_opens_without_a_note() {
    for example in &EXAMPLES {
        let mut rig = Rig::new(None);
        let origin = &rig.does(Replacement::open(example.source())).editor.document.origin;
        assert_eq!((origin.name.clone(), origin.notes.len()), (example.source().name(), 0));
    }
}

#[test]
fn solve_does_not_carry_over_to_the_next_maze() {
    let mut rig = Rig::new(None);
    rig.does(Command::Solve).does(Replacement::open(EXAMPLES[1].source()));
    assert_eq!(rig.steps(), None);
}
