//! How a problem's input is laid out.

use serde::Deserialize;

use super::template::{self, Piece};
use crate::maze::End;
use crate::named::Named;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cases {
    #[default]
    One,
    Counted,
    UntilZero,
    UntilEnd,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GridForm {
    #[default]
    Packed,
    Spaced,
    Csv,
    /// `[[0,1],[1,0]]`
    Json,
    /// `[[".","#"],["#","."]]`
    JsonChars,
    /// `[".#","#."]`
    JsonStrings,
}

impl GridForm {
    pub fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::JsonChars | Self::JsonStrings)
    }

    /// Whether nothing stands between the cells of a row.
    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::JsonStrings)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    /// Of a square.
    Side,
    Grid,
    Row(End),
    Col(End),
    BreakWalls,
    WallCost,
    MaxTurns,
    TurnCost,
    /// A route counts only if it costs less than this.
    Below,
    AtMost,
    Unused,
}

impl Named for Field {
    const ALL: &[Self] = &[
        Self::Rows,
        Self::Cols,
        Self::Side,
        Self::Grid,
        Self::Row(End::Start),
        Self::Col(End::Start),
        Self::Row(End::Goal),
        Self::Col(End::Goal),
        Self::BreakWalls,
        Self::WallCost,
        Self::MaxTurns,
        Self::TurnCost,
        Self::Below,
        Self::AtMost,
        Self::Unused,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Side => "side",
            Self::Grid => "grid",
            Self::Row(End::Start) => "start-row",
            Self::Col(End::Start) => "start-col",
            Self::Row(End::Goal) => "goal-row",
            Self::Col(End::Goal) => "goal-col",
            Self::BreakWalls => "break-walls",
            Self::WallCost => "wall-cost",
            Self::MaxTurns => "max-turns",
            Self::TurnCost => "turn-cost",
            Self::Below => "cost-below",
            Self::AtMost => "cost-at-most",
            Self::Unused => "unused",
        }
    }
}

/// With a JSON grid, each line is one argument of a function, which an input may name or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub name: Option<String>,
    pub pieces: Vec<Piece<Field>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InputForm {
    pub cases: Cases,
    pub grid: GridForm,
    /// Of one case.
    pub lines: Vec<Line>,
    /// What its coordinates count from.
    pub base: u32,
}

impl InputForm {
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.lines.iter().flat_map(|line| template::fields(&line.pieces)).copied()
    }

    pub fn has(&self, wanted: Field) -> bool {
        self.fields().any(|field| field == wanted)
    }

    /// Whether numbers say where this end is.
    pub fn places(&self, end: End) -> bool {
        self.has(Field::Row(end))
    }

    pub fn has_fields_after_grid(&self) -> bool {
        self.fields().last() != Some(Field::Grid)
    }
}
