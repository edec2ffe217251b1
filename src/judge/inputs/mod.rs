//! The inputs that a program is tried on: legal ones for a problem, or copies of a sample whose symbols are not known.

mod blind;
mod draw;
mod feature;
mod furnish;
mod legal_input;
mod of_problem;
mod options;
mod patterns;
mod source;

pub use blind::Blind;
pub use feature::Feature;
pub use legal_input::{NotMade, legal_case, usual_recipe};
pub use of_problem::OfProblem;
pub use options::InputOptions;
pub use source::{CaseKind, GenerateError, Inputs, Novelty, Tests, interior};
