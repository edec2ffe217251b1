//! Drawings with thin walls, `+--+` or `o---o`, read as a block grid of 2n + 1 cells a side.

use super::{Found, check_count};
use crate::format::dialect::Shape;
use crate::format::source::SourceText;
use crate::format::split::{Split, THIN_POSTS, THIN_WALLS, is_blank};
use crate::format::{ReadError, ReadFault};

/// A drawing starts within this many lines of the top, or of the one before.
const LINES_SEARCHED: usize = 200;

/// The first line of a drawing, which sets its measures.
#[derive(Clone, Copy)]
struct Top {
    margin: usize,
    post: char,
    fill: char,
    stretch: usize,
    length: usize,
}

impl Top {
    fn of(line: &str) -> Option<Self> {
        let drawn = line.trim_matches(is_blank);
        let post = drawn.chars().next().filter(|c| THIN_POSTS.contains(c))?;
        let fill = drawn.chars().find(|&c| c == '-' || c == '=')?;
        let mut stretches = drawn[1..].strip_suffix(post)?.split(post).map(|stretch| stretch.chars().count());
        let stretch = stretches.next().filter(|&first| first > 0 && stretches.all(|other| other == first))?;
        let margin = line.chars().take_while(|&c| is_blank(c)).count();
        Some(Self { margin, post, fill, stretch, length: drawn.chars().count() })
    }

    fn row(self, line: &str) -> &str {
        let indent: usize = line.chars().take(self.margin).take_while(|&c| is_blank(c)).map(char::len_utf8).sum();
        line[indent..].trim_end_matches(is_blank)
    }

    fn has_posts(self, line: &str) -> bool {
        let row = self.row(line);
        let posts = row.chars().step_by(self.stretch + 1).filter(|&c| c == self.post || THIN_WALLS[..2].contains(&c));
        posts.count() * 2 > self.length.div_ceil(self.stretch + 1)
    }
}

pub fn find(source: SourceText<'_>) -> Result<Vec<Found<'_>>, ReadError> {
    let mut lines = source.lines().filter(|line| !line.is_empty()).peekable();
    let mut drawings = Vec::new();
    while let Some((first, top)) = lines.by_ref().take(LINES_SEARCHED).find_map(|line| Some((line, Top::of(line)?))) {
        let mut rows = vec![top.row(first)];
        while let Some(cells) = lines.next_if(|line| !top.has_posts(line)) {
            match lines.next_if(|line| top.has_posts(line)) {
                Some(posts) => rows.extend([top.row(cells), top.row(posts)]),
                None if rows.len() > 1 && cells.contains('|') => {
                    return Err(source.error(cells, ReadFault::DrawingCutShort));
                }
                None => break,
            }
        }
        if rows.iter().any(|row| row.contains('|')) {
            let width = top.length / (top.stretch + 1) * 2 + 1;
            let shape = Shape::Thin { post: top.post, fill: top.fill, stretch: top.stretch };
            drawings.push(Found { padded: true, shape, ..Found::new(rows, width, Split::Thin(top.stretch)) });
            check_count(drawings.len())?;
        }
    }
    Ok(drawings)
}
