//! Runs one detector alone.

use crate::format::ReadOptions;
use crate::format::common::SourceText;
use crate::format::text::find::{Candidates, GridCandidate, TextLines, Vocabulary};
use crate::progress::Progress;

/// The rows of each candidate, with a slash between them, and a `!` after one that has a fault.
fn described(offers: Candidates) -> Vec<String> {
    let mut candidates = offers.unwrap();
    candidates.sort_by_key(|candidate| candidate.span.as_ptr());
    let describe = |GridCandidate { found, .. }| found.rows.join("/") + if found.fault.is_some() { "!" } else { "" };
    candidates.into_iter().map(describe).collect()
}

pub fn in_lines(detect: for<'a> fn(&TextLines<'a, '_>) -> Candidates<'a>, text: &str) -> Vec<String> {
    let (source, vocabulary) = (SourceText::new(text).unwrap(), Vocabulary::new(&ReadOptions::default()));
    described(detect(&TextLines::of(source, &[text], &vocabulary, &Progress::default()).unwrap()))
}

pub fn in_text(
    detect: for<'a> fn(SourceText<'a>, &'a str, &Vocabulary, &Progress) -> Candidates<'a>,
    text: &str,
) -> Vec<String> {
    let vocabulary = Vocabulary::new(&ReadOptions::default());
    described(detect(SourceText::new(text).unwrap(), text, &vocabulary, &Progress::default()))
}

pub const NOTHING: [&str; 0] = [];
