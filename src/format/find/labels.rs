//! Numbered columns and rows around a table, as pandas and many programs print them.

use crate::format::split::is_blank;

const LINES_SEARCHED: usize = 50;

fn is_gap(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// How many columns a line numbers, from 0 or 1 up.
fn numbered_columns(line: &str, is_top: bool) -> Option<usize> {
    let first =
        words(&line[..line.floor_char_boundary(64)]).next()?.parse::<usize>().ok().filter(|&first| first <= 1)?;
    let count = words(line)
        .zip(first..)
        .map(|(word, number)| (word.parse() == Ok(number)).then_some(1))
        .sum::<Option<usize>>()?;
    // `0 1 2 3` is also a row with both marks, unless it is the top line or row numbers push it aside.
    (first + count > 4 || is_top && count == 4 || count >= 3 && line.starts_with(is_gap)).then_some(count)
}

/// Blanks the line of column numbers and cuts the row numbers off. Returns whether there were any.
pub fn strip(lines: &mut [&str]) -> bool {
    let mut searched = lines.iter().take(LINES_SEARCHED).enumerate();
    let Some((at, columns)) = searched.find_map(|(at, line)| Some((at, numbered_columns(line, at == 0)?))) else {
        return false;
    };
    let below = lines.get(at + 1).map_or(0, |line| words(line).count());
    if below != columns + 1 && (below != columns || columns < 4) {
        return false;
    }
    lines[at] = &lines[at][..0];
    let first = words(lines[at + 1]).next().and_then(|word| word.parse::<usize>().ok()).filter(|_| below > columns);
    for (line, number) in lines[at + 1..].iter_mut().zip(first.into_iter().flat_map(|first| first..)) {
        match line.trim_start().split_once(is_gap) {
            Some((label, cells)) if label.parse() == Ok(number) => *line = cells,
            _ => break,
        }
    }
    true
}
