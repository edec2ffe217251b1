//! A judge's problem as data: the form of its input, its rules, its answer and its limits.
//!
//! A [`Problem`] is loaded from TOML. It reads an input as [`Case`]s, and writes them back by the same description. Its
//! [`AnswerForm`] works out the judge's output, and compares another with it. Where no problem is given, [`recognise`]
//! looks for a reading that reproduces the sample on a pasted page.

mod answer;
mod answer_form;
mod author;
mod best_path;
mod built_in;
mod case;
mod claim;
mod comparison;
mod cursor;
mod difference;
mod distances;
mod error;
mod file;
mod from_sample;
mod grid_text;
mod guess_answer;
mod input_form;
mod layout;
mod legend;
mod limits;
mod load;
mod load_mazes;
mod model;
mod naming;
mod note;
mod path_format;
mod printout;
mod provenance;
mod read;
mod recognise;
mod review;
mod sample;
mod solution;
mod template;
#[cfg(test)]
mod tests;
mod unknown;
mod unknown_layout;
mod unknown_sample;
mod variation;
mod walk;
mod write;

pub use answer::{Answer, find_solution, right_answer};
pub use answer_form::{AcceptedPaths, AnswerForm, AnswerTable, Placeholder, Question};
pub use author::ProblemDraft;
pub use built_in::{built_in, built_in_by_id};
pub use case::{Budget, Case, CaseDetails, SampleTest, TestInput};
pub use comparison::{Comparison, OutputMatch, TrailingText, compare_output};
pub use cursor::line_at;
pub use difference::{Difference, first_different_character, first_different_word};
pub use error::{InputError, InputFault, InvalidInput, ProblemError, ProblemFault};
pub use file::{parse_problem, parse_problem_unchecked};
pub use from_sample::{Reproduction, has_outer_wall, of_samples};
pub use input_form::{CaseFraming, InputField, InputForm};
pub use limits::{Bounds, Limit, Promise, Violation};
pub use load::{LoadError, LoadOptions, ProblemPage, ProblemSource, default_input, load};
pub use load_mazes::{LoadedMazes, MazesError, ReadBy, load_mazes};
pub use model::{Function, Problem};
pub use naming::matches_query;
pub use note::ProblemNote;
pub use path_format::{PathFormat, write_json_line};
pub use printout::write_drawn;
pub use provenance::{Checker, Provenance, Variation};
pub use read::read_input;
pub use recognise::GivenOptions;
pub use review::{sample_note, violation, violation_of_limits};
pub use sample::{SampleState, samples_as_read, with_fresh_output};
pub use solution::{NoAnswer, write_answer};
pub use template::TemplateFault;
pub use unknown::{SymbolIndex, UnknownLegend, UnknownNumber, only, possible_cells};
pub use walk::{BadStep, ClaimedRoute, StepFault, WalkState, cells_of_moves, follow, path_of, walk, walk_route};
pub use write::{budget_of, case_from_maze, check_fit, rules_with_numbers_of, write_case, write_input};
