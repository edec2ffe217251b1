//! Legends and ends.

use super::*;
use crate::format::{EndBasis, ReadRemedy};
use crate::maze::{End, Pos};

#[test]
fn conventional_legends_need_no_question() {
    for wall in ["1", "#", "%", "*", "X", "@"] {
        for floor in ["0", ".", "_", "-", " "] {
            let text = "#####\n#S..#\n#.#.#\n#..G#\n#####\n".replace('#', "W").replace('.', floor).replace('W', wall);
            plainly("#####/#S..#/#.#.#/#..G#/#####", &[&text]);
        }
    }
    for marks in ["SG", "SE", "ST", "SF", "AB", "PG", "PE", "sg", "ab", "23"] {
        plainly(".#S./G.#./#...", &[&format!("0 1 {} 0\n{} 0 1 0\n1 0 0 0\n", &marks[..1], &marks[1..])]);
    }
    plainly("#####/#G.S#/#####", &["%%%%%\n%. P%\n%%%%%\n"]);
    plainly("#######/#G...S#/#######", &["%%%%%%%\n%.   P%\n%%%%%%%\n"]);
}

#[test]
fn every_goal_mark_counts() {
    noted("G.../.#../..SG", "G...\n.#..\n..SG\n", &Note::SeveralMarks { end: crate::maze::End::Goal, count: 2 });
}

#[test]
fn unmarked_ends_follow_the_conventions_in_order() {
    noted(
        "#S###/#...#/#.#.G/#####",
        "#.###\n#...#\n#.#..\n#####\n",
        &Note::AssumedEnds { start: Pos::new(0, 1), goal: Pos::new(2, 4), basis: EndBasis::GapInOuterWall },
    );
    noted(
        "#####/#S..#/#.#G#/#####",
        "#####\n#...#\n#.#.#\n#####\n",
        &Note::AssumedEnds { start: Pos::new(1, 1), goal: Pos::new(2, 3), basis: EndBasis::InsideOuterWall },
    );
    assert_eq!(reading("1 0 0\n0 0 0\n0 0 0\n").maze.end_on_wall(), Some(End::Start));
}

#[test]
fn unfamiliar_symbols_get_a_note_or_a_refusal_that_has_a_remedy() {
    noted(".#./.#./...", ".W.\n.W.\n...\n", &Note::AssumedWall { wall: "W".into(), floor: ".".into() });
    noted(
        ".#.../...../.###./...#.",
        "0 255 0 0 0\n0 0 0 0 0\n0 255 255 255 0\n0 0 0 255 0\n",
        &Note::AssumedWall { wall: "255".into(), floor: "0".into() },
    );
    let text = "c w c c\nc w c w\nc c c c\n";
    assert_eq!(refusal(text).remedy, Some(ReadRemedy::NameRoles));
    assert_eq!(with(text, &wall_named("w")).unwrap().maze, drawn(".#../.#.#/...."));
}

#[test]
fn a_border_of_zeros_earns_a_note_except_in_format_1() {
    let text = "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 0 0 0 0\n";
    plainly("...../.###./.#.#./.....", &[text]);
    noted("...../.###./.#.#./.....", &text.replace(' ', ","), &Note::BorderOfZeros);
}

#[test]
fn one_odd_cell_is_an_error_with_its_place() {
    refused_at("0,1,0\n0,NaN,0\n1,0,0\n", [2, 3], odd_cell(1, 1, "NaN"));
    refused_at("0,1,0\n0,,0\n1,0,0\n", [2, 3], odd_cell(1, 1, ""));
    refused_at("0 1 0\n0 7 0\n1 0 0\n", [2, 3], odd_cell(1, 1, "7"));
}

#[test]
fn small_x_and_o_are_wall_and_floor_where_nothing_else_is() {
    plainly("S.#./#.#./...G", &["s o x o\nx o x o\no o o e\n", "S.x.\nx.x.\n...G\n"]);
    noted(".#../.#.#/....", "x # x x\nx # x #\nx x x x\n", &Note::AssumedWall { wall: "#".into(), floor: "x".into() });
}

#[test]
fn symbols_that_are_floor_for_want_of_a_name_are_listed() {
    let notes = |text, wall| with(text, &wall_named(wall)).unwrap().notes;
    assert_eq!(
        notes(". # ~ .\n. ~ # .\n. . k .\n", "#"),
        [Note::UnnamedFloors { symbols: vec!["~".into(), "k".into()] }]
    );
    assert_eq!(notes("1 0 1\n1 1 1\n", "0"), []);
}

