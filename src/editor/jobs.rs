//! Work on other threads, and values that are worked out from a state and dropped when it changes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::progress::{Cancelled, Progress};

pub type Work = Box<dyn FnOnce() + Send>;

/// Where jobs run, and how the window is woken when one ends.
#[derive(Clone)]
pub struct Workers {
    run: Arc<dyn Fn(Work) + Send + Sync>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// How long to wait for a job that should be instant, so that its result does not blink in a frame late.
    patience: Duration,
}

impl Workers {
    pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        // If no thread can be had, the work is dropped, and its job reports that.
        let run = |work: Work| drop(std::thread::Builder::new().spawn(work));
        Self { run: Arc::new(run), wake: Arc::new(wake), patience: Duration::from_millis(3) }
    }

    /// Hands each piece of work to `run`, so that a test decides when it happens.
    #[cfg(test)]
    pub fn by_hand(run: impl Fn(Work) + Send + Sync + 'static) -> Self {
        Self { run: Arc::new(run), wake: Arc::new(|| ()), patience: Duration::ZERO }
    }

    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let wake = Arc::clone(&self.wake);
        move || wake()
    }

    pub(super) fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let ((sender, receiver), progress, wake) = (channel(), Progress::default(), self.waker());
        let watched = progress.clone();
        (self.run)(Box::new(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&watched))).map_err(|panic| {
                let text = panic
                    .downcast_ref::<&str>()
                    .copied()
                    .or_else(|| panic.downcast_ref::<String>().map(String::as_str));
                Panicked(text.unwrap_or("no cause was given").into())
            });
            if sender.send(result).is_ok() {
                wake();
            }
        }));
        Job { receiver, progress, began: Instant::now() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a job stopped on a fault in Mazelens ({0}). The maze is unharmed")]
pub struct Panicked(String);

/// Dropping a job cancels it.
pub struct Job<T> {
    receiver: Receiver<Result<T, Panicked>>,
    pub progress: Progress,
    pub began: Instant,
}

impl<T> Job<T> {
    pub fn result(&self, patience: Duration) -> Option<Result<T, Panicked>> {
        match self.receiver.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Panicked("it could not be started".into()))),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

enum State<T> {
    Running(Job<Result<T, Cancelled>>),
    Ready(Arc<T>),
    Stopped,
}

/// A value that is worked out for a key. It is gone as soon as another key is wanted, so it is never stale.
pub struct Derived<K, T>(Option<(K, State<T>)>);

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T: Send + 'static> Derived<K, T> {
    /// Starts `work` if `key` is new, and takes in the result. `is_quick` work is waited for, briefly.
    pub fn update<W>(
        &mut self,
        key: Option<K>,
        workers: &Workers,
        is_quick: bool,
        work: impl FnOnce() -> W,
    ) -> Result<(), Panicked>
    where
        W: FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static,
    {
        let is_new = key.as_ref() != self.key();
        if is_new {
            // The old job is cancelled before the new one starts.
            self.0 = None;
            self.0 = key.map(|key| (key, State::Running(workers.spawn(work()))));
        }
        let Some((_, state)) = &mut self.0 else { return Ok(()) };
        let State::Running(job) = state else { return Ok(()) };
        if let Some(result) = job.result(if is_new && is_quick { workers.patience } else { Duration::ZERO }) {
            *state = State::Stopped;
            *state = result?.map_or(State::Stopped, |value| State::Ready(Arc::new(value)));
        }
        Ok(())
    }

    pub fn key(&self) -> Option<&K> {
        self.0.as_ref().map(|(key, _)| key)
    }

    pub fn value(&self) -> Option<&Arc<T>> {
        if let Some((_, State::Ready(value))) = &self.0 { Some(value) } else { None }
    }

    /// How far the job has got and when it began, if it is running.
    pub fn running(&self) -> Option<(f32, Instant)> {
        if let Some((_, State::Running(job))) = &self.0 { Some((job.progress.fraction(), job.began)) } else { None }
    }

    /// It is not started again for the same key until [`Self::resume`].
    pub fn stop(&mut self) {
        if let Some((_, state @ State::Running(_))) = &mut self.0 {
            *state = State::Stopped;
        }
    }

    pub fn resume(&mut self) {
        self.0.take_if(|(_, state)| matches!(state, State::Stopped));
    }
}
