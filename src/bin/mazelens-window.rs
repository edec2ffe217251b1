//! Mazelens with no console, for the shortcuts and "Open with" of Windows.
//!
//! `mazelens` itself has to be a console program there, or its subcommands could not print.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mazelens::run()
}
