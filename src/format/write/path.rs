//! A path as text, written as a stream. The command line, Copy Path and Export Path all use this.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::maze::{Dir, End, Inventory, Maze, Move, Notation, Path, PortalUse, Pos, Rules};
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
        let Some(path) = path else {
            return match self {
                _ if self.is_blank_without_path() => Ok(()),
                Self::Json => write_json_line(maze, None, ("path", None::<JsonCells>), out),
                _ => writeln!(out, "-1"),
            };
        };
        match self {
            Self::Coords => write_cells(path, notation, ["(", ", ", ")\n(", ")\n"], out),
            Self::Compact => write_cells(path, notation, ["(", ",", ")\n(", ")\n"], out),
            Self::Pairs => write_cells(path, notation, ["", " ", "\n", "\n"], out),
            Self::Arrows => write_cells(path, notation, ["(", ",", ")->(", ")\n"], out),
            Self::Steps => writeln!(out, "{}", path.steps()),
            Self::Cost => writeln!(out, "{}", path.cost()),
            Self::Cells => writeln!(out, "{}", path.steps() + 1),
            Self::Json => write_json_line(maze, Some(path), ("path", JsonCells(path)), out),
            Self::Moves => write_moves(path, notation, has_long_moves(maze, rules), out),
        }
    }

    pub fn text(self, maze: &Maze, path: Option<&Path>, rules: Rules, notation: Notation) -> String {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail, and all that is written is UTF-8.
        let _ = self.write(maze, path, rules, notation, &mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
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
    /// The moves are empty if the answer gives cells.
    pub fn moves(&self) -> &[Move] {
        if let Self::Moves(moves) = self { moves } else { &[] }
    }
}

/// Whether a move may be more than one letter, so that moves have spaces between them.
pub fn has_long_moves(maze: &Maze, rules: Rules) -> bool {
    let has_long_dirs = maze.special.moves.map_or(rules.diagonals, |moves| !moves.dirs().all(Dir::is_straight));
    has_long_dirs || maze.special.portals == PortalUse::Optional && !Inventory::of(&maze.items).portals.is_empty()
}

/// Writes one JSON object on a line: the keys that `solve` and `info` share, and then the command's own `key`.
pub fn write_json_line(
    maze: &Maze,
    path: Option<&Path>,
    (key, value): (&str, impl Serialize),
    out: &mut impl Write,
) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    let [start, goal] = maze.ends_of(path);
    object.serialize_entry("rows", &maze.size().rows())?;
    object.serialize_entry("cols", &maze.size().cols())?;
    object.serialize_entry("start", &start.map(row_col))?;
    object.serialize_entry("goal", &goal.map(row_col))?;
    object.serialize_entry("steps", &path.map(Path::steps))?;
    if maze.has_costs() {
        object.serialize_entry("cost", &path.map(Path::cost))?;
    }
    for (end, plural) in [(End::Start, "starts"), (End::Goal, "goals")] {
        let cells: Vec<_> = maze.ends(end).into_iter().map(row_col).collect();
        if cells.len() > 1 {
            object.serialize_entry(plural, &cells)?;
        }
    }
    object.serialize_entry(key, &value)?;
    object.end()?;
    writeln!(out)
}

/// A path's cells are serialised one by one, so that a long path is never held in memory as a list.
struct JsonCells<'a>(&'a Path);

impl Serialize for JsonCells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells().map(row_col))
    }
}

fn row_col(pos: Pos) -> [u32; 2] {
    [pos.row, pos.col]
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

fn write_moves(path: &Path, notation: Notation, is_spaced: bool, out: &mut impl Write) -> io::Result<()> {
    for (index, made) in path.moves().enumerate() {
        if index > 0 && is_spaced {
            out.write_all(b" ")?;
        }
        match made {
            Move::Go(dir) => out.write_all(dir.letters().as_bytes())?,
            Move::Jump(to) => out.write_all(notation.label(to).replace(' ', "").as_bytes())?,
        }
    }
    writeln!(out)
}
