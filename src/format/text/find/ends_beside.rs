//! A start and a goal that are written beside a grid: as numbers after it, or under their names.

use super::candidate::{GridCandidate, GridFraming};
use super::named_ends::NamedEnds;
use super::pair::Pair;
use super::vocabulary::{MARKS, Vocabulary};
use crate::format::Note;
use crate::format::common::{SourceText, is_blank};
use crate::format::text::written_ends::WrittenEnds;

/// Gives each maze that lacks marks the ends that stand with it, or a note if some seem to and cannot be read.
pub fn attach<'a>(source: SourceText<'a>, mazes: &mut [GridCandidate<'a>], vocabulary: &Vocabulary) {
    let has_own_ends = |maze: &GridCandidate| {
        let has_marks = (maze.symbols & vocabulary.marks).len() >= MARKS;
        has_marks || maze.found.ends.is_some() || maze.found.is_moving_ai
    };
    if mazes.iter().all(has_own_ends) {
        return;
    }
    let around = source.without(mazes.iter().map(|maze| maze.span));
    let named: Vec<NamedEnds> = around.iter().map(|text| NamedEnds::among(source, text)).collect();
    let first_mention = named.iter().find_map(|named| named.first_name).map(|name| source.place(name).line);
    // Of several mazes, each has its ends on the same side.
    let come_first = named[0].is_mentioned() && !named[mazes.len()].is_mentioned();
    let is_alone = mazes.len() == 1;
    // Names that stand only between mazes may belong to either.
    let is_side_known = is_alone || named[0].is_mentioned() || named[mazes.len()].is_mentioned();
    for (index, maze) in mazes.iter_mut().enumerate().filter(|(_, maze)| !has_own_ends(maze)) {
        let own = match (is_alone, come_first) {
            _ if !is_side_known => NamedEnds::default(),
            (true, _) => named[0].with(&named[1]),
            (false, true) => named[index],
            (false, false) => named[index + 1],
        };
        let following = following(around[index + 1], maze.frame == GridFraming::Code);
        let pairs = following.unwrap_or_else(|| own.pairs());
        let is_read = following.is_some() || own.is_mentioned() && own.is_understood();
        maze.found.notes.extend(first_mention.filter(|_| !is_read).map(|line| Note::UnreadEnds { line }));
        for pair in pairs.iter().flatten() {
            maze.span = source.hull(maze.span, pair.text);
        }
        maze.found.written_ends = pairs.iter().flatten().next().map(|first| WrittenEnds {
            numbers: pairs.map(|pair| pair.map(|pair| pair.numbers.map(|number| number.text))),
            counts_from_one: !first.is_bracketed && maze.frame != GridFraming::Code,
            line: 0,
            are_several: false,
        });
    }
    find_lines(source, mazes);
    share_base(mazes);
}

/// One file counts in one way, so a 0 beside any maze speaks for all.
fn share_base(mazes: &mut [GridCandidate]) {
    let has_zero =
        |maze: &GridCandidate| maze.found.written_ends.iter().flat_map(WrittenEnds::texts).any(|text| text == "0");
    if mazes.iter().any(has_zero) {
        for ends in mazes.iter_mut().filter_map(|maze| maze.found.written_ends.as_mut()) {
            ends.counts_from_one = false;
        }
    }
}

/// Finds the line of the ends for all the mazes at once, so that the text is gone over once.
fn find_lines<'a>(source: SourceText<'a>, mazes: &mut [GridCandidate<'a>]) {
    let mut written: Vec<&mut WrittenEnds> =
        mazes.iter_mut().filter_map(|maze| maze.found.written_ends.as_mut()).collect();
    let firsts: Vec<&str> = written.iter().filter_map(|ends| ends.texts().min_by_key(|text| text.as_ptr())).collect();
    let are_several = written.len() > 1;
    for (ends, line) in written.iter_mut().zip(source.line_numbers(firsts.into_iter())) {
        (ends.line, ends.are_several) = (line, are_several);
    }
}

/// Finds two positions right after a grid. After an array one will do, as `LeetCode` gives only an entrance. More than
/// two are a list.
fn following(text: &str, is_code: bool) -> Option<[Option<Pair<'_>>; 2]> {
    let is_gap = |c: char| is_blank(c) || ",;)]}".contains(c);
    let next = |text| Pair::at(str::trim_start_matches(text, is_gap));
    let (start, rest) = next(text)?;
    let (goal, rest) = next(rest).map_or((None, rest), |(goal, rest)| (Some(goal), rest));
    let is_zeros = |pair: &Pair| pair.numbers.iter().all(|number| number.value == 0);
    let ends_input = |(pair, rest): &(Pair, &str)| is_zeros(pair) && rest.trim_start_matches(is_gap).is_empty();
    let goes_on = next(rest).is_some_and(|third| !ends_input(&third));
    let after_on_line = rest.split(['\n', '\r']).next().unwrap_or_default().trim_start_matches(is_gap);
    let has_more_on_line = !after_on_line.is_empty() && !after_on_line.starts_with(['/', '#']);
    let is_whole = match &goal {
        Some(goal) => goal.is_bracketed == start.is_bracketed && !(is_zeros(&start) && is_zeros(goal)),
        None => is_code && start.is_bracketed,
    };
    (is_whole && !goes_on && !has_more_on_line).then_some([Some(start), goal])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(text: &str, is_code: bool) -> Vec<&str> {
        following(text, is_code).into_iter().flatten().flatten().map(|pair| pair.text).collect()
    }

    #[test]
    fn ends_are_two_positions_and_no_more() {
        assert_eq!(after("\n1 1 3 2\n4\n", false), ["1 1", "3 2"]);
        assert_eq!(after("\n1 1\n3 2\n0 0\n", false), ["1 1", "3 2"]);
        assert_eq!(after(", [0,3], [2, 1]);\n", true), ["[0,3]", "[2, 1]"]);
        assert_eq!(after("\n[1,2]\n", true), ["[1,2]"]);
        for text in ["\n0 0\n", "\n0 0 0 0\n", "\n1 1\n2 1\n3 1\n", "\n1 1 1 1 3\n", "\n(0,0)->(1,0)\n", "\n8\n1 1\n"] {
            assert_eq!(after(text, false), [""; 0], "{text}");
        }
    }
}
