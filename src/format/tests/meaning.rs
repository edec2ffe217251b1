//! Legends and ends.

use super::*;
use crate::format::Role;
use crate::maze::{End, Pos};

#[test]
fn conventional_legends_need_no_question() {
    for wall in ["1", "#", "%", "*", "X", "@"] {
        for floor in ["0", ".", "_", "-", " "] {
            let text = "#####\n#S..#\n#.#.#\n#..G#\n#####\n".replace('#', "W").replace('.', floor).replace('W', wall);
            plainly("#####/#S..#/#.#.#/#..G#/#####", &[&text]);
        }
    }
    for marks in ["SG", "SE", "ST", "SF", "AB", "PG", "sg", "ab", "23"] {
        plainly(".#S./G.#./#...", &[&format!("0 1 {} 0\n{} 0 1 0\n1 0 0 0\n", &marks[..1], &marks[1..])]);
    }
    plainly("#####/#G.S#/#####", &["%%%%%\n%. P%\n%%%%%\n"]);
    plainly("#######/#G...S#/#######", &["%%%%%%%\n%.   P%\n%%%%%%%\n"]);
}

#[test]
fn every_goal_mark_is_handed_to_the_caller() {
    let mut reading = reading("G...\n.#..\n..SG\n");
    assert_eq!(reading.goals, [Pos::new(0, 0), Pos::new(2, 3)]);
    reading.choose_goal(Some(Pos::new(2, 3)), crate::maze::Notation::default());
    assert!(reading.maze.goal == Pos::new(2, 3) && notes(&reading).contains("the nearest, (2, 3)"));
}

#[test]
fn unmarked_ends_follow_the_conventions_in_order() {
    noted("#S###/#...#/#.#.G/#####", "#.###\n#...#\n#.#..\n#####\n", "in the outer wall");
    noted("#####/#S..#/#.#G#/#####", "#####\n#...#\n#.#.#\n#####\n", "just inside");
    assert_eq!(reading("1 0 0\n0 0 0\n0 0 0\n").maze.end_on_wall(), Some(End::Start));
}

#[test]
fn unfamiliar_symbols_get_a_note_or_a_refusal_that_names_the_option() {
    noted(".#./.#./...", ".W.\n.W.\n...\n", "assumed that 'W' is a wall");
    noted(
        ".#.../...../.###./...#.",
        "0 255 0 0 0\n0 0 0 0 0\n0 255 255 255 0\n0 0 0 255 0\n",
        "assumed that '255' is a wall",
    );
    let text = "o w o o\no w o w\no o o o\n";
    refused(text, &["--walls"]);
    let options = ReadOptions { roles: vec![("w".into(), Role::Wall)], ..ReadOptions::default() };
    assert_eq!(with(text, &options).unwrap().maze, drawn(".#../.#.#/...."));
}

#[test]
fn a_border_of_zeros_earns_a_note_except_in_format_1() {
    let text = "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 0 0 0 0\n";
    plainly("...../.###./.#.#./.....", &[text]);
    noted("...../.###./.#.#./.....", &text.replace(' ', ","), "--walls 0");
}

#[test]
fn one_odd_cell_is_an_error_with_its_place() {
    refused("0,1,0\n0,NaN,0\n1,0,0\n", &["line 2, column 3", "NaN"]);
    refused("0,1,0\n0,,0\n1,0,0\n", &["line 2", "empty"]);
    refused("0 1 0\n0 7 0\n1 0 0\n", &["(1, 1)", "'7'"]);
}
