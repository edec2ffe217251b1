//! A path as text, written as a stream. The command line, Copy Path and Export Path all use this.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::maze::{Maze, Notation, Path, Rules};
use crate::named::Named;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PathFormat {
    #[default]
    Coords,
    Compact,
    Pairs,
    Arrows,
    Moves,
    Steps,
    Cells,
    Json,
}

impl Named for PathFormat {
    const ALL: &[Self] =
        &[Self::Coords, Self::Compact, Self::Pairs, Self::Arrows, Self::Moves, Self::Steps, Self::Cells, Self::Json];

    fn name(self) -> &'static str {
        match self {
            Self::Coords => "coords",
            Self::Compact => "compact",
            Self::Pairs => "pairs",
            Self::Arrows => "arrows",
            Self::Moves => "moves",
            Self::Steps => "steps",
            Self::Cells => "cells",
            Self::Json => "json",
        }
    }
}

impl PathFormat {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Steps | Self::Cells)
    }

    pub fn write(
        self,
        maze: &Maze,
        path: Option<&Path>,
        rules: Rules,
        notation: Notation,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some(path) = path else {
            return match self {
                Self::Steps | Self::Cells => writeln!(out, "-1"),
                Self::Json => writeln!(out, "{{{},\"path\":null}}", json_facts(maze, None)),
                _ => Ok(()),
            };
        };
        match self {
            Self::Coords => write_cells(path, notation, ["(", ", ", ")\n(", ")\n"], out),
            Self::Compact => write_cells(path, notation, ["(", ",", ")\n(", ")\n"], out),
            Self::Pairs => write_cells(path, notation, ["", " ", "\n", "\n"], out),
            Self::Arrows => write_cells(path, notation, ["(", ",", ")->(", ")\n"], out),
            Self::Steps => writeln!(out, "{}", path.steps()),
            Self::Cells => writeln!(out, "{}", path.steps() + 1),
            Self::Json => {
                write!(out, "{{{},\"path\":", json_facts(maze, Some(path)))?;
                write_cells(path, Notation::default(), ["[[", ",", "],[", "]]}\n"], out)
            }
            Self::Moves => {
                for (index, dir) in path.moves().enumerate() {
                    if rules.diagonals && index > 0 {
                        out.write_all(b" ")?;
                    }
                    out.write_all(dir.letters().as_bytes())?;
                }
                writeln!(out)
            }
        }
    }

    pub fn text(self, maze: &Maze, path: Option<&Path>, rules: Rules, notation: Notation) -> String {
        let mut bytes = Vec::new();
        self.write(maze, path, rules, notation, &mut bytes)
            .map_or_else(|_| String::new(), |()| String::from_utf8_lossy(&bytes).into())
    }
}

/// The keys that `solve` and `info` share, without the braces.
pub fn json_facts(maze: &Maze, path: Option<&Path>) -> String {
    let (size, Maze { start, goal, .. }) = (maze.size(), maze);
    let steps = path.map_or_else(|| "null".into(), |path| path.steps().to_string());
    let ends = format!(r#""start":[{},{}],"goal":[{},{}]"#, start.row, start.col, goal.row, goal.col);
    format!(r#""rows":{},"cols":{},{ends},"steps":{steps}"#, size.rows(), size.cols())
}

fn write_cells(
    path: &Path,
    notation: Notation,
    [open, within, between, close]: [&str; 4],
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut digits, mut before) = (itoa::Buffer::new(), open);
    for [first, second] in path.cells().map(|pos| notation.pair(pos)) {
        for (text, number) in [(before, first), (within, second)] {
            out.write_all(text.as_bytes())?;
            out.write_all(digits.format(number).as_bytes())?;
        }
        before = between;
    }
    out.write_all(close.as_bytes())
}
