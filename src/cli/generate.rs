//! `mazelens generate`

use super::layout::LayoutArgs;
use super::output::refuse_writing_over;
use super::problem::ProblemArg;
use super::progress_bar::with_progress_bar;
use super::report::{CliError, Success, note};
use crate::generate::{Generator, Recipe, fresh_seed};
use crate::i18n::{Audience, Describe, size_error, tr};
use crate::judge::{NoLegalInput, default_recipe, legal_case};
use crate::maze::{Notation, Size};
use crate::problem::{Problem, write_input};

#[derive(clap::Args)]
pub struct GenerateCommand {
    /// What kind of maze [default with --problem: random]
    #[arg(required_unless_present = "problem")]
    kind: Option<Generator>,
    /// Rows and columns [default with --problem: a small size within its limits]
    #[arg(long, value_name = "RxC", value_parser = super::options::size, required_unless_present = "problem")]
    size: Option<Size>,
    #[command(flatten)]
    problem: ProblemArg,
    /// The same seed gives the same maze, in every release [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The share of walls for random and unique, as 0.3 or 30% [default: 30%]
    #[arg(long, value_name = "SHARE", value_parser = percentage)]
    density: Option<u8>,
    /// Give the floor costs of 1 to 9, as smooth hills
    #[arg(long)]
    terrain: bool,
    /// Make rooms with thin walls between them. --size then counts rooms
    #[arg(long)]
    rooms: bool,
    #[command(flatten)]
    layout: LayoutArgs,
}

/// Parses a share. Without a `%`, a number up to 1 is a fraction and a larger one is a percentage.
fn percentage(text: &str) -> Result<u8, String> {
    let number: Option<f64> = text.trim_end_matches('%').parse().ok();
    let percent = number.map(|number| if number <= 1.0 && !text.ends_with('%') { number * 100.0 } else { number });
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .map(|percent| percent.round() as u8)
        .ok_or_else(|| tr!("option-share"))
}

impl GenerateCommand {
    pub(super) fn run(self) -> Result<Success, CliError> {
        let (problem, seed) = (self.problem.load()?, self.seed.unwrap_or_else(fresh_seed));
        refuse_writing_over(&self.layout.output, self.problem.file())?;
        let usual = problem.as_ref().map(|problem| default_recipe(problem, seed));
        let given = self.kind.or(usual.map(|usual| usual.kind)).zip(self.size.or(usual.map(|usual| usual.size)));
        let Some((kind, size)) = given.filter(|_| !self.problem.wants_sample()) else {
            return Err(CliError::Message(tr!("sample-is-no-problem")));
        };
        if self.density.is_some() && !kind.has_density() {
            return Err(CliError::Message(tr!("generate-no-density")));
        } else if self.rooms && (!kind.has_corridors() || self.terrain || problem.is_some()) {
            return Err(CliError::Message(tr!("generate-no-rooms")));
        } else if problem.is_some() && (self.terrain || self.layout.is_chosen()) {
            return Err(CliError::Message(tr!("problem-with-layout")));
        }
        let recipe = Recipe {
            density: self.density.unwrap_or(Recipe::DEFAULT_DENSITY),
            has_terrain: self.terrain,
            has_thin_walls: self.rooms,
            ..Recipe::new(kind, size, seed)
        };
        recipe
            .stored_size()
            .map_err(|error| CliError::Message(tr!("generate-too-many-rooms", cause = size_error(error))))?;
        note(match self.seed {
            Some(_) => tr!("generate-seed", seed = seed.to_string()),
            None => tr!("generate-fresh-seed", seed = seed.to_string()),
        });
        if let Some(problem) = problem {
            return self.layout.write_text(&legal_input(&problem, recipe)?).map(|()| true);
        }
        let maze = with_progress_bar(|| tr!("progress-generating"), |progress| recipe.generate(progress))?;
        self.layout.write(&[maze], Notation::default(), |_| false).map(|()| true)
    }
}

fn legal_input(problem: &Problem, recipe: Recipe) -> Result<String, CliError> {
    let case = with_progress_bar(|| tr!("progress-generating"), |progress| legal_case(problem, recipe, progress))?;
    let input = case.and_then(|case| write_input(problem, &[case]).map_err(NoLegalInput::InvalidInput));
    input.map_err(|error| CliError::Message(error.describe(Audience::command_line(Notation::default()))))
}
