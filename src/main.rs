fn main() -> std::process::ExitCode {
    mazelens::run()
}
