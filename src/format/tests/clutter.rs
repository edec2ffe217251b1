//! A maze that is buried in other text is read, or the reader says which line it doubts.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::layouts::SAMPLE_TEXTS;
use super::*;
use crate::maze::testing::{mazes, seeded};
use crate::maze::{Grid, Pos};

const CASES: u32 = 4000;
/// Refusing everything would keep the promise too, so nearly all must be read.
const MIN_READ_PERCENT: u32 = 99;

#[rustfmt::skip]
const CLUTTER: &[&str] = &[
    "", "", "Maze", "Case 2 (generator output)", "# My maze", "## Level 1", "迷宫问题", "Sample Input", "Time Limit: 1000MS",
    "1 is a wall, and 0 is floor.", "# = wall\n. = floor", "- walls are dark\n- floor is light", "====================",
    "// a comment", "/* a block\n * of comment\n */", "# made by gen.py, seed 10", "```", "\"\"\"", "<!-- (a note) -->",
    "#include <stdio.h>\nint main() {\n    return 0;\n}", "from collections import deque\nq = deque([(0, 0)])",
    "int dx[4] = {0, 1, 0, -1};", "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]", "bool seen[3][3] = {{0,0,0},{0,0,0},{0,0,0}};",
    "for (int i = 0; i < n; i++) puts(\"it's done\");", "Output\n8", "Sample Output\n(0, 0)\n(1, 0)\n(2, 0)", "YES\nDDRR",
    "Path: (0,0)->(1,0)->(1,1)", "0 0\n1 0\n2 0\n2 1", "-1", "17 250 9", "3.25", "2024-05-17",
];

/// Layouts that no dialect writes, or that hold only some mazes.
#[derive(Debug, Clone, Copy)]
enum ClutterLayout {
    Like(&'static str),
    Drawn,
    Thin,
    Sheet,
    Labelled,
    Numbered,
    Markdown,
    WithRemarks,
}

impl ClutterLayout {
    fn any() -> impl Strategy<Value = Self> {
        let others =
            [Self::Drawn, Self::Thin, Self::Sheet, Self::Labelled, Self::Numbered, Self::Markdown, Self::WithRemarks];
        let symbol_texts =
            SAMPLE_TEXTS.iter().filter(|text| !text.starts_with('\u{feff}')).map(|text| Self::Like(text));
        prop_oneof![2 => select(symbol_texts.collect::<Vec<_>>()), 1 => select(others.to_vec())]
    }

