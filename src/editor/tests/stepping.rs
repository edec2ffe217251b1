use super::Rig;
use crate::editor::{Command, Pointer, StepperAction, Tab, Tool};
use crate::maze::Pos;
use crate::maze::testing::drawn;
use crate::search::step::{Algorithm, Moment, PseudocodeLine};

fn searching(picture: &str) -> Rig {
    let mut rig = Rig::on(&drawn(picture));
    rig.does(Command::Tab(Tab::Search));
    rig
}

fn waiting(rig: &Rig) -> Vec<Pos> {
    rig.editor.stepper.first.queue().iter().map(|entry| entry.state.pos).collect()
}

#[test]
fn the_frontier_moves_under_a_dragged_start_and_never_blinks() {
    let mut rig = searching("S..../....G");
    rig.does(Command::StepForward).does(Pointer::Press { pos: [0, 0], erases: false, shift: false, mark: None });
    rig.editor.apply(Pointer::Drag([0, 2]));
    assert_eq!(waiting(&rig), [Pos::new(1, 0), Pos::new(0, 1)]);
    assert_eq!(waiting(rig.settle()), [Pos::new(1, 2), Pos::new(0, 1), Pos::new(0, 3)]);
    assert_eq!(rig.does(Pointer::Release).editor.stepper.now(), Moment(1));
}

#[test]
fn a_step_outlasts_an_edit_that_cuts_the_search_short_and_the_end_stays_the_end() {
    let mut rig = searching("S.....G");
    rig.does(StepperAction::Seek(Moment(5))).does(Command::Tool(Tool::Brush));
    assert_eq!(rig.clicks([0, 2]).editor.stepper.now(), Moment(2));
    assert_eq!(rig.clicks([0, 2]).editor.stepper.now(), Moment(5));
    rig.clicks([0, 2]).does(Command::ToEnd).clicks([0, 2]);
    assert_eq!(rig.editor.stepper.now(), Moment(7));
}

#[test]
fn lines_go_forward_to_the_end_and_back_the_same_way() {
    let mut rig = searching("S./#G");
    rig.does(StepperAction::ByLine(true));
    let place = |rig: &Rig| rig.editor.stepper.first.lines().last().cloned().unwrap();
    let mut seen = vec![place(&rig)];
    while !rig.editor.stepper.is_at_end() {
        assert!(rig.editor.stepper.first.trail().is_none());
        seen.push(place(rig.does(Command::StepForward)));
    }
    assert_eq!((seen.len(), seen.pop().unwrap().line), (28, PseudocodeLine::TestGoal));
    while let Some(expected) = seen.pop() {
        assert_eq!(place(rig.does(Command::StepBack)), expected);
    }
}

#[test]
fn two_searches_share_a_timeline_that_lasts_as_long_as_the_slower() {
    let mut rig = searching("S.../..../...G");
    rig.does(StepperAction::Compare(Some(Algorithm::Astar.into()))).does(StepperAction::Seek(Moment(6)));
    let stepper = &rig.editor.stepper;
    assert_eq!(stepper.runs().map(|run| run.trail().is_some()).collect::<Vec<_>>(), [false, true]);
    assert_eq!((stepper.end(), stepper.is_at_end()), (Moment(12), false));
}
