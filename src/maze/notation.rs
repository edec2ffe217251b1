//! How positions are typed and printed.

use serde::{Deserialize, Serialize};

use super::{Pos, SignedPos, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notation {
    pub from_one: bool,
    pub column_first: bool,
}

impl Notation {
    pub fn base(self) -> u32 {
        self.from_one.into()
    }

    /// The two numbers as they are printed.
    pub fn pair(self, pos: Pos) -> [u32; 2] {
        let [row, col] = [pos.row + self.base(), pos.col + self.base()];
        if self.column_first { [col, row] } else { [row, col] }
    }

    pub fn label(self, pos: Pos) -> String {
        self.signed_label(pos.signed())
    }

    /// Like [`Self::label`], for a cell that may be off the grid.
    pub fn signed_label(self, pos: SignedPos) -> String {
        let [first, second] = self.printed(pos);
        format!("({first}, {second})")
    }

    /// The 0-based row and column that two typed numbers mean, on the grid or off it.
    pub fn row_col(self, pair: [i64; 2]) -> [i64; 2] {
        let [first, second] = pair.map(|number| number.saturating_sub(self.base().into()));
        if self.column_first { [second, first] } else { [first, second] }
    }

    /// The inverse of [`Self::row_col`].
    pub fn printed(self, row_col: [i64; 2]) -> [i64; 2] {
        let [row, col] = row_col.map(|number| number.saturating_add(self.base().into()));
        if self.column_first { [col, row] } else { [row, col] }
    }

    pub fn pos(self, pair: [i64; 2], size: Size) -> Option<Pos> {
        let [row, col] = self.row_col(pair);
        Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&pos| size.contains(pos))
    }

    /// Reads `2,1`, `2 1` or `(2, 1)`.
    pub fn parse_pair(text: &str) -> Option<[i64; 2]> {
        let (first, second) = text.trim().trim_matches(['(', ')', '[', ']']).trim().split_once([',', ' ', '，'])?;
        Some([first.trim().parse().ok()?, second.trim_matches([' ', ',']).parse().ok()?])
    }
}
