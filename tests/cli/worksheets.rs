use super::*;

fn pages(folder: &Folder, name: &str) -> usize {
    let pdf = String::from_utf8_lossy(&std::fs::read(folder.path(name)).unwrap()).into_owned();
    pdf.split("/Count ").nth(1).unwrap().split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn each_sheet_has_a_page_an_answer_in_the_key_and_a_file_in_format_1() {
    let folder = Folder::new();
    let ran = folder.run("worksheet -o week.pdf --count 7 --size 6x7 --steps 13-15 --seed 3 --mazes m", "");
    assert!(ran.code == Some(0) && ran.out.is_empty() && ran.err.contains("steps: 13 to 15"), "{ran:?}");
    assert_eq!([pages(&folder, "week.pdf"), pages(&folder, "week-key.pdf")], [7, 2]);
    for number in 1..=7 {
        let name = format!("m/sheet-0{number}.txt");
        assert!(
            folder.read(&name).lines().all(|line| line.len() == 13 && line.bytes().all(|byte| b"01 ".contains(&byte)))
        );
        let steps = folder.run(&format!("solve --format steps {name}"), "").quiet();
        assert!(["13\n", "15\n"].contains(&steps.as_str()), "{steps}");
    }
}

#[test]
fn rules_go_into_the_mazes_files_and_a_queue_has_a_page_of_the_key_to_itself() {
    let folder = Folder::new();
    folder
        .run("worksheet -o a.pdf --key b.pdf --count 2 --size 5x5 --question queue --knight --mazes m", "")
        .says(0, "");
    assert_eq!(pages(&folder, "b.pdf"), 2);
    assert!(folder.read("m/sheet-02.maze").contains("knight"));
}

#[test]
fn a_set_that_cannot_be_made_writes_nothing() {
    let folder = Folder::new();
    for (options, reason) in [
        ("--size 31x5", "at most 30 rows"),
        ("--count 0", "from 1 to 500"),
        ("--steps 3-9", "with no walls it has 14"),
        ("--steps 9-3", "smaller number first"),
        ("--question queue --slide", "plain BFS"),
        ("--key ./a.pdf", "the same file"),
    ] {
        folder.run(&format!("worksheet -o a.pdf {options}"), "").says(2, reason);
        assert!(!folder.path("a.pdf").exists());
    }
}
