//! Ends under their names: `start = (0, 3)`, `"goal": [2, 1]` or `Point exit(4, 4)`.

use super::code::CommentState;
use super::pair::Pair;
use crate::format::common::SourceText;
use crate::format::text::headings::{Announcement, of_name, words_of};
use crate::maze::End;

const START_NAMES: [&str; 9] = ["start", "entrance", "entry", "source", "src", "begin", "ball", "起点", "入口"];
const GOAL_NAMES: [&str; 11] =
    ["goal", "end", "destination", "dest", "dst", "target", "exit", "finish", "hole", "终点", "出口"];
/// The names of one coordinate of a start or of a goal, as competitive programmers name them.
const HALF_NAMES: [[&str; 4]; 2] = [["sx", "sy", "sr", "sc"], ["gx", "gy", "ex", "ey"]];
/// A position that is further from a name, in bytes, is about something else.
const MAX_MENTION_BYTES: usize = 50;
/// These words may go with the name of an end, as in `start_pos`.
const POSITION_WORDS: [&str; 10] =
    ["pos", "position", "point", "cell", "node", "coord", "coords", "loc", "location", "maze"];
/// What may stand between a name and its value, besides the sign that assigns it.
const WRAPPERS: [&str; 15] = [
    "point",
    "position",
    "cell",
    "\"",
    "'",
    "[]",
    "[2]",
    "new",
    "int",
    "std::",
    "make_pair",
    "Point",
    "Pair",
    "Cell",
    "np.array(",
];

/// What a text says about one end.
#[derive(Debug, Clone, Copy, Default)]
enum EndMention<'a> {
    #[default]
    Nothing,
    /// Numbers stand near its name. That counts only if nothing plainer is said.
    Mentioned,
    At(Pair<'a>),
    /// Something that could not be read, or two different places.
    Unclear,
}

impl<'a> EndMention<'a> {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (_, Self::Nothing) | (Self::At(_), Self::Mentioned) => self,
            (Self::Nothing | Self::Mentioned, _) => other,
            (Self::At(one), Self::At(other)) if one.values() == other.values() => self,
            _ => Self::Unclear,
        }
    }

    fn pair(self) -> Option<Pair<'a>> {
        if let Self::At(pair) = self { Some(pair) } else { None }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct NamedEnds<'a> {
    said: [EndMention<'a>; 2],
    /// The first name that something is said of.
    pub first_name: Option<&'a str>,
}

impl<'a> NamedEnds<'a> {
    pub fn among(source: SourceText<'a>, text: &'a str) -> Self {
        let mut ends = Self::default();
        let (mut comment, mut rest, mut followed) = (CommentState::default(), text, &text[..0]);
        while let Some((identifier, after)) = next_identifier(rest) {
            rest = after;
            let named = end_named_by(identifier)
                .or_else(|| is_passed_with_ends(identifier, after).then_some((End::Start, false)));
            let Some((end, is_position)) = named else { continue };
            comment = comment.after(source.between(followed, identifier));
            followed = identifier;
            let said = match both_assigned(end, after) {
                Some((both, after)) => {
                    rest = after;
                    both
                }
                None => End::BOTH
                    .map(|each| if each == end { value(after).and(mention(after)) } else { EndMention::Nothing }),
            };
            let doubted = |said| {
                if is_position && !comment.is_open() || matches!(said, EndMention::Mentioned) {
                    said
                } else {
                    EndMention::Unclear
                }
            };
            let is_said = |said: &EndMention| !matches!(said, EndMention::Nothing);
            for (own, said) in ends.said.iter_mut().zip(said).filter(|(_, said)| is_said(said)) {
                ends.first_name = ends.first_name.or(Some(identifier));
                // An old value in a comment does not outweigh the live one.
                *own = match (*own, comment.is_open()) {
                    (EndMention::At(_), true) => *own,
                    _ => own.and(doubted(said)),
                };
            }
        }
        ends
    }

