//! A progress bar on a terminal, for work that lasts over a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::i18n::{Audience, Describe};
use crate::maze::Notation;
use crate::progress::Progress;

/// Runs `work` under a progress bar. `doing` gives the label, and is called only if the bar is shown.
pub fn with_progress_bar<T>(doing: fn() -> String, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    std::thread::scope(|scope| {
        let (_working, ended) = channel::<()>();
        scope.spawn(move || {
            let goes_on = |millis| ended.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout);
            if goes_on(1000) {
                let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
                let bar = ProgressBar::new(1000)
                    .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                    .with_message(doing());
                while goes_on(60) {
                    if let Some(stage) = progress.stage() {
                        bar.set_message(stage.describe(Audience::command_line(Notation::default())));
                    }
                    bar.set_position((progress.fraction() * 1000.0) as u64);
                }
                bar.finish_and_clear();
            }
        });
        work(progress)
    })
}
