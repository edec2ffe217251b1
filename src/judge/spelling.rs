//! Where a printed answer first differs from the way a format spells it. The kind of line end does not count.

use super::Difference;
use crate::excerpt::excerpt;

/// How many characters are shown before the first that differs.
const LEAD_IN: usize = 20;

pub fn first_difference(printed: &str, expected: &str) -> Option<Difference> {
    let [mut printed, mut expected] = [printed, expected].map(|text| text.trim_end_matches(['\r', '\n']).lines());
    for line in 1.. {
        match (printed.next(), expected.next()) {
            (None, None) => break,
            (None, Some(expected)) => return Some(Difference::MissingLine { line, expected: excerpt(expected) }),
            (Some(found), None) => return Some(Difference::ExtraLine { line, found: excerpt(found) }),
            (Some(found), Some(expected)) if found != expected => return Some(in_line(line, found, expected)),
            (Some(_), Some(_)) => {}
        }
    }
    None
}

fn in_line(line: usize, found: &str, expected: &str) -> Difference {
    let same = found.chars().zip(expected.chars()).take_while(|(ours, theirs)| ours == theirs).count();
    let skipped_bytes: usize = found.chars().take(same.saturating_sub(LEAD_IN)).map(char::len_utf8).sum();
    let [found, expected] = [found, expected].map(|text| excerpt(&text[skipped_bytes..]));
    Difference::Character { line, column: same + 1, expected, found }
}
