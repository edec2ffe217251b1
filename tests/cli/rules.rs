use super::{Folder, run};

/// The one line that `solve` prints, whatever it notes.
fn solved(options: &str, maze: &str) -> String {
    run(&format!("solve - {options}"), maze).out.trim_end().into()
}

#[test]
fn each_rule_s_option_changes_the_answer() {
    let cases = [
        ("--costs --format cost", "131\n191\n111\n", "4"),
        ("--cost x=5 --format cost", "SxG\n###\n", "6"),
        ("--knight --format steps", "S..\n..G\n", "1"),
        ("--moves D,R --format steps", ".G\n.S\n", "-1"),
        ("--slide --format moves", "S..\n...\n..G\n", "DR"),
        ("--break-walls 1 --format steps", "S#G\n.#.\n", "2"),
        ("--wall-cost 7 --format cost", "S#G\n.#.\n", "8"),
        ("--turn-cost 10 --facing R --format cost", "S.\n.G\n", "12"),
        ("--max-turns 0 --format cost", "S.\n.G\n", "-1"),
        ("--keys --format moves", "a.SAG\n#####\n", "LLRRRR"),
        ("--keys --goal last-key --format steps", "a.S.b\n#####\n", "6"),
        ("--portals forced --format steps", "Sp#pG\n#####\n", "2"),
        ("--portals optional --format steps", "Sp#pG\n#####\n", "3"),
        ("--fire F --format steps", "S..G\n###F\n", "-1"),
        ("--goal border --format moves", "###\n#S.\n###\n", "R"),
        ("--goal 0,3 --goal 1,0 --format moves", "S...\n....\n", "D"),
    ];
    for (options, maze, expected) in cases {
        assert_eq!(solved(options, maze), expected, "{options}");
    }
}

#[test]
fn digits_are_costs_only_when_that_is_said() {
    run("solve -", "1163\n1381\n2136\n3694\n").says(2, "--costs");
}

#[test]
fn format_two_keeps_the_rules_that_were_given_as_options() {
    let folder = Folder::new().with("keys.txt", "a.SAG\n#####\n");
    folder.run("convert keys.txt --keys --turn-cost 3 -o keys.maze", "").says(0, "");
    assert_eq!(folder.run("solve keys.maze --format cost", "").quiet(), "12\n");
    folder.run("check keys.maze -", "RR").says(1, "door A");
}

#[test]
fn a_search_with_too_many_states_is_refused_by_its_rule() {
    let maze = format!("Sabcdefghijklmnopqrstuvwxyz\n{}G\n", ".".repeat(26));
    run("solve - --keys --collect-keys", &maze).says(2, "26 keys");
}

#[test]
fn format_two_keeps_eight_neighbours_and_is_named_where_no_header_would_help() {
    run("convert - --neighbors 8 --to maze", "S.\n.G\n").says(0, "moves = \"8\"");
    run("convert - --to json", "S.G\nS.G\n").says(2, "--to maze");
}

#[test]
fn a_number_that_is_labelled_as_steps_is_not_taken_for_the_cost() {
    let folder = Folder::new().with("costs.txt", "131\n151\n421\n");
    folder.run("check costs.txt - --costs", "steps: 4").says(0, "4 steps");
    folder.run("check costs.txt - --costs", "4").says(1, "costs 6");
}
