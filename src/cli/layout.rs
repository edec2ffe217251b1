//! Writing mazes in the layout that the options ask for.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::to_file;
use super::progress_bar::with_progress_bar;
use super::report::{CliError, note};
use crate::format::{Dialect, Layout, Loss, ReadOptions, read};
use crate::i18n::{Audience, Describe, tr};
use crate::maze::{Maze, Notation};
use crate::named::Named;

#[derive(clap::Args)]
pub struct LayoutArgs {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub output: PathBuf,
    /// The layout [default: by the extension of OUT, else spaced, or maze for a maze with rules]
    #[arg(long, value_name = "LAYOUT")]
    to: Option<Layout>,
    /// Begin with a line of rows and columns
    #[arg(long)]
    header: bool,
}

impl LayoutArgs {
    /// Writes a text that is laid out already, such as a problem's input.
    pub fn write_text(&self, text: &str) -> Result<(), CliError> {
        self.check_extension(Layout::Spaced)?;
        to_file(&self.output, |out| out.write_all(text.as_bytes()))
    }

    pub fn is_chosen(&self) -> bool {
        self.to.is_some() || self.header
    }

    /// Writes the mazes. A loss that `is_refused`, or that spoils the grid, is an error; any other is printed as a
    /// note.
    pub fn write(
        &self,
        mazes: &[Maze],
        notation: Notation,
        is_refused: impl Fn(&Loss) -> bool,
    ) -> Result<(), CliError> {
        let layout =
            self.to.or_else(|| Layout::of_file(&self.output)).unwrap_or_else(|| Layout::plainest_for(&mazes[0]));
        self.check_extension(layout)?;
        if self.header && !layout.takes_header() {
            return Err(CliError::Message(tr!("no-size-line", layout = layout.name())));
        }
        let (dialect, audience) = (layout.dialect(self.header), Audience::command_line(notation));
        let is_refused = |loss: &Loss| loss.spoils_grid() || is_refused(loss);
        let would_do_with_header = || {
            let dialect = layout.dialect(true);
            let has_no_loss = || !mazes.iter().flat_map(|maze| dialect.losses(maze)).any(|loss| is_refused(&loss));
            layout.takes_header()
                && !self.header
                && has_no_loss()
                && join_mazes(mazes, &dialect).is_ok_and(|all| all.is_some())
        };
        let losses: Vec<_> = mazes.iter().flat_map(|maze| dialect.losses(maze)).collect();
        if let Some(loss) = losses.iter().find(|loss| is_refused(loss)).map(|loss| loss.describe(audience)) {
            let advice = if would_do_with_header() {
                tr!("choose-header", loss = loss)
            } else {
                self.advise_format_two(&loss, mazes.len())
            };
            return Err(CliError::Message(advice));
        }
        for loss in &losses {
            note(loss.describe(audience));
        }
        if let [maze] = mazes {
            return with_progress_bar(
                || tr!("progress-writing"),
                |progress| to_file(&self.output, |out| dialect.write(maze, out, progress)),
            );
        }
        let count = mazes.len().to_string();
        match join_mazes(mazes, &dialect)? {
            Some(bytes) => to_file(&self.output, |out| out.write_all(&bytes)),
            None if would_do_with_header() => Err(CliError::Message(tr!("mazes-need-header", count = count))),
            None => Err(CliError::Message(tr!("mazes-not-apart", count = count))),
        }
    }

    fn check_extension(&self, layout: Layout) -> Result<(), CliError> {
        // No layout uses tabs, so a `.tsv` name is always wrong.
        let is_tsv = self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tsv"));
        let extension = Layout::binary_extension(&self.output).or(is_tsv.then_some("tsv"));
        let extension = extension.filter(|&extension| extension != layout.extension());
        extension.map_or(Ok(()), |extension| Err(CliError::Message(tr!("output-misnamed", extension = extension))))
    }

    /// Advises Format 2, along with any other change that the command would need for it.
    fn advise_format_two(&self, loss: &str, count: usize) -> String {
        if count == 1 && !self.header && Layout::binary_extension(&self.output).is_none() {
            return tr!("choose-format-two", loss = loss);
        }
        let named = self.output.file_stem().filter(|&stem| stem != "-").map_or(Path::new("out"), Path::new);
        let file = self.output.with_file_name(named).with_extension(Layout::Maze.extension());
        tr!("choose-format-two-file", loss = loss, file = file.as_path(), count = count)
    }
}

/// The mazes one after another, or `None` if that text would not read back as the same mazes.
fn join_mazes(mazes: &[Maze], dialect: &Dialect) -> io::Result<Option<Vec<u8>>> {
    let bytes = mazes.iter().map(|maze| dialect.to_bytes(maze)).collect::<io::Result<Vec<_>>>()?.join(&b'\n');
    let again =
        with_progress_bar(|| tr!("progress-checking"), |progress| read(&bytes, &ReadOptions::default(), progress));
    let walls = mazes.iter().map(|maze| &maze.walls);
    let are_kept_apart = again.is_ok_and(|again| again.mazes.iter().map(|again| &again.maze.walls).eq(walls));
    Ok(are_kept_apart.then_some(bytes))
}
