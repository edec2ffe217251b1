//! The inputs that a program is tried on: like a sample whose maze is understood, legal for a problem, or copied
//! blindly from a sample whose symbols are not.

mod blind;
mod blind_contents;
mod blind_layout;
mod cases;
mod draw;
mod feature;
mod furnish;
mod legal_input;
mod like_sample;
mod of_problem;
mod options;
mod promises;
mod source;

pub use blind::Blind;
pub use feature::Feature;
pub use legal_input::{NotMade, legal_case, usual_recipe};
pub use of_problem::OfProblem;
pub use options::InputOptions;
pub use promises::{Caveat, Promises, has_outer_wall};
pub use source::{CaseKind, Inputs, Novelty, Test, Tests};