    /// The walls as this layout can hold them, and their text.
    fn write(self, walls: &Grid) -> (Grid, String) {
        let size = walls.size();
        let is_border =
            |pos: Pos| pos.row == 0 || pos.col == 0 || pos.row == size.last().row || pos.col == size.last().col;
        // Every maze has both wall and floor, as its symbols could not be told otherwise.
        let plain = |pos: Pos| pos == Pos::new(0, 1) || walls.get(pos) && pos != Pos::ORIGIN && pos != size.last();
        let walls = match self {
            Self::Drawn => Grid::from_fn(size, |pos| is_border(pos) || walls.get(pos) && pos != Pos::new(1, 1)),
            Self::Thin => {
                let is_wall = |pos: Pos| {
                    pos.row * pos.col == 0 || walls.get(Pos::new(pos.row / 2 % size.rows(), pos.col / 2 % size.cols()))
                };
                let blocks = Size::clamped(size.rows() * 2 + 1, size.cols() * 2 + 1);
                let is_closed =
                    |pos: Pos| pos.col == blocks.last().col || pos.row % 2 + pos.col % 2 == 0 || is_wall(pos);
                Grid::from_fn(blocks, |pos| pos.row % 2 + pos.col % 2 < 2 && is_closed(pos))
            }
            _ => Grid::from_fn(size, plain),
        };
        let rows = |symbols: [&str; 2], gap: &str, line: &dyn Fn(u32, String) -> String| -> String {
            let cells = |row| {
                (0..size.cols()).map(|col| symbols[usize::from(walls.get(Pos::new(row, col)))]).collect::<Vec<_>>()
            };
            (0..size.rows()).map(|row| line(row, cells(row).join(gap)) + "\n").collect()
        };
        let letters: Vec<String> = ('A'..).take(size.cols() as usize).map(String::from).collect();
        let like = |text: &str| reading(text).dialect.to_text(&Maze::corner_to_corner(walls.clone()));
        let text = match self {
            Self::Like(text) => like(text),
            Self::Drawn => rows([" ", "#"], "", &|_, row| row),
            Self::Thin => reading("+--+\n|  |\n+--+\n").dialect.to_text(&reading_ends(&walls)),
            Self::Sheet => rows(["", "X"], ",", &|_, row| row),
            Self::Labelled => {
                format!(",{}\n", letters.join(",")) + &rows(["0", "1"], ",", &|at, row| format!("{},{row}", at + 1))
            }
            Self::Numbered => rows([".", "#"], "", &|row, cells| format!("{row}: {cells}")),
            Self::Markdown => {
                let head = format!("| {} |\n|{}\n", letters.join(" | "), "---|".repeat(letters.len()));
                head + &rows([".", "#"], " | ", &|_, row| format!("| {row} |"))
            }
            Self::WithRemarks => {
                rows([".", "#"], "", &|at, row| row + ["", "  <- here", " // next", " (last)"][at as usize % 4])
            }
        };
        (walls, text)
    }
}

/// The maze with the ends that it would be read with, so that none is marked.
fn reading_ends(walls: &Grid) -> Maze {
    let [start, goal] = crate::format::common::ends::infer(walls, [None; 2]).0;
    Maze::new(walls.clone(), start, goal)
}

fn line_count(text: &str) -> usize {
    crate::format::line_spans(text).count()
}

fn names_one_of(note: &Note, maze_lines: &Range<usize>) -> bool {
    // A grid's first line may be its header, and a line after a blank one may be just past the maze.
    let near = maze_lines.start.saturating_sub(1)..maze_lines.end + 2;
    match note {
        Note::SkippedLines { lines, .. } => {
            lines.iter().any(|lines| lines.start < maze_lines.end && maze_lines.start < lines.end)
        }
        Note::OtherGrid { line, .. } | Note::JoinedOverBlankLine { line } | Note::EdgeOfSpaces { line } => {
            near.contains(line)
        }
        _ => false,
    }
}

#[test]
fn a_buried_maze_is_read_or_its_line_is_named() {
    let clutter = || prop::collection::vec(select(CLUTTER), 0..4);
    let cases = (mazes(3..9_u32), ClutterLayout::any(), clutter(), clutter());
    let (mut runner, mut read_alone) = (TestRunner::new(seeded(CASES)), 0);
    for _ in 0..CASES {
        let (maze, layout, before, after) = cases.new_tree(&mut runner).unwrap().current();
        let (walls, written) = layout.write(&maze.walls);
        let before: String = before.iter().flat_map(|piece| [piece, "\n"]).collect();
        let text = format!("{before}{}\n{}\n", written.trim_end_matches(['\n', '\r']), after.join("\n"));
        let first_line = before.matches('\n').count() + 1;
        let maze_lines = first_line..first_line + line_count(&written);
        match read(text.as_bytes(), &ReadOptions::default(), &Progress::default()) {
            Ok(FileContents { mazes, notes, .. }) => {
                let is_read = mazes.len() == 1 && mazes[0].maze == reading_ends(&walls);
                let has_other_ends = mazes.len() == 1 && mazes[0].maze.walls == walls;
                let names_ends =
                    mazes[0].notes.iter().any(|note| matches!(note, Note::EndsBesideGrid { line: Some(_), .. }));
                let is_named = notes.iter().any(|note| names_one_of(note, &maze_lines)) || has_other_ends && names_ends;
                assert!(
                    is_read || is_named,
                    "{text}\n{notes:?}\n{:?}",
                    mazes.iter().map(|each| &each.maze).collect::<Vec<_>>()
                );
                read_alone += u32::from(is_read);
            }
            Err(error) => assert!(error.place.is_some(), "{text}\n{error:?}"),
        }
    }
    assert!(read_alone * 100 >= CASES * MIN_READ_PERCENT, "only {read_alone} of {CASES} were read");
}
