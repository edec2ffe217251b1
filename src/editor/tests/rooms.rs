//! Thin walls, viewed in rooms.

use super::{opened, text};
use crate::editor::{Command, Tool, Transform};

const THIN: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+\n";

#[test]
fn a_drawing_opens_in_rooms_and_can_be_counted_in_blocks() {
    let (mut rig, ..) = opened(THIN);
    assert_eq!(rig.does(Command::Solve).steps(), Some(3));
    assert_eq!(rig.does(Command::ViewRooms).steps(), Some(6));
}

#[test]
fn an_edit_in_rooms_fits_the_file() {
    let (mut rig, file, _folder) = opened(THIN);
    rig.does(Command::Solve).clicks([2, 1]).clicks([1, 5]).drags([3, 3], [3, 5]).does(Command::Save);
    assert_eq!(text(file), "+--+--+--+\n|S    |  |\n+  +  +  +\n|G    |  |\n+--+--+--+\n");
    assert_eq!(rig.steps(), Some(1));
    rig.does(Command::Tool(Tool::Eraser)).drags([0, 0], [0, 6]).does(Command::Transform(Transform::Invert));
    assert!(rig.editor.shows_rooms());
}

#[test]
fn a_mark_is_dragged_from_room_to_room() {
    let (mut rig, ..) = opened(THIN);
    assert_eq!(rig.drags([1, 1], [2, 5]).maze().start.signed(), [3, 5]);
}
