//! Where a printed answer first differs from the way a format spells it. The kind of line end does not count.

use crate::excerpt::excerpt;

pub fn first_difference(printed: &str, expected: &str) -> Option<String> {
    let [mut printed, mut expected] = [printed, expected].map(|text| text.trim_end_matches(['\r', '\n']).lines());
    for number in 1.. {
        let (found, wanted) = match (printed.next(), expected.next()) {
            (None, None) => break,
            (None, Some(wanted)) => return Some(format!("line {number} is missing; expected \"{}\"", excerpt(wanted))),
            (Some(found), None) => return Some(format!("line {number} (\"{}\") should not be there", excerpt(found))),
            (Some(found), Some(wanted)) => (found, wanted),
        };
        if found != wanted {
            let same = found.chars().zip(wanted.chars()).take_while(|(ours, theirs)| ours == theirs).count();
            let near = |line: &str| excerpt(&line.chars().skip(same.saturating_sub(20)).take(41).collect::<String>());
            let (column, wanted, found) = (same + 1, near(wanted), near(found));
            return Some(format!("at line {number}, column {column}, expected \"{wanted}\" but found \"{found}\""));
        }
    }
    None
}
