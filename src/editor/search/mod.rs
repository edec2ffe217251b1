//! What the Path and Search tabs show.

mod analysis;
mod search_run;
mod stepper;

pub use analysis::{Analysis, AnalysisInput, AnalysisKey, Fact, ShownSolution};
pub use search_run::SearchRun;
pub use stepper::{Stepper, StepperAction};
