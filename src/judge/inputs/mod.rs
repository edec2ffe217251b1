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

pub use blind::SampleCopier;
pub use feature::MazeFeature;
pub use legal_input::{NoLegalInput, default_recipe, legal_case};
pub use of_problem::ProblemGenerator;
pub use options::InputOptions;
pub use source::{CaseKind, GenerateError, InputGenerator, Novelty, TestSource, interior};
