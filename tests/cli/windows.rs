//! What differs on Windows.

use super::{Folder, Ran, built, finish};

const POLL: std::time::Duration = std::time::Duration::from_millis(50);

fn with_program(name: &str, source: &str) -> Folder {
    Folder::new().with(name, std::fs::read(built(source)).unwrap())
}

fn ending(way: &str) -> Ran {
    with_program("sol.exe", "exits.cpp").run(&format!("stress --runs 1 --time-limit 20 -- sol.exe {way}"), "")
}

#[test]
fn a_program_in_the_current_folder_needs_no_path() {
    let folder = with_program("sol.exe", "solver.rs").with("sample", "2 3\n0 1 0\n0 0 0\n");
    for name in ["sol.exe", "sol", r".\sol.exe"] {
        folder.run(&format!("stress --like sample --runs 3 --time-limit 20 -- {name} none"), "").says(0, "No failure");
    }
}

#[test]
#[ignore = "needs the programs that .ci/windows builds"]
fn the_usual_exits_are_put_in_words() {
    ending("assert").says(1, "failed assert.");
    ending("exception").says(1, "uncaught exception");
    ending("heap").says(1, "heap corruption");
}

#[test]
#[ignore = "needs the programs that .ci/windows builds"]
fn a_missing_dll_is_no_failing_maze() {
    ending("loader").says(2, "did not start");
    with_program("sol.exe", "exits.cpp.shared").run("stress -- sol.exe none", "").says(2, ".dll is missing");
}

#[test]
fn the_compiler_of_dev_cpp_is_found_and_links_statically() {
    let folder = Folder::new().with("a.cpp", "int main() {}");
    let tools = folder.path(r"Dev-Cpp\MinGW64\bin");
    std::fs::create_dir_all(&tools).unwrap();
    std::fs::copy(built("compiler.rs"), tools.join("g++.exe")).unwrap();
    let mut command = folder.command("stress -- a.cpp");
    let ran = finish(command.env("PATH", "").env("ProgramFiles", "").env("ProgramFiles(x86)", folder.path("")), "");
    ran.says(2, r"Dev-Cpp\MinGW64\bin\g++.exe").says(2, " -static ");
}

#[test]
#[ignore = "needs the programs that .ci/windows builds"]
fn the_prompt_of_pause_is_no_part_of_the_answer() {
    let folder = with_program("sol.exe", "exits.cpp");
    folder.run("stress --runs 1 --time-limit 20 --format steps -- sol.exe pause", "").says(0, "No failure");
}

#[test]
fn a_program_does_not_outlive_a_mazelens_that_is_killed() {
    let folder = with_program("sol.exe", "solver.rs").with("sample", "3 3\n0 0 0\n0 0 0\n0 0 0\n");
    let mut mazelens = folder.command("stress --like sample --time-limit 300 -- sol.exe hang-and-say").spawn().unwrap();
    while !folder.path("hanging").exists() {
        assert_eq!(mazelens.try_wait().unwrap(), None);
        std::thread::sleep(POLL);
    }
    mazelens.kill().unwrap();
    mazelens.wait().unwrap();
    // The file of a running program cannot be written.
    let has_ended = |_| {
        std::thread::sleep(POLL);
        std::fs::File::options().write(true).open(folder.path("sol.exe")).is_ok()
    };
    assert!((0..600).any(has_ended));
}