    pub fn with(&self, other: &Self) -> Self {
        let said = [0, 1].map(|index| self.said[index].and(other.said[index]));
        Self { said, first_name: self.first_name.or(other.first_name) }
    }

    pub fn is_mentioned(&self) -> bool {
        self.first_name.is_some()
    }

    pub fn is_understood(&self) -> bool {
        self.said.iter().all(|said| !matches!(said, EndMention::Mentioned | EndMention::Unclear))
    }

    pub fn pairs(&self) -> [Option<Pair<'a>>; 2] {
        self.said.map(EndMention::pair)
    }
}

fn next_identifier(text: &str) -> Option<(&str, &str)> {
    let text = &text[text.find(|c: char| c.is_alphabetic())?..];
    let after = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    Some((&text[..text.len() - after.len()], after))
}

/// Returns the end that an identifier names, and whether it names a whole position. `start_row` does not.
fn end_named_by(identifier: &str) -> Option<(End, bool)> {
    if let Some(index) = HALF_NAMES.iter().position(|names| names.contains(&identifier)) {
        return Some((End::BOTH[index], false));
    }
    let words = words_of(identifier);
    let is_named = |names: &[&str]| words.split(' ').any(|word| names.contains(&word));
    let end =
        [(End::Start, &START_NAMES[..]), (End::Goal, &GOAL_NAMES)].into_iter().find(|(_, names)| is_named(names))?;
    Some((end.0, words.split(' ').all(|word| end.1.contains(&word) || POSITION_WORDS.contains(&word))))
}

/// Whether the maze is passed as in `bfs(maze, (0, 2), (4, 0))`. A call with only the origin says nothing new.
fn is_passed_with_ends(identifier: &str, after: &str) -> bool {
    let Some((first, rest)) = after.strip_prefix(',').and_then(|rest| Pair::at(rest.trim_start())) else {
        return false;
    };
    let has_second = rest.strip_prefix(',').is_some_and(|rest| Pair::at(rest.trim_start()).is_some());
    (first.values() != [0, 0] || has_second) && of_name(&words_of(identifier)) == Some(Announcement::Maze)
}

/// Looks for numbers near a name, such as `is at (0, 2)`, `.x = 0`, or the `0` of a `#define`.
fn mention(after_name: &str) -> EndMention<'_> {
    let near = &after_name[..after_name.floor_char_boundary(MAX_MENTION_BYTES)];
    let near = near.split(['\n', '\r', ';']).next().unwrap_or(near);
    let is_number = |text: &str| text.trim().parse::<usize>().is_ok();
    let is_field = near.starts_with('.') && near.split_once('=').is_some_and(|(_, value)| is_number(value));
    let has_position = near.match_indices(['(', '[', '（']).any(|(at, _)| Pair::at(&near[at..]).is_some());
    let is_argument = near.strip_prefix(',').is_some_and(|rest| Pair::at(rest.trim_start()).is_some());
    if is_field || has_position || is_argument || is_number(near) { EndMention::Mentioned } else { EndMention::Nothing }
}

