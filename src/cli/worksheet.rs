//! `mazelens worksheet`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::options::RuleArgs;
use super::output::{is_same_file, to_file};
use super::progress_bar::with_progress_bar;
use super::report::{CliError, Success, note};
use super::source::is_standard_stream;
use super::special::MoveArgs;
use crate::generate::{Assignment, fresh_seed};
use crate::i18n::{Audience, Describe, range_of_steps, tr, worksheet_text};
use crate::maze::{Rules, Size};
use crate::render::picture::{Paper, WorksheetPart, Worksheets};
use crate::search::ExerciseKind;
use crate::storage::{ForeignFiles, NumberedMazes, sibling_file};

#[derive(clap::Args)]
pub struct WorksheetCommand {
    /// The PDF to write, with one sheet per page
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// The PDF of the answers [default: OUT-key.pdf]
    #[arg(long, value_name = "KEY.pdf")]
    key: Option<PathBuf>,
    /// How many different sheets to make
    #[arg(long, value_name = "N", default_value_t = 30)]
    count: usize,
    /// Rows and columns of each maze [default: 8x8, or 4x4 for the queue]
    #[arg(long, value_name = "RxC", value_parser = super::options::size)]
    size: Option<Size>,
    /// What the sheets ask for
    #[arg(long, default_value = "path")]
    question: ExerciseKind,
    /// How many steps the shortest paths have, such as 16-24 or 20 [default: a range that suits the size]
    #[arg(long, value_name = "FEWEST-MOST", value_parser = range)]
    steps: Option<RangeInclusive<usize>>,
    /// The same seed and options give the same sheets [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write each maze into this folder, as sheet-01.txt and so on
    #[arg(long, value_name = "DIR")]
    mazes: Option<PathBuf>,
    /// The heading of each sheet
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The paper size
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    moves: MoveArgs,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (fewest, max) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let ends = fewest.trim().parse().ok().zip(max.trim().parse().ok());
    ends.map(|(fewest, max)| fewest..=max).filter(|range| !range.is_empty()).ok_or_else(|| tr!("option-range"))
}

impl WorksheetCommand {
    pub(super) fn run(self) -> Result<Success, CliError> {
        let usual_key = (!is_standard_stream(&self.output)).then(|| sibling_file(&self.output, "-key.pdf"));
        let is_foreign = |key: &&PathBuf| {
            key.symlink_metadata().is_ok()
                && !(key.is_file() && std::fs::read(key).is_ok_and(|bytes| Worksheets::is_key(&bytes)))
        };
        if let Some(key) = usual_key.as_ref().filter(|_| self.key.is_none()).filter(is_foreign) {
            return Err(CliError::Message(tr!("worksheet-key-not-ours", file = key.as_path())));
        }
        let key = self.key.or(usual_key);
        let absolute = |path| std::path::absolute(path).ok();
        if key.as_ref().is_some_and(|key| absolute(key) == absolute(&self.output) || is_same_file(key, &self.output)) {
            return Err(CliError::Message(tr!("worksheet-key-is-output")));
        }
        let (notation, rules) = (self.rules.notation(), self.rules.apply_to(self.moves.rules().over(Rules::default())));
        let Self { question, count, size, steps, paper, .. } = self;
        let size = size.unwrap_or(question.default_size());
        let assignment = Assignment { question, count, size, steps, seed: self.seed.unwrap_or_else(fresh_seed), rules };
        let audience = Audience::command_line(notation);
        let set = with_progress_bar(|| tr!("progress-generating"), |progress| assignment.generate(progress))?;
        let set = &set.map_err(|error| CliError::Message(error.describe(audience)))?;
        let failed =
            |error| CliError::writing(&self.mazes.as_deref().unwrap_or(&self.output).to_string_lossy(), &error);
        let plan = |folder| {
            NumberedMazes::plan(folder, set.exercises.iter().map(|exercise| &exercise.maze), ForeignFiles::Refuse)
        };
        let mazes = self.mazes.as_deref().map(plan).transpose().map_err(failed)?;
        super::language::fall_back_if_no_font();
        let worksheets =
            Worksheets { set, text: worksheet_text(set, &self.title.unwrap_or_default(), notation), notation, paper };
        for (part, file) in
            [(WorksheetPart::Sheets, &self.output)].into_iter().chain(key.iter().map(|key| (WorksheetPart::Key, key)))
        {
            with_progress_bar(
                || tr!("progress-drawing"),
                |progress| to_file(file, |out| worksheets.write(part, out, progress)),
            )?;
        }
        mazes.map(NumberedMazes::write).transpose().map_err(failed)?;
        note(tr!("worksheet-made", count = count, steps = range_of_steps(set.steps()), seed = set.seed.to_string()));
        note(key.map_or_else(|| tr!("worksheet-no-key"), |key| tr!("worksheet-key", file = key.as_path())));
        if let Some(missing) = worksheets.missing_characters() {
            note(missing.describe(audience));
        }
        Ok(true)
    }
}
