use proptest::prelude::*;

use super::check::Fault;
use super::{CheckOptions, InputOptions, Promises, Verdict, check, command_for, split_command};
use crate::format::{PathFormat, ReadOptions, read};
use crate::maze::testing::{drawn, mazes, poj, rules, seeded};
use crate::maze::{Maze, Notation, Rules};
use crate::named::Named;
use crate::progress::unwatched;
use crate::search::solve;

fn judged(maze: &Maze, answer: &str, demands: CheckOptions) -> Verdict {
    unwatched(|progress| check(maze, answer, demands, progress))
}

#[track_caller]
fn says(maze: &Maze, answer: &str, fault: Option<Fault>, words: &str) {
    let verdict = judged(maze, answer, CheckOptions::default());
    assert!(
        verdict.fault == fault && verdict.to_string().contains(words),
        "{answer:?}: {:?}, {verdict}",
        verdict.fault
    );
}

#[test]
fn the_usual_spellings_are_accepted() {
    let maze = drawn(".#/../#.");
    for answer in [
        "DRD",
        "drd",
        "```text\nDRD\n```\n",
        "D R D",
        "[(0, 0), (1, 0), (1, 1), (2, 1)]",
        "3",
        "YES\r\n3\r\nDRD\r\n",
        "0 0\n1 0\n1 1\n2 1",
        "3 DRD",
        "The shortest path is 3 steps.",
        "DRD\n\nProcess finished with exit code 0\n",
        "3\n--------------------------------\nProcess exited after 0.04 seconds with return value 0\n请按任意键继续. . .",
    ] {
        says(&maze, answer, None, "Accepted");
    }
    for answer in ["-1", "NO", "", "\n"] {
        says(&drawn(".#/#."), answer, None, "no path");
        says(&maze, answer, Some(Fault::MissedPath), "3 steps");
    }
}

#[test]
fn a_wrong_path_gets_its_first_bad_step() {
    let cases = [
        ("DR", Fault::IntoWall, "(1, 1)"),
        ("DL", Fault::OffGrid, "(1, -1)"),
        ("(0, 0) (2, 0)", Fault::Jump, "(2, 0)"),
        ("(0, 0) (1, 0) (2, 1)", Fault::Diagonal, "(2, 1)"),
        ("(2, 2) (2, 3)", Fault::WrongStart, "(2, 2)"),
        ("DDRR", Fault::StopsShort, "(2, 2)"),
        ("DDRRUURRDDDD", Fault::TooLong, "12 steps, where the shortest has 8"),
    ];
    for (answer, fault, words) in cases {
        says(&poj(), answer, Some(fault), words);
    }
    assert_eq!(judged(&poj(), "DDRRUURRDDDD", CheckOptions::default()).bad_step, Some(5));
    says(&poj(), "It takes 10 steps", Some(Fault::WrongLength), "10");
    says(&poj(), "Error at line 8", Some(Fault::Unreadable), "line 1");
    says(&drawn(".#/#."), "2", Some(Fault::PhantomPath), "no path");
}

#[test]
fn the_usual_slips_are_named() {
    let maze = drawn(".#/../#.");
    let cases = [
        ("(2, 1) (1, 1) (1, 0) (0, 0)", "reversed"),
        ("(1, 1) (2, 1) (2, 2) (3, 2)", "--base 1"),
        ("(0, 0) (0, 1) (1, 1) (1, 2)", "--xy"),
        ("(1, 0) (1, 1) (2, 1)", "start is left out"),
        ("(0, 0) (1, 0) (1, 1)", "goal is left out"),
        ("4", "counts cells for steps"),
    ];
    for (answer, words) in cases {
        let verdict = judged(&maze, answer, CheckOptions::default());
        assert!(verdict.fault.is_some() && verdict.to_string().contains(words), "{answer}: {verdict}");
    }
}

#[test]
fn ties_and_spellings_matter_only_when_demanded() {
    let (maze, format) = (drawn("../.."), |format| CheckOptions { format: Some(format), ..CheckOptions::default() });
    says(&maze, "RD", None, "alphabetically first");
    assert_eq!(
        judged(&maze, "RD", CheckOptions { exact: true, ..CheckOptions::default() }).fault,
        Some(Fault::OtherPath)
    );
    let verdict = judged(&maze, "(0, 0)\n(1,0)\n(1, 1)\n", format(PathFormat::Coords));
    assert!(verdict.fault == Some(Fault::Misspelled) && verdict.reason.contains("line 2"), "{verdict}");
    assert_eq!(judged(&maze, "3\n", format(PathFormat::Cells)).fault, None);
}

#[test]
fn a_sample_with_numbers_of_unknown_meaning_is_refused() {
    let is_usable = |text: &str| {
        let sample =
            unwatched(|progress| Ok(read(text.as_bytes(), &ReadOptions::default(), progress))).unwrap().take(0);
        Promises::new(&sample.maze, &sample.dialect, InputOptions::default(), Rules::default()).is_ok()
    };
    assert!(!is_usable("3 3\n.#.\n...\n#..\n1 3 3 3\n"));
    assert!(is_usable("3 3\n.#.\n...\n#..\n0 0\n") && is_usable("3 3\n.#.\n...\n#..\n4\n"));
}

#[cfg(unix)]
#[test]
fn a_picked_file_becomes_a_command_that_no_shell_expands() {
    let (command, compile) = command_for("/my work/$(bfs).py".as_ref());
    assert_eq!(
        (split_command(&command).unwrap(), compile),
        (vec!["python3".into(), "/my work/$(bfs).py".into()], None)
    );
    assert_eq!(command_for("/w/a.cpp".as_ref()), ("/w/a".into(), Some("g++ -O2 -o /w/a /w/a.cpp".into())));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_solve_prints_is_accepted(
        maze in mazes(1..8_u32),
        rules in rules(),
        format in prop::sample::select(PathFormat::ALL),
        (from_one, column_first, is_strict) in any::<(bool, bool, bool)>(),
    ) {
        let notation = Notation { from_one, column_first };
        let text = format.text(&maze, unwatched(|progress| solve(&maze, rules, progress)).path(), rules, notation);
        let format = (is_strict || format == PathFormat::Cells).then_some(format);
        let verdict = judged(&maze, &text, CheckOptions { rules, notation, exact: is_strict, format });
        prop_assert!(verdict.fault.is_none(), "{:?}: {}", text, verdict);
    }

    #[test]
    fn any_text_gets_a_verdict(maze in mazes(1..4_u32), rules in rules(), text in "([0-3DLRU(),\\[\\] \n>é-]|YES|NO|99999999999999999999){0,14}") {
        let verdict = judged(&maze, &text, CheckOptions { rules, ..CheckOptions::default() });
        prop_assert!(!verdict.reason.is_empty());
    }
}
