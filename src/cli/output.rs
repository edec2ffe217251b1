//! Where results go: standard output or a file, and mazes in the layout that was asked for.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::interrupt;
use super::progress_bar::with_progress_bar;
use super::report::{Failure, note};
use super::source::is_standard_stream;
use crate::format::{Layout, ReadOptions, read};
use crate::format::{Loss, Misfit};
use crate::maze::{Maze, Notation};
use crate::named::Named;
use crate::progress::Progress;
use crate::storage::{FileError, Sink, write_file, write_stream};
use crate::words::{Audience, Describe, tr};

pub fn to_stdout<T>(write: impl FnOnce(&mut Sink) -> Result<T, Failure>) -> Result<T, Failure> {
    let mut stdout = io::stdout().lock();
    let mut out: Sink = BufWriter::with_capacity(1 << 16, &mut stdout);
    let value = write(&mut out)?;
    unless_unread(out.flush().map_err(Failure::from)).map(|()| value)
}

/// For a verdict, which stands whether or not anyone reads on.
pub fn print_verdict(text: &str) -> Result<(), Failure> {
    unless_unread(to_stdout(|out| Ok(writeln!(out, "{text}")?)))
}

pub fn unless_unread(written: Result<(), Failure>) -> Result<(), Failure> {
    if let Err(Failure::ClosedPipe) = written { Ok(()) } else { written }
}

/// `-` is standard output.
pub fn to_file(path: &Path, write: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), Failure> {
    if is_standard_stream(path) {
        return Ok(write_stream(&mut io::stdout().lock(), write)?);
    }
    let written =
        if cfg!(target_os = "linux") { write_file(path, write) } else { write_until_interrupted(path, write) };
    written.map_err(|error| Failure::writing(&path.to_string_lossy(), &error))
}

/// For a system on which the unfinished file has a name, and must be removed.
fn write_until_interrupted(path: &Path, write: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), FileError> {
    let progress = &Progress::default();
    let guarded = |out: &mut Sink| {
        let mut out = progress.guarding(out);
        let mut sink: Sink = BufWriter::new(&mut out);
        write(&mut sink)?;
        sink.flush()
    };
    interrupt::cancelling(progress, || write_file(path, guarded))
}

#[derive(clap::Args)]
pub struct LayoutArgs {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// The layout [default: by the extension of OUT, else spaced, or maze for a maze with rules]
    #[arg(long, value_name = "LAYOUT")]
    to: Option<Layout>,
    /// Begin with a line of rows and columns
    #[arg(long)]
    header: bool,
}

impl LayoutArgs {
    /// For a text that has a layout of its own.
    pub fn write_text(&self, text: &str) -> Result<(), Failure> {
        to_file(&self.output, |out| out.write_all(text.as_bytes()))
    }

    pub fn is_chosen(&self) -> bool {
        self.to.is_some() || self.header
    }

    pub fn layout_for(&self, maze: &Maze) -> Layout {
        self.to.or_else(|| Layout::of_file(&self.output)).unwrap_or_else(|| Layout::holding(maze))
    }

    pub fn write(&self, mazes: &[Maze], notation: Notation) -> Result<(), Failure> {
        let layout = self.layout_for(&mazes[0]);
        let dialect = layout.dialect(self.header);
        if self.header && matches!(layout, Layout::Json | Layout::Png | Layout::Maze) {
            return Err(Failure::Message(tr!("no-size-line", layout = layout.name())));
        }
        let audience = Audience::command_line(notation);
        let losses: Vec<_> = mazes.iter().flat_map(|maze| dialect.losses(maze)).collect();
        if let Some(loss) = losses.iter().find(|loss| loss.spoils_grid()) {
            let may_add_header = layout.takes_header() && !self.header;
            let needs_format_two = !may_add_header || matches!(loss, Loss::Grid(Misfit::Lacks(_)));
            let loss = loss.describe(audience);
            let advice = if needs_format_two {
                tr!("choose-format-two", loss = loss)
            } else {
                tr!("choose-other-layout", loss = loss)
            };
            return Err(Failure::Message(advice));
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
        let bytes = mazes.iter().map(|maze| dialect.to_bytes(maze)).collect::<io::Result<Vec<_>>>()?.join(&b'\n');
        let again =
            with_progress_bar(|| tr!("progress-checking"), |progress| read(&bytes, &ReadOptions::default(), progress));
        let walls = mazes.iter().map(|maze| &maze.walls);
        let are_kept_apart = again.is_ok_and(|again| again.mazes.iter().map(|again| &again.maze.walls).eq(walls));
        if !are_kept_apart {
            return Err(Failure::Message(tr!("mazes-not-apart", count = mazes.len().to_string())));
        }
        to_file(&self.output, |out| out.write_all(&bytes))
    }
}
