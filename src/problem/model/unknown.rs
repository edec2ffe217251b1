//! What the symbols and numbers of a sample seem to be, when nothing says what they mean.

use crate::maze::{CellValue, Pos, Size};

/// The place of a symbol in [`UnknownLegend::symbols`]. The default is the one that is taken for the floor.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SymbolIndex(pub u8);

impl SymbolIndex {
    pub const FLOOR: Self = Self(0);
}

impl CellValue for SymbolIndex {
    fn to_byte(self) -> u8 {
        self.0
    }

    fn from_byte(byte: u8) -> Self {
        Self(byte)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownSymbol {
    pub text: String,
    /// How often the samples have the symbol in all.
    pub count: usize,
    /// How often each case must have the symbol, and how often it may.
    pub per_case: [usize; 2],
}

impl UnknownSymbol {
    /// Whether each case has the symbol a fixed number of times, as it does an end.
    pub fn is_mark(&self) -> bool {
        self.per_case[1] != usize::MAX
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnknownNumber {
    Coordinate,
    /// The range goes from the smallest value in the samples, or 1, to the largest.
    Between(i64, i64),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownLegend {
    /// The floor comes first.
    pub symbols: Vec<UnknownSymbol>,
    /// There is one number for each unknown field of the input.
    pub numbers: Vec<UnknownNumber>,
}

impl UnknownLegend {
    pub fn symbol(&self, index: SymbolIndex) -> &UnknownSymbol {
        &self.symbols[usize::from(index.0)]
    }

    pub fn indexed(&self) -> impl Iterator<Item = (SymbolIndex, &UnknownSymbol)> {
        (0..=u8::MAX).map(SymbolIndex).zip(&self.symbols)
    }

    pub fn has_coordinates(&self) -> bool {
        self.numbers.contains(&UnknownNumber::Coordinate)
    }
}

/// Every cell that `numbers` may name. Nothing shows which two are a cell, which is its row, or what they count from.
pub fn possible_cells(numbers: &[i64], size: Size) -> impl Iterator<Item = Pos> {
    let pairs = numbers.windows(2).flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]);
    let cells = pairs.flat_map(|[row, col]| [[row, col], [row - 1, col - 1]]);
    cells.filter(move |&pos| size.nearest(pos).signed() == pos).map(move |pos| size.nearest(pos))
}

/// The value that all of the items have, if they are all the same.
pub fn only<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    let first = all.next()?;
    all.all(|each| each == first).then_some(first)
}
