//! No command loses what a file holds.

use super::{Folder, POJ};

fn names(folder: &Folder, inside: &str) -> Vec<String> {
    let all =
        std::fs::read_dir(folder.path(inside)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut shown: Vec<String> = all.filter(|name| !name.starts_with('.')).collect();
    shown.sort();
    shown
}

#[test]
fn an_input_is_not_written_over_where_that_would_lose_something() {
    let source = "int maze[2][2] = {{0, 1}, {0, 0}};\nint main() { return 0; }\n";
    let two = format!("{POJ}\n{POJ}");
    for (name, contents, arguments) in [
        ("sol.py", "print(1)\n", "stress -o sol.py -- sol.py"),
        ("sol.py", "print(1)\n", "stress -o ./sol.py -- python3 sol.py"),
        ("sample", POJ, "stress --like sample -o sample -- program"),
        ("s.c", source, "convert s.c -o s.c"),
        ("two", &two, "convert two --maze 1 -o two"),
        ("m.png", "P2 2 2 255 255 0 255 255\n", "convert m.png -o m.png"),
        ("maze", POJ, "render maze --to svg -o maze"),
    ] {
        let folder = Folder::new().with(name, contents);
        folder.run(arguments, "").says(2, "one of this command's inputs");
        assert_eq!(folder.read(name), contents);
    }
}

#[test]
fn a_file_of_nothing_but_mazes_may_be_converted_in_place() {
    let folder = Folder::new().with("maze", "0 1\r\n0 0\r\n").with("marked", "G.\n#S\n");
    folder.run("convert maze --to csv -o maze", "").quiet();
    assert_eq!(folder.read("maze"), "0,1\n0,0\n");
    folder.run("convert marked --to movingai -o marked", "").says(2, "--to maze keeps it");
}

#[test]
fn tests_replace_only_the_last_set_and_all_of_it() {
    let folder = Folder::new().with("1.in", "mine");
    folder.run("stress --runs 3 --write-tests .", "").says(2, "1.in would be replaced");
    assert_eq!((folder.read("1.in"), names(&folder, "")), ("mine".into(), vec!["1.in".to_owned()]));
    folder.run("stress --runs 12 --write-tests tests", "").says(0, "12 tests");
    let folder = folder.with("tests/07.out", "edited").with("tests/notes", "mine");
    folder.run("stress --runs 10 --write-tests tests", "").says(2, "07.out would be replaced");
    folder.run("stress --runs 1 --write-tests tests", "").says(0, "1 test");
    assert_eq!(names(&folder, "tests"), ["07.out", "1.in", "1.out", "notes"]);
}

#[test]
fn a_worksheet_replaces_only_its_own_key_and_sheets() {
    let folder = Folder::new().with("z-key.pdf", "mine");
    folder.run("worksheet -o z.pdf --count 1", "").says(2, "choose another name with --key");
    assert_eq!(names(&folder, ""), ["z-key.pdf"]);
    for count in [3, 2] {
        folder.run(&format!("worksheet -o w.pdf --count {count} --size 5x5 --mazes m"), "").says(0, "");
    }
    assert_eq!(names(&folder, "m"), ["sheet-01.txt", "sheet-02.txt"]);
}
