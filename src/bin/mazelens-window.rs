//! Starts the `mazelens` beside it with no console. On Windows, shortcuts and "Open with" should point here.
//!
//! `mazelens` itself has to be a console program there, or its subcommands could not print.

#![windows_subsystem = "windows"]

use std::env;
use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let mut command =
        Command::new(env::current_exe()?.with_file_name("mazelens").with_extension(env::consts::EXE_EXTENSION));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let status = command.args(env::args_os().skip(1)).status()?;
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}
