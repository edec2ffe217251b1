//! `mazelens convert`

use super::input::{Loaded, MazeArgs};
use super::layout::LayoutArgs;
use super::output::{is_same_file, refuse_writing_over};
use super::report::{CliError, Success};
use crate::format::Loss;
use crate::i18n::tr;
use crate::maze::{Dir, Maze, RuleOverrides};

#[derive(clap::Args)]
pub struct ConvertCommand {
    #[command(flatten)]
    layout: LayoutArgs,
    #[command(flatten)]
    input: MazeArgs,
}

impl ConvertCommand {
    pub(super) fn run(self) -> Result<Success, CliError> {
        let (input, output, overrides) = (&self.input, &self.layout.output, self.input.rules.overrides());
        if input.rooms {
            return Err(CliError::Message(tr!("convert-rooms")));
        } else if overrides.order.is_some() {
            return Err(CliError::Message(tr!("convert-order")));
        }
        let Loaded { cases, notation, is_whole_file, .. } = input.all_unsolved()?;
        refuse_writing_over(output, input.files().skip(usize::from(is_whole_file)))?;
        let mut mazes: Vec<Maze> = cases.into_iter().map(|case| case.maze).collect();
        for maze in &mut mazes {
            maze.rules = maze.rules.saved_with_neighbours();
        }
        let has_diagonals = |maze: &Maze| maze.rules.moves.is_some_and(|moves| moves.dirs().any(Dir::is_diagonal));
        if overrides.corner_cutting.is_some() && !mazes.iter().all(has_diagonals) {
            return Err(CliError::Message(tr!("convert-no-diagonals")));
        }
        // A loss is refused if an option asked for what would be lost, or if the only copy is being overwritten.
        let (options, is_in_place) = (input.read.options(notation), is_same_file(output, &input.file));
        let has_given_rules = [options.rules, overrides] != [RuleOverrides::default(); 2];
        let is_refused = |loss: &Loss| match *loss {
            Loss::Rules => is_in_place || has_given_rules,
            Loss::End(end, _) | Loss::FurtherEnds(end) => is_in_place || options.places(end),
            _ => false,
        };
        self.layout.write(&mazes, notation, is_refused).map(|()| true)
    }
}
