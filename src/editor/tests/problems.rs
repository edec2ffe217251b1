use std::fs;
use std::sync::Arc;

use super::{Rig, opened, text};
use crate::editor::events::Notice;
use crate::editor::{Action, CheckMode, Choice, Command, FilePurpose, MazeSource, NoOutput, Prompt, Replacement, Tab};
use crate::format::Loss;
use crate::maze::testing::drawn;
use crate::maze::{End, Pos};
use crate::problem::{InvalidInput, Problem, Violation, built_in_by_id};

fn by_id(id: &str) -> Arc<Problem> {
    built_in_by_id(id).unwrap().clone()
}

fn choose(id: &str) -> Action {
    Action::SetProblem(Some(by_id(id)))
}

fn output(rig: &mut Rig) -> String {
    rig.does(Command::CopyPath).copied()
}

#[test]
fn a_chosen_problem_reads_answers_and_writes_its_case_among_the_others() {
    let (mut rig, file, _folder) = opened("2\r\n2 3\r\nS.E\r\n...\r\n2 2\r\nS#\r\n#E\r\n");
    assert_eq!(output(rig.does(choose("openjudge-7218"))), "2\n");
    assert_eq!(output(rig.does(Command::NextMaze)), "oop!\n");
    assert_eq!(output(rig.clicks([0, 1]).does(Command::Save)), "2\n");
    assert_eq!(text(file), "2\r\n2 3\r\nS.E\r\n...\r\n2 2\r\nS.\r\n#E\r\n");
    assert_eq!(output(rig.does(Action::AnswerAllCases(true))), "2\n2\n");
    for (answer, is_right) in [("2", true), ("7\n2", true), ("2\n7", false)] {
        rig.does(Command::Tab(Tab::Check))
            .does(Action::CheckMode(CheckMode::Answer))
            .does(Action::SetAnswer(answer.into()));
        assert_eq!(rig.editor.shown_verdict().unwrap().judgement.is_ok(), is_right, "{answer}");
    }
    assert_eq!(output(rig.does(Action::PreferOwnFormat(true))), "(0, 0)\n(0, 1)\n(1, 1)\n");
}

#[test]
fn a_maze_in_another_layout_takes_the_problems_rules_and_leaves_its_file() {
    let (mut rig, file, folder) = opened("0,1,0\n0,1,0\n");
    assert_eq!(output(rig.does(choose("boj-2206"))), "4\n");
    rig.does(Command::Save).picks(&folder.path().join("new.txt"));
    assert_eq!([text(file), text(folder.path().join("new.txt"))], ["0,1,0\n0,1,0\n", "2 3\n010\n010\n"]);
}

#[test]
fn a_problem_stays_chosen_for_its_own_inputs_only() {
    let mut rig = Rig::new(None);
    rig.does(Replacement::sample_of(&by_id("boj-2206")).unwrap());
    assert_eq!(output(rig.does(Action::Paste("1 3\n010".into()))), "3\n");
    let other_page = "Sample Input\n2 2\n00\n00\nSample Output\n2";
    assert_eq!(rig.does(Action::Paste(other_page.into())).editor.problem(), None);
}

#[test]
fn saving_asks_about_what_the_judge_would_not_give() {
    let (mut rig, file, _folder) = opened("2 2\n11\n01\n");
    rig.does(choose("boj-2178")).clicks([0, 1]).does(Command::Save);
    assert!(matches!(rig.prompt(), Prompt::SaveWouldLose { breach: Some(Violation::NoAnswer), .. }));
    rig.answers(Choice::SaveAsItIs);
    assert_eq!(text(&file), "2 2\n10\n01\n");

    rig.does(Action::GoTo(Pos::new(0, 1))).does(Command::Place(End::Goal)).does(Command::Save);
    let reason = InvalidInput::EndOffCorner(End::Goal);
    assert!(matches!(rig.prompt(), &Prompt::NotAnInput { reason: found, .. } if found == reason));
    rig.answers(Choice::Cancel).does(Command::CopyPath);
    assert!(
        matches!(rig.prompt(), Prompt::Notice(notice) if *notice == Notice::NoOutput(NoOutput::InvalidInput(reason)))
    );
}

