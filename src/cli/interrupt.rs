//! Ctrl+C during work that has something to tidy up.

use std::sync::{LazyLock, Mutex, PoisonError};

use super::report::{INTERRUPTED, note};
use crate::i18n::tr;
use crate::progress::Progress;

static CURRENT: Mutex<Option<Progress>> = Mutex::new(None);

fn set_current(progress: Option<Progress>) {
    *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = progress;
}

fn on_interrupt() {
    match &*CURRENT.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(progress) => progress.cancel(),
        None => std::process::exit(INTERRUPTED.into()),
    }
}

/// While `work` runs, Ctrl+C or a request to terminate cancels `progress` instead of ending the process.
pub fn cancelling<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    // A process can set its handler only once.
    static IS_HANDLED: LazyLock<bool> = LazyLock::new(|| ctrlc::set_handler(on_interrupt).is_ok());
    set_current(Some(progress.clone()));
    if !*IS_HANDLED {
        note(tr!("no-interrupt"));
    }
    let result = work();
    set_current(None);
    result
}
