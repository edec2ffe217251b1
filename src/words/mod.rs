//! Every sentence, from the values that the other parts return. The text itself is in `assets/words`.

mod catalogue;
mod choices;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use catalogue::tr;
pub use catalogue::{Argument, grouped, translate};
pub use choices::{Explained, algorithm_label, paper_label};
pub use text::{capitalised, counted, first_lines, listed, sentence};