#[test]
fn saving_an_edited_page_brings_its_sample_output_up_to_date() {
    let page = |row: &str, answer: &str| {
        format!("Sample Input\n3 3\n{row}\n...\n...\nSample Output\n{answer} cells\nHint\nNone.\n")
    };
    let (mut rig, file, _folder) = opened(&page("S.E", "3"));
    rig.clicks([0, 1]).does(Command::Save);
    assert_eq!(text(&file), page("S#E", "5"));
    rig.clicks([0, 1]).does(Command::Save);
    assert_eq!(text(&file), page("S.E", "3"));
    rig.drags([0, 1], [2, 1]).does(Command::Save);
    assert_eq!(rig.losses(), [Loss::StaleOutput]);
}

#[test]
fn a_page_keeps_its_variation_or_its_problem_when_it_is_saved() {
    let (mut rig, file, _folder) = opened("Input: grid = [[0,1,1],[1,0,1],[1,1,0]]\nOutput: 3\n");
    rig.clicks([0, 1]).clicks([1, 2]).clicks([1, 1]).does(Command::Save);
    assert_eq!(text(&file), "Input: grid = [[0,0,1],[1,1,0],[1,1,0]]\nOutput: 4\n");
    rig.does(choose("leetcode-1091")).clicks([0, 1]).does(Command::Save);
    assert_eq!(text(&file), "Input: grid = [[0,1,1],[1,1,0],[1,1,0]]\nOutput: -1\n");
}

#[test]
fn a_page_that_was_not_reproduced_warns_before_its_output_goes_stale() {
    let (mut rig, _file, _folder) = opened("Sample Input\n0 1 0\n0 1 0\nSample Output\n15\n");
    assert!(rig.does(Command::Save).editor.prompt().is_none());
    rig.clicks([0, 1]).does(Command::Save);
    assert_eq!(rig.losses(), [Loss::StaleOutput]);
}

#[test]
fn a_saved_problem_is_loaded_again_and_a_bad_one_is_refused() {
    let (mut rig, _file, folder) = opened("Sample Input\n2 3\nS#E\n...\nSample Output\nTime: 4\n");
    let (own, bad) = (folder.path().join("own.toml"), folder.path().join("bad.toml"));
    rig.does(Command::SaveAsProblem).picks(&own);
    let mut rig = Rig::new(None);
    assert_eq!(rig.does(Action::AskForFile(FilePurpose::Problem)).picks(&own).maze(), drawn("S#G/..."));
    assert_eq!(output(rig.does(Action::Paste("1 2\nES".into()))), "Time: 1\n");
    fs::write(&bad, "title = 3").unwrap();
    rig.does(Action::AskForFile(FilePurpose::Problem)).picks(&bad);
    assert!(matches!(rig.prompt(), Prompt::Notice(Notice::BadProblem { error, .. }) if error.line == 1));
}

#[test]
fn a_recovery_copy_keeps_the_problem_and_the_text_around_its_case() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("in.txt");
    fs::write(&file, "2 2 9\n@.\n.^\n\n2 3 4\n@.^\n...\n").unwrap();
    let open = Replacement::OpenAs { source: MazeSource::file(&file), problem: by_id("hdu-1429"), index: 1 };
    Rig::new(Some(home.path())).does(open).clicks([0, 1]);
    let mut rig = Rig::after_crash(home.path());
    assert_eq!(output(rig.answers(Choice::Restore).does(Command::Save)), "-1\n");
    assert_eq!((text(&file).as_str(), rig.editor.document.origin.index), ("2 2 9\n@.\n.^\n\n2 3 4\n@*^\n...\n", 1));
}
