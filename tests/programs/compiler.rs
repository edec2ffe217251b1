//! Stands in for a compiler. It prints where it is and what it was given, as if those were errors.

fn main() -> std::process::ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    eprintln!("{}\n{}", std::env::current_exe().unwrap().display(), arguments.join(" "));
    std::process::ExitCode::FAILURE
}
