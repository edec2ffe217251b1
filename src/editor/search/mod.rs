//! What the Path and Search tabs show.

pub mod analysis;
pub mod search_run;
pub mod stepper;
