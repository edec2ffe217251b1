//! Whether a page names a problem, and whether a problem is one that a user is looking for.

use crate::problem::Problem;
use crate::problem::model::problem::Metadata;

/// How surely a page names a problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    /// A line of the page is the problem's title, which problems elsewhere may share.
    Title,
    /// The page has the judge's number for the problem.
    Number,
}

/// Keeps only letters and digits, in lower case, so that `HDU-1242` matches `hdu 1242`.
fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A page, ready to be searched for many names.
pub struct SearchablePage(Vec<String>);

impl SearchablePage {
    pub fn new(text: &str) -> Self {
        Self(text.lines().filter(|line| line.contains(char::is_alphabetic)).map(letters_and_digits).collect())
    }

    pub fn mention(&self, problem: &Problem) -> Option<Mention> {
        let Metadata { id, title, names, .. } = &problem.metadata;
        let names = names.iter().chain([id, title]).map(|name| letters_and_digits(name));
        names.filter_map(|name| self.0.iter().find_map(|line| mention(line, &name))).max()
    }
}

fn mention(line: &str, name: &str) -> Option<Mention> {
    let is_digit = |c: char| c.is_ascii_digit();
    if !name.contains(is_digit) {
        return (line.trim_matches(is_digit) == name).then_some(Mention::Title);
    }
    // 490 is not named by 1490 or 4901.
    let is_whole = |(at, _): (usize, &str)| {
        let runs_in = name.starts_with(is_digit) && line[..at].ends_with(is_digit);
        !(runs_in || name.ends_with(is_digit) && line[at + name.len()..].starts_with(is_digit))
    };
    line.match_indices(name).any(is_whole).then_some(Mention::Number)
}

/// Whether each word of `query` is in a problem's names, its sentence or `keywords`.
pub fn matches_query(problem: &Problem, query: &str, keywords: &str) -> bool {
    let Metadata { id, title, about, names, translations, .. } = &problem.metadata;
    let translated = translations.values().flat_map(|each| each.title.iter().chain(&each.about));
    let own = [id, title, about].into_iter().chain(names).chain(translated).map(String::as_str);
    let texts: Vec<String> = own.chain([keywords]).map(letters_and_digits).collect();
    query.split_whitespace().map(letters_and_digits).all(|word| texts.iter().any(|text| text.contains(&word)))
}
