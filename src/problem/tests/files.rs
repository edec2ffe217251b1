//! A problem's file: the built-in ones, the words of the format, and bad files.

use super::*;
use crate::format::{Dialect, ReadOptions, read};
use crate::maze::testing::{mazes_with_rules, seeded};
use crate::maze::{End, Maze, Notation};
use crate::progress::Progress;
use proptest::prelude::*;

const PLAIN: &str = "input = '{rows} {cols} {grid}'\nanswer = { found = '{steps}', none = '-1' }\n";

fn refusal(rest: &str) -> (usize, ProblemFault) {
    let error = parse_problem("test", &format!("title = 'Test'\n{rest}"), &Progress::default()).unwrap_err();
    (error.line, error.fault)
}

#[test]
fn each_built_in_problem_loads_with_a_sentence_and_a_legal_sample() {
    assert_eq!(built_in().len(), super::toml::built_in::FILES.len());
    for (id, text) in super::toml::built_in::FILES {
        let problem = parse_problem(id, text, &Progress::default()).unwrap_or_else(|error| panic!("{id}: {error:?}"));
        assert!(problem.metadata.about.ends_with('.'), "{id}");
        for case in cases(&problem, sample_of(&problem).0) {
            assert_eq!(without_progress(|progress| violation(&problem, &case, progress)), None, "{id}");
        }
    }
}

#[test]
fn each_thing_that_can_be_asked_is_printed() {
    let printed = |answer: &str| {
        let legend = "legend = { '.' = 'floor', '#' = 'wall', x = { cost = 5 } }";
        output(&problem(&format!("input = '{{grid}}'\n{legend}\n[answer]\n{answer}")), "x.#\n#x.\n.#.")
    };
    assert_eq!(
        printed("found = '{steps} {cells} {cost} {cost-with-start} {steps - 1} {{{case}}}'"),
        "4 5 8 13 3 {1}\n"
    );
    assert_eq!(printed("found = '{moves}'"), "RDRD\n");
    let compass = "directions = { down = 'S', left = 'W', right = 'E', up = 'N' }";
    assert_eq!(printed(&format!("found = '{{moves}}'\nbetween = '-'\n{compass}")), "E-S-E-S\n");
    assert_eq!(printed("found = '{path}'\ncell = '{col}:{row}'\nbetween = ' '\nbase = 1"), "1:1 2:1 2:2 3:2 3:3\n");
    assert_eq!(printed("found = '{distances}'\nwall = 'W'\nunreached = '?'"), "0 1 W\nW 6 7\n? W 8\n");
    assert_eq!(printed("found = '{greatest} {reached}'"), "8 5\n");
    assert_eq!(printed("found = '{greatest}'\nnone = 'never'"), "never\n");
}

