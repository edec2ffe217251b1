//! What differs on Windows.

use super::{Folder, Ran, built, finish};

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
    ending("assert").says(1, "failed assert:");
    ending("exception").says(1, "exception that nothing caught");
    ending("heap").says(1, "heap corruption");
}

#[test]
#[ignore = "needs the programs that .ci/windows builds"]
fn a_missing_dll_is_no_failing_maze() {
    ending("loader").says(2, "never started");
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
