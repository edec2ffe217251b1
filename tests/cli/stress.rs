//! Real programs with planted bugs.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use super::{Folder, Ran, finish};

static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let binary = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("solver");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/solver.rs");
    assert!(Command::new("rustc").args(["--edition=2024", source, "-o"]).arg(&binary).status().unwrap().success());
    binary
});

fn judge() -> Folder {
    Folder::new().with("sample", "2 3\n0 1 0\n0 0 0\n")
}

fn stress(folder: &Folder, bug: &str, options: &str) -> Ran {
    finish(folder.command(&format!("stress --like sample --seed 1 -o found {options} --")).arg(&*SOLVER).arg(bug), "")
}

/// The bug is found, and the saved maze has at most this many cells.
#[track_caller]
fn finds(bug: &str, options: &str, diagnosis: &str, most_cells: usize) {
    let folder = judge();
    stress(&folder, bug, options).says(1, diagnosis);
    let found = folder.read("found");
    assert!(found.split_whitespace().count() - 2 <= most_cells, "{found}");
}

#[test]
fn correct_programs_pass_whatever_their_ties() {
    for bug in ["none", "other-ties"] {
        stress(&judge(), bug, "--unsolvable --runs 80 --time-limit 20").says(0, "No failure found");
    }
    stress(&judge(), "other-ties", "--exact --unique --runs 40 --time-limit 20").says(0, "No failure found");
}

#[test]
fn a_missing_direction_is_found() {
    finds("no-up", "", "no path", 15);
}

#[test]
fn dfs_for_bfs_is_found() {
    finds("dfs", "", "too long", 12);
}

#[test]
fn a_missed_edge_is_found() {
    finds("no-left-edge", "", "Wrong answer", 24);
}

#[test]
fn another_tie_fails_only_with_exact() {
    finds("other-ties", "--exact", "not the one", 4);
}

#[test]
fn a_crash_is_found_and_its_signal_explained() {
    finds("crash", "", "SIGABRT", 3);
}

#[test]
fn a_hang_is_found() {
    finds("hang", "--time-limit 0.4", "Time limit", 3);
}

#[test]
fn marking_too_late_is_found_on_a_maze_large_enough_to_be_slow() {
    finds("marks-late", "--time-limit 0.3 --max-size 20x20", "marked too late", 300);
}

#[test]
fn endless_output_from_a_program_that_never_reads_is_found() {
    finds("deaf", "--time-limit 20", "endless output", 1);
}

#[test]
fn a_program_that_cannot_start_is_no_finding() {
    judge().run("stress -- ./missing", "").says(2, "cannot be started");
}

#[cfg(target_os = "linux")]
#[test]
fn a_time_limit_ends_the_programs_children() {
    let folder = Folder::new().with("parent.sh", "sleep 600 &\necho $! >> children\nwait\n");
    folder.run("stress --runs 1 --time-limit 0.3 -- sh parent.sh", "").says(1, "Time limit");
    for child in folder.read("children").lines() {
        let stat = std::fs::read_to_string(format!("/proc/{child}/stat")).unwrap_or_default();
        assert!(!stat.contains("(sleep) S"), "{stat}");
    }
}

#[test]
fn written_tests_come_with_answers_that_check() {
    let folder = judge();
    folder.run("stress --like sample --seed 1 --runs 12 --write-tests tests", "").says(0, "12 tests");
    for number in 1..=12 {
        folder
            .run(&format!("check tests/{number:02}.in tests/{number:02}.out --exact --format coords"), "")
            .says(0, "Accepted");
    }
}
