//! Values that are worked out from a state on another thread, and dropped when it changes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::workers::{Job, JobFailure, Workers};
use crate::progress::{Cancelled, Progress};

enum DerivedState<T> {
    Running(Job<Result<T, Cancelled>>),
    Ready(Arc<T>),
    Stopped,
}

/// A value that is worked out for a key. It is gone as soon as another key is wanted, so it is never stale.
pub struct Derived<K, T>(Option<(K, DerivedState<T>)>);

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T: Send + 'static> Derived<K, T> {
    /// Starts the work that `work_for` returns if `key` is new, and collects a finished result. With `is_quick`, it
    /// waits briefly for new work to finish.
    pub fn update<W>(
        &mut self,
        key: Option<K>,
        workers: &Workers,
        is_quick: bool,
        work_for: impl FnOnce(&K) -> W,
    ) -> Result<(), JobFailure>
    where
        W: FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static,
    {
        let is_new = key.as_ref() != self.key();
        if is_new {
            // The old job is cancelled before the new one starts.
            self.0 = None;
            self.0 = key.map(|key| {
                let job = workers.spawn(work_for(&key));
                (key, DerivedState::Running(job))
            });
        }
        let Some((_, state)) = &mut self.0 else { return Ok(()) };
        let DerivedState::Running(job) = state else { return Ok(()) };
        if let Some(result) = job.result(if is_new && is_quick { workers.quick_job_wait } else { Duration::ZERO }) {
            *state = DerivedState::Stopped;
            *state = result?.map_or(DerivedState::Stopped, |value| DerivedState::Ready(Arc::new(value)));
        }
        Ok(())
    }

    pub fn key(&self) -> Option<&K> {
        self.0.as_ref().map(|(key, _)| key)
    }

    pub fn value(&self) -> Option<&Arc<T>> {
        if let Some((_, DerivedState::Ready(value))) = &self.0 { Some(value) } else { None }
    }

    /// How far the job has got and when it began, if it is running.
    pub fn running(&self) -> Option<(f32, Instant)> {
        if let Some((_, DerivedState::Running(job))) = &self.0 {
            Some((job.progress.fraction(), job.began))
        } else {
            None
        }
    }

    /// Cancels the running job. The same key starts no new one until [`Self::resume`].
    pub fn stop(&mut self) {
        if let Some((_, state @ DerivedState::Running(_))) = &mut self.0 {
            *state = DerivedState::Stopped;
        }
    }

    pub fn resume(&mut self) {
        self.0.take_if(|(_, state)| matches!(state, DerivedState::Stopped));
    }
}