#[test]
fn ones_at_both_corners_earn_a_note_unless_they_are_an_outer_wall() {
    for text in ["4 4\n1101\n0101\n0111\n0001\n", "1 0 1\n1 1 1\n", "101111\n101010\n101011\n111011\n"] {
        assert_eq!(reading(text).notes, [Note::CornersOfOnes], "{text}");
    }
    for text in ["10111\n10001\n11101\n", "11111\n10001\n11111\n", "111\n111\n"] {
        assert!(!reading(text).notes.contains(&Note::CornersOfOnes), "{text}");
    }
    assert_eq!(Note::CornersOfOnes.remedy(), Some(ReadRemedy::ZeroIsWall));
}

#[test]
fn an_open_field_is_not_doubted() {
    for text in ["000\n010\n000\n", "000000\n010000\n000100\n001000\n000010\n000000\n", "0000000\n0111110\n0000000\n"] {
        assert_eq!(reading(text).notes, [], "{text}");
    }
}

#[test]
fn a_start_inside_an_outer_wall_heads_for_a_gap() {
    let from = |text, start| with(text, &ReadOptions { ends: [Some(start), None], ..ReadOptions::default() }).unwrap();
    let (top, right) = (Pos::new(0, 3), Pos::new(2, 4));
    let one_gap = from("#####\n#...#\n#.#..\n#####\n", [1, 1]);
    assert_eq!(one_gap.notes, [Note::AssumedEnd { end: End::Goal, at: right, basis: EndBasis::GapInOuterWall }]);

    let two_gaps = "###.#\n#...#\n#.#..\n#####\n";
    assert_eq!(from(two_gaps, [2, 4]).maze.goal, top);
    for reading in [from(two_gaps, [1, 1]), reading("###.#\n#S..#\n#.#..\n#####\n")] {
        assert_eq!(
            (reading.maze.finishes().collect(), reading.notes),
            (vec![top, right], vec![Note::AnyExit { exits: 2 }])
        );
    }
}

#[test]
fn any_number_of_s_among_floor_are_starts() {
    let maze = reading("S.S.\n.S.S\nS...\n").maze;
    assert_eq!((maze.walls.count(), maze.ends(crate::maze::End::Start).len()), (0, 5));
}

#[test]
fn ones_that_run_from_one_gap_in_the_zeros_to_another_may_be_the_floor() {
    assert!(reading("01000\n01110\n00010\n").notes.contains(&Note::BorderOfZeros));
    assert_eq!(reading("01000\n01010\n00000\n01110\n00010\n").notes, []);
}

#[test]
fn guessed_ends_are_inside_an_outer_wall_of_any_thickness() {
    assert_eq!(
        reading("#######\n##...##\n##.#.##\n##...##\n#######\n").maze,
        drawn("#######/##S..##/##.#.##/##..G##/#######")
    );
}

#[test]
fn one_refusal_says_all_that_is_needed() {
    let further = |text: &str| *refusal(text).further_needs.unwrap();
    assert_eq!(further("B..#\n.#..\n..#C\n").symbols, ["B", "C"]);
    assert!(further("-1 -90 -1\n-90 90 90\n-1 -1 -1\n").lacks_ends);
    let after_size = further("4 4\n..#?\n.#..\n..#.\n").next.unwrap();
    assert_eq!((after_size.fault, after_size.remedy), (odd_cell(0, 3, "?"), Some(ReadRemedy::NameRoles)));
    assert_ne!(refusal("105\n230\n17\n44\n").remedy, Some(ReadRemedy::NumbersAreCosts));
    assert_eq!(refusal("8\n7\n6\n9\n7\n").remedy, None, "one number a line is no grid of costs");
}

#[test]
fn a_wall_that_no_cell_has_is_refused_where_a_usual_one_would_be_floor() {
    let options = wall_named("x");
    assert_eq!(
        with(".#\n..\n", &options).unwrap_err().fault,
        ReadFault::NoSuchSymbol { symbol: "x".into(), likely: "#".into() }
    );
    assert_eq!(with("..\n..\n", &options).unwrap().notes, [Note::NoSuchWall { symbol: "x".into() }]);
}

#[test]
fn of_two_usual_walls_neither_is_taken_for_floor() {
    assert!(matches!(refusal("**x\nx**\nxx*\n").fault, ReadFault::UnclearWalls { .. }));
}
