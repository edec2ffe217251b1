//! Saving, and reading back what was saved or damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::layouts::SAMPLE_TEXTS;
use super::*;
use crate::format::{Dialect, FileExtra, Layout, LayoutMismatch, Loss};
use crate::maze::testing::{POJ, mazes, poj, seeded};
use crate::maze::{End, Pos, Size};
use crate::named::Named;

fn saved(text: &str, picture: &str) -> String {
    String::from_utf8(reading(text).dialect.to_bytes(&drawn(picture)).unwrap()).unwrap()
}

fn losses(text: &str, picture: &str) -> Vec<Loss> {
    reading(text).dialect.losses(&drawn(picture))
}

#[test]
fn format_1_is_judge_input_with_marks_only_off_the_corners() {
    assert_eq!(Dialect::default().to_bytes(&poj()).unwrap(), POJ.as_bytes());
    assert_eq!(Dialect::default().to_bytes(&drawn(".S/#.")).unwrap(), b"0 S\n1 0\n");
}

#[test]
fn an_unchanged_maze_is_saved_as_it_came() {
    for text in SAMPLE_TEXTS {
        let reading = reading(text);
        assert_eq!(String::from_utf8_lossy(&reading.dialect.to_bytes(&reading.maze).unwrap()), *text);
    }
}

#[test]
fn saving_brings_the_header_up_to_date_and_keeps_the_rest() {
    assert_eq!(saved("2 3\r\n.#.\r\n...\r\n", "../#./.."), "3 2\r\n..\r\n#.\r\n..\r\n");
    assert_eq!(saved("int m[2][2] = {{0, 1}, {0, 0}};\n", ".#./..."), "int m[2][3] = {{0, 1, 0}, {0, 0, 0}};\n");
    assert_eq!(saved("2 3\n1 1\n2 3\n.#.\n...\n", ".#S/G.."), "2 3\n1 3\n2 1\n.#.\n...\n");
    assert_eq!(saved("2 3\n0 0\n1 2\n.#.\n...\n", ".#S/G.."), "2 3\n0 2\n1 0\n.#.\n...\n");
}

#[test]
fn what_saving_would_lose_is_said() {
    assert_eq!(losses(POJ, "S../.G./..."), [Loss::FirstMarks(vec!["G".into()])]);
    assert_eq!(
        losses("3\n0 1 0\n0 0 0\n1 0 0\n", ".../..."),
        [Loss::Grid(LayoutMismatch::NotSquare(Size::clamped(2, 3)))]
    );
    assert_eq!(losses("[[0,1], // top\n [0,0]]", ".#/.."), [Loss::Drops(FileExtra::CommentsBetweenRows)]);
    assert_eq!(losses(SAMPLE_TEXTS[SAMPLE_TEXTS.len() - 1], ".S/.."), [Loss::End(End::Start, Pos::new(0, 1))]);
    let on_wall = Maze { start: Pos::new(0, 1), ..poj() };
    assert!(!Dialect::default().losses(&on_wall).is_empty());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn format_1_reopens_identical_with_no_note(maze in mazes(prop_oneof![1..4_u32, 1..70_u32])) {
        let again = reading(Dialect::default().to_bytes(&maze).unwrap());
        prop_assert_eq!((again.maze, again.notes), (maze, Vec::new()));
    }

    #[test]
    fn every_layout_reopens_identical(maze in mazes(1..9_u32), layout in select(Layout::ALL), header: bool) {
        let again = reading(layout.dialect(header).to_bytes(&maze).unwrap()).maze;
        prop_assert_eq!(&again.walls, &maze.walls);
        prop_assert!(again == maze || layout == Layout::Movingai);
    }

    #[test]
    fn every_dialect_that_was_read_holds_another_maze(maze in mazes(3..12_u32), text in select(SAMPLE_TEXTS)) {
        let mut maze = Maze::corner_to_corner(maze.walls);
        maze.walls.set(maze.start, false);
        maze.walls.set(maze.goal, false);
        prop_assert_eq!(reading(reading(text).dialect.to_bytes(&maze).unwrap()).maze, maze);
    }

    #[test]
    fn mutated_input_never_panics(
        text in select(SAMPLE_TEXTS),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[01#.SG23 ,;\"'\\[\\]{}()\n\r\t+|o█é-]{0,4}"), 1..6),
        size in prop::option::weighted(0.2, (1..5_u32, 1..5_u32)),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + removed).min(bytes.len()), inserted.bytes());
        }
        let size = size.map(|(rows, cols)| Size::clamped(rows, cols));
        if let Ok(Reading { maze, dialect, .. }) = with(&bytes, &ReadOptions { size, ..ReadOptions::default() }) {
            prop_assert!(maze.size().contains(maze.start) && maze.size().contains(maze.goal));
            dialect.losses(&maze);
        }
    }
}
