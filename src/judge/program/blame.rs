//! The line of a source file that a sanitizer's report or a stack trace points to.

use super::language::Language;
use super::patterns::{first, matches};

/// Of a line of source, or of a message.
const MOST_CHARACTERS: usize = 160;

/// A source file, by the name that traces give it.
#[derive(Debug, Clone)]
pub struct Source {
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
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    OutOfBounds {
        index: Option<i64>,
    },
    BadAddress,
    TooDeep,
    FailedAssertion(String),
    /// In the tool's own words.
    Other(String),
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(MOST_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

impl Source {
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
        Some(Blame { file: self.shown_name.clone(), line, code, cause })
    }
}

fn native_cause(errors: &str) -> Option<Cause> {
    if let Some(message) = first(r"runtime error: (.*)", errors) {
        let index = first(r"^index (-?\d+) out of bounds", message).and_then(|index| index.parse().ok());
        let is_outside = index.is_some() || message.contains("insufficient space");
        return Some(if is_outside { Cause::OutOfBounds { index } } else { Cause::Other(shortened(message)) });
    }
    let assertion = first(r"Assertion ['`](.*)' failed", errors);
    // These are the C++ library's own checks of an index.
    if assertion.is_some_and(|check| check.starts_with("__") && check.contains('<')) || errors.contains("out_of_range")
    {
        return Some(Cause::OutOfBounds { index: None });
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
        kind if kind.ends_with("overflow") || kind.ends_with("underflow") => Cause::OutOfBounds { index: None },
        kind => Cause::Other(kind.into()),
    })
}

fn java_cause(errors: &str) -> Option<Cause> {
    let message = matches(r#"(?m)^(?:Exception in thread "[^"]*"|Caused by:) (.*)"#, errors).pop()?;
    Some(if message.contains("IndexOutOfBounds") {
        Cause::OutOfBounds {
            index: first(r"(?i)index(?: out of range)?:? (-?\d+)", message).and_then(|index| index.parse().ok()),
        }
    } else if message.contains("StackOverflowError") {
        Cause::TooDeep
    } else {
        Cause::Other(shortened(message.trim_start_matches("java.lang.")))
    })
}

fn python_cause(errors: &str) -> Option<Cause> {
    let message = errors.lines().rfind(|line| !line.trim().is_empty())?;
    Some(if message.starts_with("IndexError") && message.ends_with("index out of range") {
        Cause::OutOfBounds { index: None }
    } else if message.starts_with("RecursionError") {
        Cause::TooDeep
    } else {
        Cause::Other(shortened(message))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blamed(name: &str, errors: &str) -> Option<(usize, String, Cause)> {
        let language = Language::of_file(name.as_ref()).unwrap();
        let source = Source { name: name.into(), shown_name: name.into(), language, text: "one\n  two\nthree".into() };
        source.blame(errors).map(|blame| (blame.line, blame.code, blame.cause))
    }

    #[test]
    fn the_innermost_line_of_the_users_own_file_is_blamed() {
        let at_two = |index| Some((2, "two".into(), Cause::OutOfBounds { index }));
        assert_eq!(
            blamed("a.c", "a.c:2:9: runtime error: index -1 out of bounds for type 'int [5]'"),
            at_two(Some(-1))
        );
        let report = "ERROR: AddressSanitizer: heap-buffer-overflow\n #0 in f /usr/data.cpp:1\n #1 in g /t/a.cpp:2\n #2 /t/a.cpp:3";
        assert_eq!(blamed("a.cpp", report), at_two(None));
        let trace =
            "Traceback:\n  File \"a.py\", line 3\n  File \"/t/a.py\", line 2\nIndexError: list index out of range\n";
        assert_eq!(blamed("a.py", trace), at_two(None));
        let trace = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds\n\tat M.f(M.java:2)";
        assert_eq!(blamed("M.java", trace), at_two(Some(5)));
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
