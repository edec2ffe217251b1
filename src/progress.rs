//! The line between slow work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl From<Cancelled> for std::io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}

/// Clones share one state: the worker reports on one, and the waiter reads or cancels on another.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    cancelled: Arc<AtomicBool>,
    fraction_bits: Arc<AtomicU32>,
}

impl Progress {
    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.fraction_bits.store(fraction.to_bits(), Relaxed);
        self.check()
    }

    /// For a small part of the work: it is cancelled with the whole, but does not move the bar.
    pub fn quiet(&self) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), fraction_bits: Arc::default() }
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Runs work that nobody watches, and so nobody can cancel.
pub fn unwatched<T>(work: impl FnOnce(&Progress) -> Result<T, Cancelled>) -> T {
    work(&Progress::default()).expect("no one else holds this progress")
}
