//! An answer that is the maze itself, printed again with the path drawn in.

use std::collections::BTreeMap;

use crate::maze::{Dir, End, Grid, Maze, Pos, Size};

/// A larger drawing is not looked for, as each of its cells takes 16 bytes here.
const MAX_CELLS: usize = 1 << 22;
/// A maze has few symbols. With step numbers on the path, the floor is still among the commonest.
const MAX_FLOOR_GUESSES: usize = 4;
/// Where one of these is all that the floor has, the maze was only echoed.
const FLOOR_SYMBOLS: [&str; 5] = [".", "0", " ", "_", "-"];
const ARROWS: &str = "^v<>↑↓←→|-+";

pub struct DrawnAnswer {
    /// The path is `None` if the marked cells are not one line from a start.
    pub path: Option<Vec<Pos>>,
    /// The lines of the text that the drawing takes up, counted from 0.
    pub lines: std::ops::Range<usize>,
}

fn spaced(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || "[],'\"".contains(c)).filter(|cell| !cell.is_empty()).collect()
}

fn packed(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

/// Splits a row that has a space between cells, where floor is a space too. Any other line has no cells.
fn spread(line: &str) -> Vec<&str> {
    let characters = packed(line);
    let has_gaps = characters.iter().skip(1).step_by(2).all(|&gap| gap == " ");
    characters.into_iter().step_by(2).filter(|_| has_gaps).collect()
}

/// The last drawing in `text`, as a program may print the bare maze first.
pub fn find(text: &str, maze: &Maze, dirs: &[Dir]) -> Option<DrawnAnswer> {
    let size = Some(maze.size()).filter(|size| size.cells() <= MAX_CELLS)?;
    let lines: Vec<&str> = text.lines().collect();
    [spaced, packed, spread].into_iter().find_map(|split: fn(&str) -> Vec<&str>| {
        let row = |line| Some(split(line)).filter(|cells| cells.len() == size.cols() as usize);
        let mut run = 0;
        let first = lines.iter().rposition(|line| {
            run = if row(line).is_some() { run + 1 } else { 0 };
            run == size.rows()
        })?;
        let span = first..first + size.rows() as usize;
        let cells: Vec<&str> = lines[span.clone()].iter().filter_map(|line| row(line)).flatten().collect();
        let all = markings(&cells, maze);
        let path = all.iter().find_map(|marked| trace(marked, maze, dirs));
        (!all.is_empty()).then_some(DrawnAnswer { path, lines: span })
    })
}

fn commonest_first<'a>(symbols: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts = BTreeMap::<&str, usize>::new();
    symbols.for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    let mut ranked: Vec<&str> = counts.keys().copied().collect();
    ranked.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
    ranked
}

/// The cells that the path would be, for each symbol that may be the untouched floor.
fn markings(cells: &[&str], maze: &Maze) -> Vec<Vec<Pos>> {
    let size = maze.size();
    let symbol = |pos: Pos| cells[size.index(pos)];
    let is_end = |pos: Pos| End::BOTH.into_iter().any(|end| maze.is_end(end, pos));
    let inner = || size.area().cells().filter(move |&pos| !is_end(pos));
    let wall = commonest_first(inner().filter(|&pos| maze.walls.get(pos)).map(symbol)).first().copied();
    let floors = commonest_first(inner().filter(|&pos| !maze.walls.get(pos)).map(symbol));
    let marking = |floor: Option<&str>| {
        let marked: Vec<Pos> = inner().filter(|&pos| ![wall, floor].contains(&Some(symbol(pos)))).collect();
        let marks = commonest_first(marked.iter().map(|&pos| symbol(pos)));
        let is_a_path = match marks[..] {
            [] => false,
            [only] => !FLOOR_SYMBOLS.contains(&only) || floor.is_some_and(|floor| floor == " "),
            _ if marks.iter().all(|mark| ARROWS.contains(mark)) => true,
            _ => marks.len() == marked.len() && marks.iter().all(|mark| mark.parse::<u32>().is_ok()),
        };
        is_a_path.then_some(marked)
    };
    floors.into_iter().take(MAX_FLOOR_GUESSES).map(Some).chain([None]).filter_map(marking).collect()
}

/// The one line from a start through all the marked cells, and on to a goal if one is next to its end.
fn trace(marked: &[Pos], maze: &Maze, dirs: &[Dir]) -> Option<Vec<Pos>> {
    let size: Size = maze.size();
    let around = |pos: Pos| dirs.iter().map(move |&dir| pos.step(dir)).filter(|&next| size.contains(next));
    let from = |start: Pos| {
        let mut is_left = Grid::new(size);
        for &pos in marked {
            is_left.set(pos, true);
        }
        let (mut path, mut at) = (vec![start], start);
        // Where the line touches itself, the cell with the fewest ways on is the one that would be cut off.
        let ways_on = |is_left: &Grid, pos| around(pos).filter(|&next| is_left.get(next)).count();
        while let Some(next) = around(at).filter(|&next| is_left.get(next)).min_by_key(|&next| ways_on(&is_left, next))
        {
            is_left.set(next, false);
            path.push(next);
            at = next;
        }
        let is_whole = path.len() == marked.len() + 1;
        path.extend(around(at).find(|&next| maze.is_end(End::Goal, next)));
        is_whole.then_some(path)
    };
    let starts = maze.ends(End::Start);
    let is_beside_a_mark = |&start: &Pos| around(start).any(|next| marked.binary_search(&next).is_ok());
    starts.into_iter().find(is_beside_a_mark).and_then(from)
}
