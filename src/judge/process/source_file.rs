//! A user's source file, and finding the line of it that a report names.

use std::io;
use std::path::Path;

use super::blame::{Blame, Cause, shortened};
use super::patterns::matches;
use crate::format::{Encoding, decode};

/// No solution is this long, so a longer file only has the name of one.
const MAX_SOURCE_BYTES: u64 = 1 << 22;
/// Further warnings about one line mostly repeat the first ones.
const MAX_WARNINGS: usize = 3;

/// Finds a line number and a cause in a program's standard error. `name` is a pattern for the source's name.
pub type TraceReader = fn(name: &str, errors: &str) -> Option<(usize, Cause)>;

pub struct SourceFile {
    /// The name under which it is built, and which traces give it.
    pub name: String,
    /// The user's own name for it.
    pub shown_name: String,
    pub text: String,
    /// What a compiler is given. These are the file's own bytes, which its strings may depend on, unless it is in
    /// UTF-16, which no compiler reads.
    pub bytes: Vec<u8>,
}

impl SourceFile {
    pub fn read(file: &Path) -> io::Result<Self> {
        if file.metadata()?.len() > MAX_SOURCE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let own_bytes = std::fs::read(file)?;
        let name: String = file.file_name().unwrap_or_default().to_string_lossy().into();
        let (text, encoding) = decode(&own_bytes);
        let bytes = if encoding == Encoding::Utf8 { own_bytes.clone() } else { text.as_bytes().into() };
        Ok(Self { shown_name: name.clone(), name, text: text.into(), bytes })
    }

    /// Whether the name can go on a command line and into a driver's source, and still be only a name.
    pub fn has_safe_name(&self) -> bool {
        self.name.chars().all(|c| c.is_alphanumeric() || "._ ()+-".contains(c)) && !self.name.starts_with('-')
    }

    /// `errors` is what the program wrote to standard error.
    pub fn blame(&self, errors: &str, read_trace: TraceReader) -> Option<Blame> {
        let (line, cause) = read_trace(&regex_lite::escape(&self.name), errors)?;
        let code = shortened(self.text.lines().nth(line.checked_sub(1)?)?);
        Some(Blame { file: self.shown_name.clone(), line, code, cause, warnings: Vec::new() })
    }

    /// The warnings about one line in a compiler's report, which is in the form that GCC uses.
    pub fn warnings_on(&self, line: usize, report: &str) -> Vec<String> {
        let pattern =
            format!(r"(?m)(?:^|[/\\]){}:{line}:\d+: warning: (.*?)(?: \[-W.*)?\r?$", regex_lite::escape(&self.name));
        let mut warnings: Vec<String> = matches(&pattern, report).into_iter().map(shortened).collect();
        warnings.dedup();
        warnings.truncate(MAX_WARNINGS);
        warnings
    }
}
