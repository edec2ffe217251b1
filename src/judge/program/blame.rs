//! The line of a source file that a sanitizer's report or a stack trace points to.

use std::str::FromStr;

use regex_lite::Captures;

use super::language::Language;
use super::patterns::{first, matches, regex};

/// Of a line of source, or of a message.
const MAX_CHARACTERS: usize = 160;
/// More about one line mostly repeat these.
const MAX_WARNINGS: usize = 3;

/// A source file, by the name that traces give it.
#[derive(Debug, Clone)]
pub struct SourceFile {
    pub name: String,
    /// The user's name for it, where it had to be built under another.
    pub shown_name: String,
    pub language: Language,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blame {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    pub code: String,
    pub cause: Cause,
    /// The compiler's, about that line.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    OutOfBounds {
        index: Option<i64>,
        length: Option<u64>,
    },
    /// It may come of an index, a pointer, or a value too large for its variable.
    Overrun {
        is_write: bool,
        bytes: u64,
        of: Option<Storage>,
    },
    BadAddress,
    TooDeep,
    FailedAssertion(String),
    /// In the tool's own words.
    Other(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Storage {
    Variable { name: String, bytes: u64 },
    Allocation { bytes: u64 },
}

fn number<T: FromStr>(pattern: &str, text: &str) -> Option<T> {
    first(pattern, text)?.parse().ok()
}

/// In the words of any of the sanitizers, libraries and runtimes.
fn out_of_bounds(message: &str) -> Cause {
    // The C++ library prints an index below 0 as one that has wrapped round.
    let index =
        number::<i128>(r"(?:[Ii]ndex(?: out of range)?:?|__n \(which is)\s+(-?\d+)", message).map(|index| index as i64);
    let length =
        number(r"(?:length|Size:|only\s+holds|(?:size\(\)|_Nm) \(which is|for type '[^'\[]*\[)\s*(\d+)", message);
    Cause::OutOfBounds { index, length }
}

fn overrun(errors: &str) -> Option<Cause> {
    let bytes = number(r"(?:READ|WRITE) of size (\d+)", errors)?;
    let globals = regex(r"global variable '([^']+)' defined in .* of size (\d+)");
    let locals = regex(r"\[(\d+), (\d+)\) '([^']+)'.* <== Memory access");
    let global = |groups: Captures| Some(Storage::Variable { name: groups[1].into(), bytes: groups[2].parse().ok()? });
    let local = |groups: Captures| {
        let bytes = groups[2].parse::<u64>().ok()?.checked_sub(groups[1].parse().ok()?)?;
        Some(Storage::Variable { name: groups[3].into(), bytes })
    };
    let allocation = number(r"(\d+)-byte region", errors).map(|bytes| Storage::Allocation { bytes });
    let mut near: Vec<Storage> = globals
        .captures_iter(errors)
        .filter_map(global)
        .chain(locals.captures_iter(errors).filter_map(local))
        .chain(allocation)
        .collect();
    // Between two variables, it may be of either.
    let of = near.pop().filter(|_| near.is_empty());
    Some(Cause::Overrun { is_write: errors.contains("WRITE of size"), bytes, of })
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(MAX_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

impl SourceFile {
    /// `errors` is what the program wrote to standard error.
    pub fn blame(&self, errors: &str) -> Option<Blame> {
        let name = regex_lite::escape(&self.name);
        let (line, cause) = match self.language {
            Language::C | Language::Cpp => {
                (first(&format!(r"(?m)(?:^|[ /\\]){name}(?::|, [Ll]ine )(\d+)"), errors)?, native_cause(errors)?)
            }
            Language::Java => (first(&format!(r"\({name}:(\d+)\)"), errors)?, java_cause(errors)?),
            // Its trace has the innermost call last.
            Language::Python => {
                (matches(&format!(r#"["/\\]{name}", line (\d+)"#), errors).pop()?, python_cause(errors)?)
            }
        };
        let line: usize = line.parse().ok()?;
        let code = shortened(self.text.lines().nth(line.checked_sub(1)?)?);
        Some(Blame { file: self.shown_name.clone(), line, code, cause, warnings: Vec::new() })
    }

    /// `report` is the compiler's.
    pub fn warnings_on(&self, line: usize, report: &str) -> Vec<String> {
        let pattern =
            format!(r"(?m)(?:^|[/\\]){}:{line}:\d+: warning: (.*?)(?: \[-W.*)?\r?$", regex_lite::escape(&self.name));
        let mut warnings: Vec<String> = matches(&pattern, report).into_iter().map(shortened).collect();
        warnings.dedup();
        warnings.truncate(MAX_WARNINGS);
        warnings
    }
}

fn native_cause(errors: &str) -> Option<Cause> {
    if let Some(message) = first(r"runtime error: (.*)", errors) {
        return Some(if message.contains("out of bounds") {
            out_of_bounds(message)
        } else if message.contains("insufficient space") {
            Cause::BadAddress
        } else {
            Cause::Other(shortened(message))
        });
    } else if let Some(message) = first(r"(?s)(attempt to subscript container.*?elements)", errors) {
        return Some(out_of_bounds(message));
    }
    let assertion = first(r"Assertion ['`](.*)' failed", errors);
    // These are the C++ library's own checks of an index.
    if assertion.is_some_and(|check| check.starts_with("__") && check.contains('<')) || errors.contains("out_of_range")
    {
        return Some(out_of_bounds(first(r"what\(\): (.*)", errors).unwrap_or_default()));
    } else if let Some(message) = first(r"(Assertion .* failed|terminate called .*)", errors) {
        return Some(Cause::Other(shortened(message)));
    }
    // The two ways in which the C libraries of Windows put it.
    if let Some(check) = first(r"Assertion failed: (.*), file ", errors).or_else(|| first(r"Expression: (.*)", errors))
    {
        return Some(Cause::FailedAssertion(shortened(check)));
    }
    Some(match first(r"AddressSanitizer: ([\w-]+)", errors)? {
        "stack-overflow" => Cause::TooDeep,
        "SEGV" => Cause::BadAddress,
        kind if kind.ends_with("overflow") || kind.ends_with("underflow") => {
            overrun(errors).unwrap_or(Cause::BadAddress)
        }
        kind => Cause::Other(kind.into()),
    })
}

fn java_cause(errors: &str) -> Option<Cause> {
    let message = matches(r#"(?m)^(?:Exception in thread "[^"]*"|Caused by:) (.*)"#, errors).pop()?;
    Some(if message.contains("IndexOutOfBounds") {
        out_of_bounds(message)
    } else if message.contains("StackOverflowError") {
        Cause::TooDeep
    } else {
        Cause::Other(shortened(message.trim_start_matches("java.lang.")))
    })
}

fn python_cause(errors: &str) -> Option<Cause> {
    let message = errors.lines().rfind(|line| !line.trim().is_empty())?;
    Some(
        if message.starts_with("IndexError")
            && (message.ends_with("index out of range") || message.contains("out of bounds"))
        {
            out_of_bounds(message)
        } else if message.starts_with("RecursionError") {
            Cause::TooDeep
        } else {
            Cause::Other(shortened(message))
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blamed(name: &str, errors: &str) -> Option<(usize, String, Cause)> {
        let language = Language::of_file(name.as_ref()).unwrap();
        let source =
            SourceFile { name: name.into(), shown_name: name.into(), language, text: "one\n  two\nthree".into() };
        source.blame(errors).map(|blame| (blame.line, blame.code, blame.cause))
    }

    #[test]
    fn the_innermost_line_of_the_users_own_file_is_blamed() {
        let at_two = |index, length| Some((2, "two".into(), Cause::OutOfBounds { index, length }));
        assert_eq!(
            blamed("a.c", "a.c:2:9: runtime error: index -1 out of bounds for type 'int [5][6]'"),
            at_two(Some(-1), Some(5))
        );
        let report = "ERROR: AddressSanitizer: heap-buffer-overflow\nREAD of size 4\n #0 in f /usr/data.cpp:1\n \
                      #1 in g /t/a.cpp:2\n #2 /t/a.cpp:3\n0x1 is located 0 bytes after 20-byte region";
        let overrun = Cause::Overrun { is_write: false, bytes: 4, of: Some(Storage::Allocation { bytes: 20 }) };
        assert_eq!(blamed("a.cpp", report), Some((2, "two".into(), overrun)));
        let trace =
            "Traceback:\n  File \"a.py\", line 3\n  File \"/t/a.py\", line 2\nIndexError: list index out of range\n";
        assert_eq!(blamed("a.py", trace), at_two(None, None));
        let trace = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
                     Index 5 out of bounds for length 4\n\tat M.f(M.java:2)";
        assert_eq!(blamed("M.java", trace), at_two(Some(5), Some(4)));
    }

    #[test]
    fn an_assertion_on_windows_is_traced_to_its_line() {
        let failed = Some((2, "two".into(), Cause::FailedAssertion("n > 0".into())));
        assert_eq!(blamed("a.c", "Assertion failed: n > 0, file a.c, line 2\r\n"), failed);
        assert_eq!(blamed("a.c", "Assertion failed!\r\nFile: a.c, Line 2\r\n\r\nExpression: n > 0\r\n"), failed);
    }

    #[test]
    fn a_programs_own_chatter_blames_nothing() {
        assert_eq!(blamed("a.cpp", "a.cpp:2 reached"), None);
    }
}
