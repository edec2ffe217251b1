//! Drawings with thin walls, `+--+` or `o---o`, read as a block grid of 2n + 1 cells a side.

use crate::format::common::{SourceText, Split, THIN_POSTS, THIN_WALLS, is_blank};
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, SymbolSet, TextLines, check_count, has_word,
};
use crate::format::{GridShape, ReadFault};

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let source = lines.source;
    let (mut candidates, mut done_to) = (Vec::new(), 0);
    for line in lines.iter() {
        let start = source.span(line.text).start;
        let Some(top) = (start >= done_to).then(|| TopLine::of(line.text)).flatten() else { continue };
        let found = top.drawing(source, &source.text[start..]);
        done_to = source.span(found.text(source)).end;
        if found.rows.iter().any(|row| row.contains('|')) {
            let symbols = [top.post, top.fill, '|'].into_iter().map(SymbolSet::of_char).collect();
            candidates.push(GridCandidate::new(source, found, GridFraming::Posts, symbols));
            check_count(candidates.len())?;
        }
    }
    Ok(candidates)
}

/// The first line of a drawing, which sets its dimensions.
#[derive(Clone, Copy)]
struct TopLine {
    margin: usize,
    post: char,
    fill: char,
    stretch: usize,
    length: usize,
}

impl TopLine {
    fn of(line: &str) -> Option<Self> {
        let drawn = line.trim_matches(is_blank);
        let post = drawn.chars().next().filter(|c| THIN_POSTS.contains(c))?;
        let margin = line.chars().take_while(|&c| is_blank(c)).count();
        let before_remark = || {
            let rest = drawn.trim_start_matches([post, '-', '=', ' ']);
            let (walls, after) = drawn.split_at(drawn[..drawn.len() - rest.len()].rfind(post)? + 1);
            Self::measured(walls, post, margin).filter(|_| is_remark(after))
        };
        Self::measured(drawn, post, margin).or_else(before_remark)
    }

    fn measured(drawn: &str, post: char, margin: usize) -> Option<Self> {
        let mut stretches = drawn[1..].strip_suffix(post)?.split(post).map(|stretch| stretch.chars().count());
        let stretch = stretches.next().filter(|&first| first > 0 && stretches.all(|other| other == first))?;
        let fill = drawn.chars().find(|&c| c == '-' || c == '=')?;
        Some(Self { margin, post, fill, stretch, length: drawn.chars().count() })
    }

    /// `text` starts with this line. Lines of rooms and lines of posts take turns after it.
    fn drawing<'a>(self, source: SourceText<'a>, text: &'a str) -> FoundGrid<'a> {
        let mut lines = source.lines_of(text).filter(|line| !line.is_empty()).peekable();
        let mut rows: Vec<&str> = lines.next().map(|first| self.row(first)).into_iter().collect();
        let mut fault = None;
        while let Some(rooms) = lines.next_if(|line| !self.has_posts(line) && !is_title(line)) {
            let Some(posts) = lines.next_if(|line| self.has_posts(line)) else {
                fault = rooms.contains('|').then_some((rooms, ReadFault::DrawingCutShort));
                break;
            };
            rows.extend([self.row(rooms), self.row(posts)]);
        }
        let width = self.length / (self.stretch + 1) * 2 + 1;
        let shape = GridShape::Thin { post: self.post, fill: self.fill, stretch: self.stretch };
        FoundGrid { padded: true, shape, fault, ..FoundGrid::new(rows, width, Split::Thin(self.stretch)) }
    }

    fn row(self, line: &str) -> &str {
        let indent: usize = line.chars().take(self.margin).take_while(|&c| is_blank(c)).map(char::len_utf8).sum();
        let row = &line[indent..];
        let end =
            if row.is_ascii() { Some(self.length) } else { row.char_indices().nth(self.length).map(|(at, _)| at) };
        let before_remark = end.and_then(|end| row.split_at_checked(end)).filter(|(_, after)| is_remark(after));
        before_remark.map_or(row, |(row, _)| row).trim_end_matches(is_blank)
    }

    fn has_posts(self, line: &str) -> bool {
        let row = self.row(line);
        let posts = row.chars().step_by(self.stretch + 1).filter(|&c| c == self.post || THIN_WALLS[..2].contains(&c));
        posts.count() * 2 > self.length.div_ceil(self.stretch + 1)
    }
}

fn is_title(line: &str) -> bool {
    !line.contains('|') && has_word(line)
}

/// A single letter beside the drawing is a mark, which must not be dropped.
fn is_remark(after_row: &str) -> bool {
    after_row.starts_with(is_blank) && after_row.matches(char::is_alphabetic).nth(1).is_some()
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn posts_and_rooms_take_turns() {
        assert_eq!(in_lines(detect, "Maze\n  +--+  <- top\n  |  | here\n  +  +\nThanks\n"), ["+--+/|  |/+  +"]);
        assert_eq!(in_lines(detect, "o S o---o\n|       |\no---o---o\n"), ["o S o---o/|       |/o---o---o"]);
        assert_eq!(in_lines(detect, "+-+\n| |\n+-+\n| |\n"), ["+-+/| |/+-+!"]);
        assert_eq!(in_lines(detect, "+--+\nA title\n+--+\n"), NOTHING);
    }
}
