//! A path as text, written as a stream. The command line, Copy Path and Export Path all use this.

use std::convert::Infallible;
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

    pub fn is_blank_without_path(self) -> bool {
        !self.is_count() && self != Self::Json
    }

    pub fn write(
        self,
        maze: &Maze,
        path: Option<&Path>,
        rules: Rules,
        notation: Notation,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.spell(maze, path, rules, notation, &mut |piece| out.write_all(piece.as_bytes()))
    }

    pub fn text(self, maze: &Maze, path: Option<&Path>, rules: Rules, notation: Notation) -> String {
        let mut text = String::new();
        let Ok(()) = self.spell::<Infallible>(maze, path, rules, notation, &mut |piece| {
            text.push_str(piece);
            Ok(())
        });
        text
    }

    /// Gives `put` one piece of the text after another.
    fn spell<E>(
        self,
        maze: &Maze,
        path: Option<&Path>,
        rules: Rules,
        notation: Notation,
        put: &mut impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(path) = path else {
            return match self {
                _ if self.is_blank_without_path() => Ok(()),
                Self::Json => put(&format!("{{{},\"path\":null}}\n", json_facts(maze, None))),
                _ => put("-1\n"),
            };
        };
        match self {
            Self::Coords => spell_cells(path, notation, ["(", ", ", ")\n(", ")\n"], put),
            Self::Compact => spell_cells(path, notation, ["(", ",", ")\n(", ")\n"], put),
            Self::Pairs => spell_cells(path, notation, ["", " ", "\n", "\n"], put),
            Self::Arrows => spell_cells(path, notation, ["(", ",", ")->(", ")\n"], put),
            Self::Steps => put(&format!("{}\n", path.steps())),
            Self::Cells => put(&format!("{}\n", path.steps() + 1)),
            Self::Json => {
                put(&format!("{{{},\"path\":", json_facts(maze, Some(path))))?;
                spell_cells(path, Notation::default(), ["[[", ",", "],[", "]]}\n"], put)
            }
            Self::Moves => {
                for (index, dir) in path.moves().enumerate() {
                    if rules.diagonals && index > 0 {
                        put(" ")?;
                    }
                    put(dir.letters())?;
                }
                put("\n")
            }
        }
    }
}

/// The keys that `solve` and `info` share, without the braces.
pub fn json_facts(maze: &Maze, path: Option<&Path>) -> String {
    let (size, Maze { start, goal, .. }) = (maze.size(), maze);
    let steps = path.map_or_else(|| "null".into(), |path| path.steps().to_string());
    let ends = format!(r#""start":[{},{}],"goal":[{},{}]"#, start.row, start.col, goal.row, goal.col);
    format!(r#""rows":{},"cols":{},{ends},"steps":{steps}"#, size.rows(), size.cols())
}

fn spell_cells<E>(
    path: &Path,
    notation: Notation,
    [open, within, between, close]: [&str; 4],
    put: &mut impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let (mut digits, mut before) = (itoa::Buffer::new(), open);
    for [first, second] in path.cells().map(|pos| notation.pair(pos)) {
        for (text, number) in [(before, first), (within, second)] {
            put(text)?;
            put(digits.format(number))?;
        }
        before = between;
    }
    put(close)
}
