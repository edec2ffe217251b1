//! Waiting in tests for what another thread or process does.

use std::time::{Duration, Instant};

/// The first `Some` that `attempt` gives. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(began.elapsed() < Duration::from_mins(1), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}
