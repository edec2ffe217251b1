//! Checking a printed answer, and finding a small maze on which a program gives a wrong one.

mod answer;
mod by_problem;
mod cases;
mod check;
mod crash;
mod error;
mod furnish;
mod launch;
mod legal_input;
mod program;
mod promises;
mod shrink;
mod slips;
mod spelling;
mod stress;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod walk;

pub use by_problem::check_cases;
pub use cases::CaseKind;
pub use check::{CheckOptions, check};
pub use crash::Crash;
pub use error::{LaunchAdvice, StressError};
pub use launch::{command_for, split_command};
pub use legal_input::{NotMade, legal_case, usual_recipe};
pub use promises::{Caveat, InputOptions, Promises};
pub use stress::{Finding, Stress};
pub use trial::{Diagnosis, Trial};
pub use verdict::{
    Accepted, BadLine, BadStep, CheckRemedy, Difference, Fault, Length, LineFault, Mismatch, Parting, Remark, Slip,
    StepFault, Verdict,
};
