//! Mazelens: a maze editor that solves with BFS, shows why the answer is the answer, and checks yours.
//!
//! The product is the `mazelens` program. This library is its inside, and promises only [`run`].

#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the editor waits for its window"))]
#![cfg_attr(
    feature = "internals",
    allow(
        clippy::missing_errors_doc,
        clippy::missing_panics_doc,
        clippy::must_use_candidate,
        clippy::return_self_not_must_use,
        reason = "what it exposes is no public interface"
    )
)]

mod cli;
mod editor;
mod excerpt;
mod format;
mod generate;
#[cfg(feature = "gui")]
mod gui;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod judge;
mod maze;
mod named;
mod pages;
mod progress;
mod render;
mod search;
mod storage;
#[cfg(any(test, feature = "internals"))]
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
        None => open_window(arguments).map_or_else(cli::fail, |()| ExitCode::SUCCESS),
    }
}

#[cfg(feature = "gui")]
fn open_window(arguments: cli::Cli) -> Result<(), String> {
    use editor::{Action, Editor, MazeSource, Replacement};

    let source = match &arguments.file {
        Some(file) if file.as_os_str() == "-" => {
            let bytes = storage::read_stream(std::io::stdin(), &progress::Progress::default());
            Some(MazeSource::text(
                "input.txt",
                &bytes.map_err(|error| format!("standard input: {}", words::file_error(&error)))?,
            ))
        }
        file => file.as_deref().map(MazeSource::file),
    };
    let start = move |editor: &mut Editor| {
        let mut settings = editor.settings().clone();
        (settings.rules, settings.notation) = arguments.rules.over(settings.rules, settings.notation);
        let (options, index) = (arguments.read.options(settings.notation), arguments.read.maze_index().unwrap_or(0));
        editor.apply(Action::Configure(settings.into()));
        editor.apply_all(source.map(|source| Replacement::Open { source, options, index }.into()));
    };
    gui::launch(start)
        .map_err(|why| format!("the window cannot open: {why}. `mazelens solve FILE` needs none; see --help"))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: cli::Cli) -> Result<(), String> {
    Err("this build has no window, as it was made without the `gui` feature; see --help for the subcommands".into())
}
