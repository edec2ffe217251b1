//! Mazelens: a maze editor that solves with BFS, shows why the answer is the answer, and checks yours.
//!
//! The product is the `mazelens` program. This library is its inside, and promises only [`run`].

#![allow(dead_code, unused_imports)]

mod cli;
mod editor;
mod format;
mod generate;
mod judge;
mod maze;
mod progress;
mod render;
mod search;
mod storage;
#[cfg(test)]
mod testing;
mod words;

use std::process::ExitCode;

use clap::Parser;

/// Does what the process's command line asks: runs a subcommand, or opens the window.
#[must_use]
pub fn run() -> ExitCode {
    let mut arguments = cli::Cli::parse();
    match arguments.command.take() {
        Some(command) => command.run(),
        None => cli::fail("no window"),
    }
}
