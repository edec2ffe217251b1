//! A set of symbols in one machine word or two, so that lines can be compared without being read again.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::format::UNDECODABLE;
use crate::format::common::{for_each_distinct, is_blank, is_invisible, narrow};

/// A printable ASCII symbol has the bit of its code. Most others share the bits of the control codes, so two of them
/// may pass for one here. That can only make a line look more like a row, and counting the symbols then tells them
/// apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SymbolSet(u128);

const FIRST_SHARED_BIT: u32 = 2;
const SHARED_BITS: u32 = 29;

impl SymbolSet {
    pub const NONE: Self = Self(0);
    /// A spreadsheet's empty cell.
    pub const EMPTY_CELL: Self = Self(1);
    /// What undecodable bytes have become.
    pub const UNDECODABLE: Self = Self(2);
    pub const SPACE: Self = Self::ascii(" ");
    pub const BLANKS: Self = Self(Self::SPACE.0 | Self::EMPTY_CELL.0);
    pub const DIGITS: Self = Self::ascii("0123456789");
    pub const LETTERS: Self = Self::ascii("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    /// Every symbol that is not one ASCII character.
    pub const SHARED: Self = Self(((1 << SHARED_BITS) - 1) << FIRST_SHARED_BIT);
    const BLOCK: Self = Self(1 << 127);

    /// The set of the characters of `symbols`.
    #[inline]
    pub const fn ascii(symbols: &str) -> Self {
        let (mut bits, mut rest) = (0, symbols.as_bytes());
        while let [byte, others @ ..] = rest {
            bits |= 1 << *byte;
            rest = others;
        }
        Self(bits)
    }

    pub fn of(symbol: &str) -> Self {
        let mut chars = symbol.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::EMPTY_CELL,
            (Some(only), None) => Self::of_char(only),
            _ => Self::shared(crc32fast::hash(symbol.as_bytes())),
        }
    }

    pub fn of_char(c: char) -> Self {
        match narrow(c) {
            c @ ' '..='~' => Self(1 << u32::from(c)),
            '█' => Self::BLOCK,
            UNDECODABLE => Self::UNDECODABLE,
            c if is_invisible(c) => Self::NONE,
            c if is_blank(c) => Self::SPACE,
            c => Self::shared(c.into()),
        }
    }

    /// The set of the characters of `text`, and whether all are ASCII.
    pub fn of_chars(text: &str) -> (Self, bool) {
        let (mut set, mut is_ascii) = (Self::NONE, true);
        for_each_distinct(text.as_bytes(), |byte| {
            is_ascii &= byte.is_ascii();
            set |= Self::of_char(byte.into());
        });
        (if is_ascii { set } else { text.chars().map(Self::of_char).collect() }, is_ascii)
    }

    fn shared(hash: u32) -> Self {
        Self(1 << (FIRST_SHARED_BIT + hash % SHARED_BITS))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }
}

impl BitOr for SymbolSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SymbolSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for SymbolSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SymbolSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Self> for SymbolSet {
    fn from_iter<Sets: IntoIterator<Item = Self>>(sets: Sets) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}
