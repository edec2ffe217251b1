//! A path as text, written as a stream. The command line, Copy Path and Export Path all use this.

use std::convert::Infallible;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::maze::{Dir, End, Inventory, Move, PortalUse, Pos};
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
    Cost,
}

impl Named for PathFormat {
    const ALL: &[Self] = &[
        Self::Coords,
        Self::Compact,
        Self::Pairs,
        Self::Arrows,
        Self::Moves,
        Self::Steps,
        Self::Cells,
        Self::Json,
        Self::Cost,
    ];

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
            Self::Cost => "cost",
        }
    }
}

impl PathFormat {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Steps | Self::Cells | Self::Cost)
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
            Self::Cost => put(&format!("{}\n", path.cost())),
            Self::Cells => put(&format!("{}\n", path.steps() + 1)),
            Self::Json => {
                put(&format!("{{{},\"path\":", json_facts(maze, Some(path))))?;
                spell_cells(path, Notation::default(), ["[[", ",", "],[", "]]}\n"], put)
            }
            Self::Moves => {
                let gap = if has_long_moves(maze, rules) { " " } else { "" };
                for (index, made) in path.moves().enumerate() {
                    if index > 0 && !gap.is_empty() {
                        put(gap)?;
                    }
                    match made {
                        Move::Go(dir) => put(dir.letters())?,
                        Move::Jump(to) => put(&notation.label(to).replace(' ', ""))?,
                    }
                }
                put("\n")
            }
        }
    }
}

/// A path as an answer gives it, which may be no legal one.
#[derive(Debug, Clone, PartialEq)]
pub enum Route {
    /// The pairs as they were printed.
    Cells(Vec<[i64; 2]>),
    Moves(Vec<Move>),
}

impl Route {
    /// Empty if it gives cells.
    pub fn moves(&self) -> &[Move] {
        if let Self::Moves(moves) = self { moves } else { &[] }
    }
}

/// Whether a move may be more than one letter, so that moves have spaces between them.
pub fn has_long_moves(maze: &Maze, rules: Rules) -> bool {
    let has_long_dirs = maze.special.moves.map_or(rules.diagonals, |moves| !moves.dirs().all(Dir::is_straight));
    has_long_dirs || maze.special.portals == PortalUse::Optional && !Inventory::of(&maze.items).portals.is_empty()
}

/// The keys that `solve` and `info` share, without the braces.
pub fn json_facts(maze: &Maze, path: Option<&Path>) -> String {
    let (size, cell) = (maze.size(), |pos: Pos| [pos.row, pos.col]);
    let [start, goal] = maze.ends_of(path).map(|end| json!(end.map(cell)));
    let steps = json!(path.map(Path::steps));
    let mut facts =
        format!(r#""rows":{},"cols":{},"start":{start},"goal":{goal},"steps":{steps}"#, size.rows(), size.cols());
    if maze.has_costs() {
        facts.extend([r#","cost":"#.into(), json!(path.map(Path::cost)).to_string()]);
    }
    for (end, key) in [(End::Start, r#","starts":"#), (End::Goal, r#","goals":"#)] {
        let all: Vec<_> = maze.ends(end).into_iter().map(cell).collect();
        if all.len() > 1 {
            facts.extend([key.into(), json!(all).to_string()]);
        }
    }
    facts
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
