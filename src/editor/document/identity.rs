//! Identifiers for documents and their revisions. None is ever reused.

use std::sync::atomic::{AtomicU64, Ordering};

fn next_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// One maze, from when it is opened until another takes its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DocumentId(u64);

/// One state of one maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

impl DocumentId {
    pub fn fresh() -> Self {
        Self(next_number())
    }
}

impl Revision {
    pub fn fresh() -> Self {
        Self(next_number())
    }
}
