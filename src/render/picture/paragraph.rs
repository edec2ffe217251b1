//! Text that is broken into lines to fit a box.

use unicode_linebreak::linebreaks;

use super::artwork::{Artwork, Caption};
use crate::render::{Point, Rectangle, font};

/// The distance from one baseline to the next, in ems.
const LINE_SPACING: f32 = 1.35;
const SHRINK_FACTOR: f32 = 0.95;
const MIN_SIZE: f32 = 3.0;

/// Each line is at most `room` ems wide, unless it is one word.
fn lines(text: &str, room: f32) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for (next, _) in linebreaks(text) {
        if end > start && font::width(text[start..next].trim_end()) > room {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(&text[start..]);
    lines
}

/// Sets the text in smaller type if it would not fit. Returns its bottom edge.
pub fn add_paragraph(page: &mut Artwork, text: &str, room: Rectangle, mut size: f32) -> f32 {
    let lines_at = |size: f32| lines(text, room.size().x / size);
    while size > MIN_SIZE && lines_at(size).len() as f32 * size * LINE_SPACING > room.size().y {
        size *= SHRINK_FACTOR;
    }
    let mut top = room.min.y;
    for line in lines_at(size) {
        page.captions.push(Caption::new(line, Point::new(room.min.x, top + size), size));
        top += size * LINE_SPACING;
    }
    top
}

#[cfg(test)]
mod tests {
    use super::lines;

    #[test]
    fn lines_break_between_words_and_between_chinese_characters_but_not_before_a_stop() {
        assert_eq!(lines("one two three", 4.0), ["one two", "three"]);
        assert_eq!(lines("最短路径。迷宫", 4.0), ["最短路", "径。迷宫"]);
    }
}