#[test]
fn a_bad_file_gets_its_line_and_the_cause() {
    use ProblemFault as F;
    let with_input = |input: &str| refusal(&PLAIN.replace("{rows} {cols} {grid}", input));
    assert_eq!(with_input("{rows} {grid}"), (2, F::MissingPlaceholder { name: "cols" }));
    assert_eq!(with_input("{grid} {side}"), (2, F::SizeAfterGrid));
    assert_eq!(with_input("{side} {side}"), (2, F::RepeatedPlaceholder { name: "side" }));
    assert_eq!(with_input("{grid"), (2, F::Template(TemplateFault::UnclosedBrace)));
    assert!(matches!(refusal(&PLAIN.replace("{steps}", "{length}")), (3, F::Template(_))));
    let with = |more: &str| refusal(&format!("{PLAIN}\n{more}"));
    assert!(matches!(with("command = 'rm'"), (5, F::BadToml { .. })));
    assert!(matches!(with("[rules]\nslide = true\nfly = true"), (7, F::BadToml { .. })));
    assert_eq!(
        with("[legend]\n'.' = 'floor'\n'1' = 'key'"),
        (7, F::WrongSymbolForWord { symbol: "1".into(), word: "key".into() })
    );
    assert_eq!(with("[legend]\nf-a = 'key'"), (6, F::BadRange { key: "f-a".into() }));
    assert_eq!(with("[legend]\n'-1' = 'wall'"), (6, F::UnreadableSymbol { symbol: "-1".into() }));
    assert_eq!(with("[limits]\nrows = [9, 1]"), (6, F::BackwardLimit));
    let disagrees = F::SampleDisagrees { theirs: "3".into(), ours: Some("2".into()) };
    assert_eq!(with("[sample]\ninput = '1 3 000'\noutput = '3'"), (7, disagrees));
    assert!(matches!(with("[sample]\ninput = '1 3 00'\noutput = '2'"), (6, F::BadSample(_))));
    assert_eq!(with("[sample]\noutput = '2'\ninput = '''\n2 2\n00\n0\n'''").0, 10);
    assert_eq!(with_input("{side}\\n{grid}"), (2, F::EscapeInSingleQuotes));
    let both_ends = "legend = { C = { start = true, goal = true } }\nlimits = { start = [2, 2] }";
    assert_eq!(with(both_ends), (5, F::CrowdedSymbol { symbol: "C".into() }));
    let placed_twice = PLAIN.replace("{grid}", "{grid} {goal-row} {goal-col}") + "legend = { G = 'goal' }";
    assert_eq!(refusal(&placed_twice), (2, F::EndGivenTwice(End::Goal)));
}

fn saved_as_problem(maze: &Maze, dialect: &Dialect, format: PathFormat) -> Problem {
    let draft = ProblemDraft::of_reading("Own", maze, dialect, false, &format.answer_table(Notation::default()));
    let file = draft.finish(&Case::new(maze.clone(), 0), &Progress::default());
    let problem = without_progress(|progress| parse_problem("own", &file, progress));
    assert_eq!(problem.samples.len(), 1, "{file}");
    problem
}

#[test]
fn a_reading_becomes_a_problem_that_takes_other_inputs_of_its_layout() {
    for (seen, other, answer) in [
        ("2 3\n0 1 0\n0 0 0\n", "1 2\n0 0\n", "R\n"),
        ("3 2\nS#E\n...\n", "1 2\nE\nS\n", "U\n"),
        ("[[0,1],[0,0]]", "[[0,0,0]]", "RR\n"),
        ("3 4\n2 2\n2 3\n####\n#..#\n####\n", "2 2\n2 2\n1 2\n#.\n#.\n", "U\n"),
    ] {
        let reading =
            without_progress(|progress| read(seen.as_bytes(), &ReadOptions::default(), progress)).take_first();
        let problem = saved_as_problem(&reading.maze, &reading.dialect, PathFormat::Moves);
        assert_eq!(output(&problem, other), answer, "{}", problem.metadata.text);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_maze_is_saved_as_a_problem_with_itself_as_the_sample(maze in mazes_with_rules(2..7_u32)) {
        let problem = saved_as_problem(&maze, &Dialect::for_new(&maze), PathFormat::Cost);
        let sample = cases(&problem, sample_of(&problem).0).remove(0);
        prop_assert_eq!(sample.maze.normalised(), maze, "{}", problem.metadata.text);
    }
}

#[test]
fn the_manuals_example_loads() {
    let manual = include_str!("../../../docs/problems.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    assert!(without_progress(|progress| parse_problem("swamp", example, progress)).samples.len() == 1);
}

#[test]
fn a_built_in_problem_is_saved_with_all_its_keys() {
    for problem in built_in() {
        let case = &problem.samples[0].test.cases[0];
        let saved = ProblemDraft::of_problem(problem, case.maze.rules, "Other").finish(case, &Progress::default());
        let [own, saved] = [&problem.metadata.text, &saved].map(|text| {
            let mut table: ::toml::Table = text.parse().unwrap();
            table.retain(|key, value| key != "sample" && value.as_table().is_none_or(|table| !table.is_empty()));
            table
        });
        assert_eq!(saved, own, "{}", problem.metadata.id);
    }
}
