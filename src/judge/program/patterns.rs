//! Looking through source code and error reports. A pattern is fixed, but for a name that has been escaped.

use regex_lite::{Captures, Regex};

use super::language::Language;

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a test uses each pattern")
}

/// The first group of each match.
pub fn matches<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    regex(pattern).captures_iter(text).filter_map(|groups| Some(groups.get(1)?.as_str())).collect()
}

pub fn first<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    Some(regex(pattern).captures(text)?.get(1)?.as_str())
}

fn comments_and_quotes(language: Language) -> Regex {
    regex(if language == Language::Python {
        r#"(?s)""".*?"""|\x27\x27\x27.*?\x27\x27\x27|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*"#
    } else {
        r#"(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#
    })
}

/// Without comments and what is in quotes. Everything else keeps its place.
pub fn bare_code(text: &str, language: Language) -> String {
    comments_and_quotes(language).replace_all(text, |found: &Captures| " ".repeat(found[0].len())).into()
}

pub fn without_comments(text: &str, language: Language) -> String {
    let kept = |found: &Captures| if found[0].starts_with(['#', '/']) { " ".into() } else { found[0].to_owned() };
    comments_and_quotes(language).replace_all(text, kept).into()
}
