use super::*;

const BREAK_A_WALL: &str = "2 3\n010\n010\n";
const PAGE: &str = "Sample Input\n3 3\n101\n111\n001\nSample Output\nIt takes 5 cells.\n";

#[test]
fn a_problem_is_solved_checked_traced_drawn_and_generated() {
    let folder = Folder::new().with("in", BREAK_A_WALL);
    assert_eq!(folder.run("solve in --problem boj-2206", "").quiet(), "4\n");
    assert_eq!(folder.run("solve in --problem boj-2206 --format moves", "").quiet(), "DRR\n");
    folder.run("info in --problem boj-2206", "").says(0, "problem: Baekjoon 2206").says(0, "output: 4");
    folder.run("check in - --problem boj-2206", "4\n").says(0, "Accepted");
    folder.run("check in - --problem boj-2206", "3\n").says(1, "you printed 3. The correct answer is 4.");
    folder.run("trace in --problem boj-2206", "").says(0, ") broken 1");
    folder.run("render in --problem boj-2206 -o out.svg", "").quiet();
    let made = folder.run("generate --problem hdu-1242 --seed 1 --size 3x4", "").out;
    assert!(made.starts_with("3 4\n") && made.contains('r') && made.contains('a'), "{made}");
}

#[test]
fn a_built_in_file_can_be_copied_and_changed() {
    run("problems", "").says(0, "poj-3984");
    let file = run("problems boj-2206", "").quiet();
    let changed = file[..file.find("[sample]").unwrap()].replace("{cells}", "It takes {steps}.");
    let folder = Folder::new().with("own.toml", changed).with("bad.toml", file.replace("{cells}", "{steps}"));
    assert_eq!(folder.run("solve - --problem own.toml", BREAK_A_WALL).quiet(), "It takes 3.\n");
    folder.run("solve - --problem bad.toml", BREAK_A_WALL).says(2, "but these rules give \"7\"");
}

#[test]
fn what_does_not_go_with_a_problem_is_refused() {
    run("solve - --problem 2206", BREAK_A_WALL).says(2, "these match it: boj-2206");
    run("solve - --problem boj-2206 --slide", BREAK_A_WALL).says(2, "takes no other options");
    run("solve - --problem cses-1193", BREAK_A_WALL).says(2, "not an input of CSES 1193 Labyrinth, at line 2");
    run("solve - --problem boj-2178", "2 2\n10\n01").says(2, "promises a path");
    run("generate --problem poj-3984 --size 6", "").says(2, "is always 5");
}

#[test]
fn a_page_is_read_as_its_sample_shows_and_says_so() {
    let ran = run("solve - --format steps", PAGE);
    assert!(ran.says(0, "4").err.contains("are: '0' as the wall and the number of cells as the answer"), "{ran:?}");
    run("solve - --problem sample", PAGE).says(0, "It takes 5 cells.");
    let folder = Folder::new().with("page", PAGE);
    folder.run("check page -", "It takes 4 cells.").says(1, "Wrong answer");
    folder.run("check page -", "DRRD").says(1, "It takes 5 cells.");
    folder.run("check page - --format moves", "DRRD").says(0, "Accepted");
    run("solve - --problem sample", POJ).says(2, "no sample output");
}

#[test]
fn the_path_is_drawn_and_the_distances_are_printed() {
    assert_eq!(run("solve - --format drawn", "0 0 1\n1 0 0\n0 1 0\n").quiet(), "S*#\n#**\n.#G\n");
    assert_eq!(run("solve - --format distances", "0 0 1\n1 0 0\n0 1 0\n").quiet(), "0 1 -1\n-1 2 3\n-1 -1 4\n");
}

#[test]
fn a_page_in_gbk_says_why_its_sample_was_not_understood() {
    let page = encoding_rs::GBK.encode("输入样例\n2 2\n0 0\n1 0\n输出样例\n2\n说明\n1 1\n1 1\n").0;
    let ran = super::Folder::new().with("page", page).run("solve page --maze 1", "");
    assert!(ran.err.contains("not in UTF-8"), "{ran:?}");
}
