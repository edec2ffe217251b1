//! A judge's problem as data: the form of its input, its rules, its answer and its limits.
//!
//! A [`Problem`] is loaded from TOML. It reads an input as [`Case`]s, and writes them back by the same description. Its
//! [`AnswerForm`] works out the judge's output, and compares another with it. Where no problem is given, [`recognise`]
//! looks for a reading that reproduces the sample on a pasted page.

mod answer;
mod answer_form;
mod author;
mod built_in;
mod case;
mod claim;
mod comparison;
mod cursor;
mod error;
mod file;
mod grid_text;
mod guess_answer;
mod input_form;
mod legend;
mod limits;
mod model;
mod naming;
mod note;
mod printout;
mod question;
mod read;
mod recognise;
mod review;
mod sample;
mod template;
#[cfg(test)]
mod tests;
mod variation;
mod write;

pub use answer::{Answer, NoAnswer};
pub use answer_form::{Accept, AnswerForm, AnswerTable, Asked};
pub use author::Draft;
pub use built_in::{built_in, built_in_by_id};
pub use case::{Budget, Case, Given};
pub use comparison::{Comparison, Likeness, Sequel};
pub use error::{InputError, InputFault, ProblemError, ProblemFault, Unfit};
pub use grid_text::write as write_grid;
pub use input_form::{Field, GridForm};
pub use limits::{Bounds, Breach, Limit, Promise};
pub use model::Function;
pub use model::Problem;
pub use note::{ProblemNote, Variation};
pub use printout::{write_distances, write_drawn};
pub use question::Question;
pub use recognise::{Scope, recognise};
pub use sample::{Sample, SampleState, samples_as_read, with_fresh_output};
pub use template::TemplateFault;
