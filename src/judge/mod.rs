//! Checking a printed answer, and finding a small maze on which a program gives a wrong one.

mod answer;
mod cases;
mod check;
mod launch;
mod program;
mod promises;
mod shrink;
mod slips;
mod spelling;
mod stress;
#[cfg(test)]
mod tests;
mod walk;

pub use check::{CheckOptions, Verdict, check, check_several};
pub use launch::{command_for, split_command};
pub use promises::{InputOptions, Promises};
pub use stress::{Finding, Stress, StressError, Trial};