/// Reads `, goal = (0, 0), (4, 4)` after `start`, and also returns the text that follows.
fn both_assigned(first: End, after_name: &str) -> Option<([EndMention<'_>; 2], &str)> {
    let other_name = after_name.strip_prefix(',')?.trim_start_matches(' ');
    let (other, rest) = other_name.starts_with(char::is_alphabetic).then(|| next_identifier(other_name)).flatten()?;
    end_named_by(other).filter(|&(end, is_position)| end != first && is_position)?;
    let values = rest.trim_start_matches(' ').strip_prefix('=')?.trim_start();
    let both = Pair::at(values).and_then(|(one, rest)| Some((one, Pair::at(rest.strip_prefix(',')?.trim_start())?.0)));
    let mut said = both.map_or([EndMention::Unclear; 2], |(one, other)| [EndMention::At(one), EndMention::At(other)]);
    if first == End::Goal {
        said.reverse();
    }
    Some((said, values))
}

fn value(after_name: &str) -> EndMention<'_> {
    let rest = without_type(unwrapped(after_name));
    let assigned = [":=", "=", ":", "："].iter().find_map(|sign| rest.strip_prefix(sign));
    let Some(value) = assigned.filter(|value| !value.starts_with(['=', ':'])).map(unwrapped) else {
        // With no assignment, this is a constructor, or prose such as `start 1 1`.
        return match Pair::at(rest) {
            Some((pair, _)) if pair.is_bracketed && !after_name.starts_with(" (") => EndMention::At(pair),
            Some(_) => EndMention::Unclear,
            None => EndMention::Nothing,
        };
    };
    match Pair::at(value) {
        // The pair must be the whole value, unlike in `start = 1, 2, 3` or `start = 1, 2 * n`.
        Some((pair, rest)) if pair.is_bracketed || ends_value(rest) => EndMention::At(pair),
        _ if value.starts_with(|c: char| c.is_ascii_digit() || "([{".contains(c)) => EndMention::Unclear,
        _ => EndMention::Nothing,
    }
}

/// Skips a type annotation, up to the `=` of `: tuple[int, int] = (0, 2)`.
fn without_type(text: &str) -> &str {
    let is_of_type = |c: char| c.is_ascii_alphabetic() || " [],<>()".contains(c);
    let near = &text[..text.floor_char_boundary(MAX_MENTION_BYTES)];
    let after_type = near.strip_prefix(':').map(|rest| rest.trim_start_matches(is_of_type));
    after_type.filter(|rest| rest.starts_with('=')).map_or(text, |rest| &text[near.len() - rest.len()..])
}

fn ends_value(rest: &str) -> bool {
    rest.trim_start_matches([' ', ';']).chars().next().is_none_or(|c| c.is_alphabetic() || "\r\n#/".contains(c))
}

fn unwrapped(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t']);
        match WRAPPERS.iter().find_map(|wrapper| text.strip_prefix(wrapper)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(text: &str) -> ([Option<[usize; 2]>; 2], bool) {
        let ends = NamedEnds::among(SourceText::new(text).unwrap(), text);
        (ends.pairs().map(|pair| pair.map(|pair| pair.values())), ends.is_understood())
    }

    #[test]
    fn positions_are_read_as_languages_write_them() {
        for text in [
            "start = (0, 3)\ngoal = (2, 1)\nsolve(start, goal)",
            ", entrance = [0,3], destination = [2,1]",
            "\"end\": [\n 2,\n 1\n], \"start\": [0, 3]",
            "int[] startPos = new int[]{0, 3}; Point target(2, 1); v.end(); exit(0);",
            "goal, start = (2, 1), (0, 3)",
            "Start: 0 3\nEnd: 2 1\n",
            "start: tuple[int, int] = (0, 3)\nconst goal: Point = [2, 1];",
            "Start point: (0, 3)\nEnd point: (2, 1)\nThe start is at (5, 5).",
            "起点：(0,3) 终点：(2,1)",
            "start = 0, 3\nend = 2, 1\n# end = (5, 5)\n",
        ] {
            assert_eq!(said(text), ([Some([0, 3]), Some([2, 1])], true), "{text}");
        }
    }

    #[test]
    fn what_is_not_plainly_one_position_is_not_read() {
        let texts = ["start_row = 1", "goal = (n - 1, n - 1)", "start = (0, 0)\nstart = (1, 1)", "// start = (1, 1)"];
        let mentions = [
            "#define START_ROW 0",
            "start.y = 2;",
            "sx, sy = 0, 2",
            "bfs(maze, (0, 2), (4, 0))",
            "The goal is at (2, 0).",
        ];
        for text in texts.into_iter().chain(mentions) {
            assert_eq!(said(text), ([None; 2], false), "{text}");
        }
    }
}
