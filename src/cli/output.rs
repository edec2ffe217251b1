//! Where results go: standard output, or a file that is none of the command's inputs.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use same_file::Handle;

use super::interrupt;
use super::report::CliError;
use super::source::is_standard_stream;
use crate::i18n::tr;
use crate::progress::Progress;
use crate::storage::{FileError, Sink, write_file, write_stream};

pub fn to_stdout<T>(write: impl FnOnce(&mut Sink) -> Result<T, CliError>) -> Result<T, CliError> {
    let mut stdout = io::stdout().lock();
    let mut out: Sink = BufWriter::with_capacity(1 << 16, &mut stdout);
    let value = write(&mut out)?;
    ignore_closed_pipe(out.flush().map_err(CliError::from)).map(|()| value)
}

/// Prints a verdict. A closed pipe is ignored, so that the exit code still gives the verdict.
pub fn print_verdict(text: &str) -> Result<(), CliError> {
    ignore_closed_pipe(to_stdout(|out| Ok(writeln!(out, "{text}")?)))
}

pub fn ignore_closed_pipe(written: Result<(), CliError>) -> Result<(), CliError> {
    if let Err(CliError::ClosedPipe) = written { Ok(()) } else { written }
}

/// Writes to `path`, where `-` means standard output.
pub fn to_file(path: &Path, write: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), CliError> {
    if is_standard_stream(path) {
        return Ok(write_stream(&mut io::stdout().lock(), write)?);
    }
    let written =
        if cfg!(target_os = "linux") { write_file(path, write) } else { write_until_interrupted(path, write) };
    written.map_err(|error| CliError::writing(&path.to_string_lossy(), &error))
}

/// Outside Linux an unfinished file has a name on disk, so Ctrl+C cancels the write and lets that file be removed.
fn write_until_interrupted(path: &Path, write: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), FileError> {
    let progress = &Progress::default();
    let guarded = |out: &mut Sink| {
        let mut out = progress.cancellable_writer(out);
        let mut sink: Sink = BufWriter::new(&mut out);
        write(&mut sink)?;
        sink.flush()
    };
    interrupt::cancelling(progress, || write_file(path, guarded))
}

/// Whether `output` is the same file as `input`, under any name or as standard input. A device does not count, as
/// writing to it replaces nothing.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    let of_file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_stream(input) { Handle::stdin().ok() } else { of_file(input) };
    !is_standard_stream(output) && input.is_some() && input == of_file(output)
}

pub fn refuse_writing_over<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), CliError> {
    if inputs.into_iter().any(|input| is_same_file(output, input)) {
        return Err(CliError::Message(tr!("output-is-input", file = output)));
    }
    Ok(())
}
