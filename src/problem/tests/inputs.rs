//! Reading and writing a problem's input.

use super::*;
use crate::maze::{End, Item, Pos};
use crate::progress::Progress;

fn refusal(id: &str, input: &str) -> (usize, InputFault) {
    let error = read_input(by_id(id), input, &Progress::default()).unwrap_err();
    (error.line, error.fault)
}

#[test]
fn an_input_as_people_save_it_has_the_same_output() {
    for problem in built_in() {
        let (input, expected) = sample_of(problem);
        let input = input.trim_end();
        for variant in [
            input.replace('\n', "\r\n"),
            input.replace('\n', " \n"),
            format!("\n\n{input}\n\n\u{1a}"),
            input.replace(' ', "\t"),
        ] {
            let printed = output(problem, &variant);
            assert_eq!(printed.trim_end(), expected.trim_end(), "{}: {variant:?}", problem.metadata.id);
        }
    }
}

#[test]
fn arguments_may_be_bare_or_named_and_are_written_back_as_they_came() {
    let problem = by_id("leetcode-1293");
    for input in ["[[0,1],[1,0]]\n1", "grid = [[0,1],[1,0]], k = 1", "{\"grid\": [[0,1],[1,0]], \"k\": 1}"] {
        assert_eq!(output(problem, input), "2\n");
        assert_eq!(write_case(problem, &cases(problem, input)[0]).as_deref(), Ok(input));
    }
    let swapped = refusal("leetcode-490", "maze = [[0,0]], destination = [0,1], start = [0,0]");
    assert_eq!(swapped.1, InputFault::ArgumentOutOfOrder { name: "destination".into(), due: "start".into() });
}

#[test]
fn a_bad_input_gets_its_line_and_the_cause() {
    assert_eq!(refusal("boj-2206", "2 3\n010\n00"), (3, InputFault::RowWidth { cells: 2, width: 3 }));
    assert_eq!(refusal("boj-2206", "2 3\n010\n020"), (3, InputFault::NotInLegend { symbol: "2".into() }));
    assert_eq!(refusal("boj-2206", "3 2\n01\n00\n"), (3, InputFault::RowCount { found: 2, stated: 3 }));
    assert_eq!(refusal("boj-2206", "1 2\n00\n00"), (3, InputFault::LeftOver { found: "00".into() }));
    assert_eq!(refusal("openjudge-7218", "2\n1 2\nSE\n").1, InputFault::FewerCases { found: 1, stated: 2 });
    assert_eq!(refusal("cses-1193", "1 2\nA.").1, InputFault::NoMark { end: End::Goal, symbol: "B".into() });
    assert!(matches!(refusal("luogu-p1443", "3 3 0 1").1, InputFault::EndOutside { end: End::Start, .. }));
    assert!(matches!(refusal("luogu-p1443", "99999999 99999999 1 1").1, InputFault::Size(_)));
}

#[test]
fn a_maze_that_the_input_cannot_say_is_not_written() {
    let problem = by_id("boj-2206");
    let written = |edit: fn(&mut Case)| {
        let mut case = cases(problem, "2 3\n010\n000").remove(0);
        edit(&mut case);
        write_input(problem, &[case])
    };
    assert_eq!(written(|case| case.maze.walls.set(Pos::new(1, 0), true)).as_deref(), Ok("2 3\n010\n100\n"));
    assert_eq!(written(|case| case.maze.goal = Pos::new(1, 0)), Err(InvalidInput::EndOffCorner(End::Goal)));
    assert_eq!(
        written(|case| case.maze.items.set(Pos::new(1, 1), Some(Item::Fire))),
        Err(InvalidInput::NoSymbol(Pos::new(1, 1)))
    );
    assert_eq!(written(|case| case.maze.rules.slide = true), Err(InvalidInput::OtherRules));
}

#[test]
fn a_broken_limit_or_promise_is_named() {
    let violation = |id: &str, input: &str| {
        without_progress(|progress| violation(by_id(id), &cases(by_id(id), input)[0], progress))
    };
    let too_few_rows = Violation::OutOfBounds { limit: Limit::Rows, number: 1, bounds: Bounds(2, 100) };
    assert_eq!(violation("boj-2178", "1 2\n11"), Some(too_few_rows));
    assert_eq!(violation("boj-2178", "2 2\n10\n01"), Some(Violation::NoAnswer));
    assert_eq!(violation("boj-2206", "1 2\n01"), Some(Violation::WallOnEnd(End::Goal)));
    assert_eq!(violation("leetcode-1091", "[[1]]"), None);
    assert_eq!(violation("poj-3984", &"0 0 0 0 0\n".repeat(5)), Some(Violation::Broken(Promise::OnePath)));
    assert_eq!(violation("aoc-2024-16", "SE"), Some(Violation::Broken(Promise::OuterWall)));
    assert_eq!(violation("leetcode-864", "[\"@aB\"]"), Some(Violation::Broken(Promise::PairedKeys)));
}

#[test]
fn an_input_with_no_start_is_answered_and_written_without_one() {
    let problem = by_id("leetcode-994");
    for (input, answer) in [("[[0,0]]", "0\n"), ("[[1,0]]", "-1\n")] {
        assert_eq!(output(problem, input), answer);
        assert_eq!(write_case(problem, &cases(problem, input)[0]).as_deref(), Ok(input));
    }
}

#[test]
fn until_zero_ends_at_a_first_number_of_zero_that_begins_no_case() {
    let form = |line: &str| {
        problem(&format!(
            "cases = 'until-zero'\ninput = \"{line}\\n{{grid}}\"\ngrid = 'packed'\n[answer]\nfound = '{{steps}}'\n"
        ))
    };
    for closing in ["0 0", "0 5", "0"] {
        assert_eq!(cases(&form("{rows} {cols}"), &format!("1 2\n00\n{closing}\n")).len(), 1, "{closing}");
    }
    assert_eq!(cases(&form("{unused} {rows} {cols}"), "3 1 2\n00\n0 1 3\n000\n0 0 0\n").len(), 2);
    assert!(read_input(&form("{rows} {cols}"), "1 2\n00\n0 1 0 0\n", &Progress::default()).is_err());
}
