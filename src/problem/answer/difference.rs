//! Where an output first differs from the expected one: by words, as judges compare, or by characters.

use crate::excerpt::excerpt;
use crate::format::line_spans;

/// A line no longer than this is quoted whole, and of a longer one only the word that differs.
const MAX_QUOTED_LINE: usize = 40;
/// How many characters are shown before the first that differs.
const LEAD_IN: usize = 20;

/// The index at which two sequences first have different keys, and what each has there.
fn first_mismatch<T, K: PartialEq>(
    [mut found, mut expected]: [impl Iterator<Item = T>; 2],
    key: impl Fn(&T) -> K,
) -> Option<(usize, [Option<T>; 2])> {
    let pairs =
        std::iter::from_fn(|| Some([found.next(), expected.next()]).filter(|pair| pair.iter().any(Option::is_some)));
    pairs.enumerate().find(|(_, [one, other])| one.as_ref().map(&key) != other.as_ref().map(&key))
}

/// Each pair has what was found and then what was expected, as excerpts. An excerpt is empty where its text has ended.
pub struct DifferentWord {
    /// The index of the word and that of its line in the output, both counted from 0.
    pub index: usize,
    pub line: usize,
    pub words: [String; 2],
    /// The whole lines if those are short, and else the words.
    pub quotes: [String; 2],
}

/// In JSON, brackets and commas separate words too.
pub fn first_different_word(found: &str, expected: &str, is_json: bool) -> Option<DifferentWord> {
    let (index, differing) = first_mismatch([found, expected].map(|text| words(text, is_json)), |&(word, ..)| word)?;
    let is_short = differing.iter().flatten().all(|(_, line, _)| line.len() <= MAX_QUOTED_LINE);
    let quoted = |is_whole| {
        differing.map(|at| at.map_or_else(String::new, |(word, line, _)| excerpt(if is_whole { line } else { word })))
    };
    let line = differing[0].map_or(0, |(.., line)| line);
    Some(DifferentWord { index, line, words: quoted(false), quotes: quoted(is_short) })
}

/// Each word with its line, and that line's index.
fn words(text: &str, is_json: bool) -> impl Iterator<Item = (&str, &str, usize)> {
    let is_gap = move |c: char| c.is_whitespace() || is_json && "[],".contains(c);
    line_spans(text).enumerate().flat_map(move |(index, span)| {
        let line = text[span].trim();
        line.split(is_gap).filter(|word| !word.is_empty()).map(move |word| (word, line, index))
    })
}

/// Where a text first differs from the expected one. Lines and columns count from 1, and the texts are excerpts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Difference {
    MissingLine { line: usize, expected: String },
    ExtraLine { line: usize, found: String },
    Character { line: usize, column: usize, expected: String, found: String },
}

/// The kind of line end does not count.
pub fn first_different_character(found: &str, expected: &str) -> Option<Difference> {
    let lines = [found, expected].map(|text| text.trim_end_matches(['\r', '\n']).lines());
    let (index, differing) = first_mismatch(lines, |&line| line)?;
    let (line, [found, expected]) = (index + 1, differing.map(Option::unwrap_or_default));
    Some(match differing {
        [None, _] => Difference::MissingLine { line, expected: excerpt(expected) },
        [_, None] => Difference::ExtraLine { line, found: excerpt(found) },
        _ => {
            let (same, _) = first_mismatch([found, expected].map(str::chars), |&c| c)?;
            let skipped_bytes: usize = found.chars().take(same.saturating_sub(LEAD_IN)).map(char::len_utf8).sum();
            let [found, expected] = [found, expected].map(|text| excerpt(&text[skipped_bytes..]));
            Difference::Character { line, column: same + 1, expected, found }
        }
    })
}
