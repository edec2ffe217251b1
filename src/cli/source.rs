//! A file that is named on the command line, or standard input.

use std::path::Path;

use super::progress_bar::with_progress_bar;
use super::report::CliError;
use crate::i18n::{file_error, tr};
use crate::storage;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name(path: &Path) -> String {
    if is_standard_stream(path) { tr!("standard-input") } else { path.display().to_string() }
}

pub fn in_file(path: &Path, message: String) -> CliError {
    CliError::Message(tr!("in-file", file = name(path), message = message))
}

pub fn bytes_of(path: &Path) -> Result<storage::Bytes, CliError> {
    let bytes = with_progress_bar(
        || tr!("progress-reading"),
        |progress| {
            if is_standard_stream(path) {
                storage::read_stream(std::io::stdin(), progress)
            } else {
                storage::read_file(path, progress)
            }
        },
    );
    bytes.map_err(|error| CliError::Message(tr!("cannot-read", file = name(path), cause = file_error(&error))))
}
