//! Work on other threads.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::progress::Progress;

pub type Work = Box<dyn FnOnce() + Send>;

/// Where jobs run, and how the window is woken when one ends.
#[derive(Clone)]
pub struct Workers {
    run: Arc<dyn Fn(Work) + Send + Sync>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// How long to wait for a job that should be instant, so that its result does not blink in a frame late.
    pub(super) quick_job_wait: Duration,
}

impl Workers {
    pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        // If no thread can be had, the work is dropped, and its job reports that.
        let run = |work: Work| drop(std::thread::Builder::new().spawn(work));
        Self { run: Arc::new(run), wake: Arc::new(wake), quick_job_wait: Duration::from_millis(3) }
    }

    /// Hands each piece of work to `run`, so that a test decides when it happens.
    #[cfg(test)]
    pub fn manual(run: impl Fn(Work) + Send + Sync + 'static) -> Self {
        Self { run: Arc::new(run), wake: Arc::new(|| ()), quick_job_wait: Duration::ZERO }
    }

    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let wake = Arc::clone(&self.wake);
        move || wake()
    }

    pub(super) fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (sender, receiver) = channel();
        let progress = Progress::default();
        let wake = self.waker();
        let watched = progress.clone();
        (self.run)(Box::new(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&watched))).map_err(JobFailure::from_panic);
            if sender.send(result).is_ok() {
                wake();
            }
        }));
        Job { receiver, progress, began: Instant::now() }
    }
}

/// A job failed because of a bug in Mazelens, or because it could not be started.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum JobFailure {
    /// The job panicked, with this message if it had one.
    Panicked(Option<String>),
    NotStarted,
}

impl JobFailure {
    fn from_panic(panic: Box<dyn Any + Send>) -> Self {
        Self::Panicked(match panic.downcast::<String>() {
            Ok(message) => Some(*message),
            Err(other) => other.downcast_ref::<&str>().map(ToString::to_string),
        })
    }
}

/// Dropping a job cancels it.
pub struct Job<T> {
    receiver: Receiver<Result<T, JobFailure>>,
    pub progress: Progress,
    pub began: Instant,
}

impl<T> Job<T> {
    pub fn result(&self, patience: Duration) -> Option<Result<T, JobFailure>> {
        match self.receiver.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(JobFailure::NotStarted)),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
