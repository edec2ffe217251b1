//! Looking through source code and error reports. A pattern is fixed, but for a name that has been escaped.

use std::str::FromStr;

use regex_lite::Regex;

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

pub fn number<T: FromStr>(pattern: &str, text: &str) -> Option<T> {
    first(pattern, text)?.parse().ok()
}
