//! Checking a printed answer, and finding a small maze on which a program gives a wrong one.

mod allowance;
mod answer;
mod by_problem;
mod check;
mod distance_table;
mod drawn_answer;
mod error;
mod exam;
mod examiner;
mod finding;
mod inputs;
mod inquiry;
mod other_reading;
mod plan;
mod program;
mod reference;
mod round;
mod shrink;
mod slips;
mod slowness;
mod statement;
mod stress;
#[cfg(test)]
mod tests;
mod trial;
mod untried;
mod verdict;
mod vocabulary;

pub use allowance::{LimitPolicy, LimitSource};
pub use by_problem::check_cases;
pub use check::{CheckOptions, check};
pub use error::StressError;
pub use finding::{Agreement, CommonCause, Doubt, Finding, Pass, SkippedInputs, StressOutcome};
pub use inputs::{
    CaseKind, GenerateError, InputOptions, MazeFeature, NoLegalInput, Novelty, default_recipe, legal_case,
};
pub use other_reading::OtherReading;
pub use plan::TestPlan;
pub use program::{
    Blame, CAN_MEASURE_MEMORY, Cause, ChosenTools, CompilerFlags, Crash, Language, LaunchAdvice, Megabytes, NamedFiles,
    ProgramError, Storage, SystemError, clear_abandoned_folders, command_for, end_all_programs, installed_tools,
    language_of_text, source_in, split_command,
};
pub use reference::ReferenceFailure;
pub use slowness::{Slowness, Timing};
pub use stress::StressTest;
pub use trial::{Diagnosis, TestResult};
pub use untried::Untried;
pub use verdict::{
    Accepted, BadLine, CheckRemedy, Divergence, Fault, Length, LineFault, Mismatch, PrintingMistake, Remark, Verdict,
};
