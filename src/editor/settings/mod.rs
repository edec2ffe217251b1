//! What is remembered between runs.

pub mod stored;
pub mod stress_settings;
