//! `mazelens generate`

use super::output::LayoutArgs;
use super::progress_bar::with_progress_bar;
use super::report::{Failure, Success, note};
use crate::generate::{Generator, Recipe, fresh_seed};
use crate::maze::{Notation, Size};
use crate::words::tr;

#[derive(clap::Args)]
pub struct Args {
    /// What kind of maze
    kind: Generator,
    /// Rows and columns
    #[arg(long, value_name = "RxC", value_parser = super::options::size)]
    size: Size,
    /// The same seed gives the same maze, in every release [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The share of walls for random and unique, as 0.3 or 30% [default: 30%]
    #[arg(long, value_name = "SHARE", value_parser = percentage)]
    density: Option<u8>,
    /// Give the floor costs of 1 to 9, as smooth hills
    #[arg(long)]
    terrain: bool,
    #[command(flatten)]
    layout: LayoutArgs,
}

/// Without a sign, a number below 1 is a fraction and one above it a percentage.
fn percentage(text: &str) -> Result<u8, String> {
    let number: Option<f64> = text.trim_end_matches('%').parse().ok();
    let percent = number.map(|number| if number <= 1.0 && !text.ends_with('%') { number * 100.0 } else { number });
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .map(|percent| percent.round() as u8)
        .ok_or_else(|| tr!("option-share"))
}

impl Args {
    pub(super) fn run(self) -> Result<Success, Failure> {
        if self.density.is_some() && !self.kind.has_density() {
            return Err(Failure::Message(tr!("generate-no-density")));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let recipe = Recipe {
            density: self.density.unwrap_or(Recipe::DEFAULT_DENSITY),
            has_terrain: self.terrain,
            ..Recipe::new(self.kind, self.size, seed)
        };
        note(match self.seed {
            Some(_) => tr!("generate-seed", seed = seed.to_string()),
            None => tr!("generate-fresh-seed", seed = seed.to_string()),
        });
        let maze = with_progress_bar(|| tr!("progress-generating"), |progress| recipe.generate(progress))?;
        self.layout.write(&[maze], Notation::default()).map(|()| true)
    }
}
