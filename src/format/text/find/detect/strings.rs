//! A maze in one string of source code, whose rows end in `\n` or are joined from line to line.

use super::array_literal::quoted;
use super::code_rows;
use crate::format::common::{SourceText, is_blank};
use crate::format::text::find::{Candidates, GridCandidate, GridFraming, Vocabulary, check_count, code};
use crate::maze::Size;
use crate::progress::Progress;

pub fn detect<'a>(
    source: SourceText<'a>,
    mut text: &'a str,
    vocabulary: &Vocabulary,
    progress: &Progress,
) -> Candidates<'a> {
    let mut candidates = Vec::new();
    while let Some(at) = memchr::memchr2(b'"', b'\'', text.as_bytes()) {
        progress.check()?;
        let (span, rows) = joined(source, &text[at..]);
        text = &text[at + span.len().max(1)..];
        let Some((found, symbols)) = (rows.len() > 1).then(|| code_rows::of_strings(rows, vocabulary)).flatten() else {
            continue;
        };
        if symbols.intersects(vocabulary.familiar()) || found.width > 2 {
            let candidate = GridCandidate::new(source, found, GridFraming::Code, symbols);
            candidates.push(GridCandidate { span, name: code::name(source, span), ..candidate });
            check_count(candidates.len())?;
        }
    }
    Ok(candidates)
}

/// The text and the rows of the string that `text` starts with.
fn joined<'a>(source: SourceText<'a>, text: &'a str) -> (&'a str, Vec<&'a str>) {
    let is_assigned = || code::before(source, text).trim_end_matches(['(', '\\']).trim_end().ends_with('=');
    let (mut whole, mut rows, mut rest) = (&text[..0], Vec::new(), text);
    while let Some((inside, after)) = quoted(rest).filter(|_| rows.len() <= Size::MAX_SIDE) {
        rest = after.trim_start_matches(|c| is_blank(c) || c == '+' || c == '\\');
        let gap = &after[..after.len() - rest.len()];
        let ends_row = inside.ends_with("\\n") || gap.contains(['\n', '\r']) && (gap.contains('+') || is_assigned());
        whole = source.covering(text, &after[..0]);
        if ends_row || !rows.is_empty() || inside.contains('\\') {
            rows.extend(code_rows::lines_in(inside).take(Size::MAX_SIDE + 1));
        }
        if !ends_row {
            break;
        }
    }
    (whole, rows)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_text};
    use super::*;

    #[test]
    fn rows_end_at_an_escape_or_where_the_string_is_continued() {
        assert_eq!(in_text(detect, "solve('.#.\\r\\n...\\r\\n')"), [".#./..."]);
        assert_eq!(in_text(detect, "s = \".#.\"\n  + \"...\";"), [".#./..."]);
        assert_eq!(in_text(detect, "puts(\"Usage: solve\\nor else.\\n\"); it's \"...\""), NOTHING);
    }
}
