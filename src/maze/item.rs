//! What a cell of floor may have: a cost, and one thing that stands on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::End;
use super::layer::CellValue;

/// What entering a cell costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Cost(pub u8);

/// This text shows only inside serde's own message about a file.
const NOT_A_COST: &str = "expected a cost from 0 to 255";

impl TryFrom<i64> for Cost {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, &'static str> {
        number.try_into().map(Self).map_err(|_| NOT_A_COST)
    }
}

impl Cost {
    pub const FLOOR: Self = Self(1);
}

impl Default for Cost {
    fn default() -> Self {
        Self::FLOOR
    }
}

impl CellValue for Cost {
    #[inline]
    fn to_byte(self) -> u8 {
        self.0 ^ Self::FLOOR.0
    }

    #[inline]
    fn from_byte(byte: u8) -> Self {
        Self(byte ^ Self::FLOOR.0)
    }
}

/// A letter from `a` to `z`, which pairs a key with its doors and a portal with the other portals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(u8);

/// This text shows only inside serde's own message about a file.
const NOT_A_LETTER: &str = "expected a letter from a to z";

impl Letter {
    pub const COUNT: usize = 26;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn lowercase(self) -> char {
        (b'a' + self.0).into()
    }

    pub fn uppercase(self) -> char {
        (b'A' + self.0).into()
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(c: char) -> Result<Self, &'static str> {
        if c.is_ascii_alphabetic() { Ok(Self(c.to_ascii_lowercase() as u8 - b'a')) } else { Err(NOT_A_LETTER) }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.lowercase()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeySet(u32);

impl KeySet {
    pub fn has(self, key: Letter) -> bool {
        self.0 >> key.0 & 1 == 1
    }

    pub fn with(self, key: Letter) -> Self {
        Self(self.0 | 1 << key.0)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn letters(self) -> impl Iterator<Item = Letter> {
        Letter::all().filter(move |&key| self.has(key))
    }
}

impl FromIterator<Letter> for KeySet {
    fn from_iter<I: IntoIterator<Item = Letter>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), Self::with)
    }
}

/// Writes the letters together, such as `ab`.
impl fmt::Display for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.letters().map(Letter::lowercase).collect::<String>())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// A start or a goal besides the maze's first.
    End(End),
    Fire,
    Key(Letter),
    Door(Letter),
    Portal(Letter),
}

/// Recovery copies store these bytes. The top three bits are the kind, and the others the letter.
impl CellValue for Option<Item> {
    fn to_byte(self) -> u8 {
        match self {
            None => 0,
            Some(Item::End(End::Start)) => 1,
            Some(Item::End(End::Goal)) => 2,
            Some(Item::Fire) => 3,
            Some(Item::Key(letter)) => 1 << 5 | letter.0,
            Some(Item::Door(letter)) => 2 << 5 | letter.0,
            Some(Item::Portal(letter)) => 3 << 5 | letter.0,
        }
    }

    #[inline]
    fn from_byte(byte: u8) -> Self {
        match (byte >> 5, byte & 31) {
            (0, 1) => Some(Item::End(End::Start)),
            (0, 2) => Some(Item::End(End::Goal)),
            (0, 3) => Some(Item::Fire),
            (1, letter @ 0..26) => Some(Item::Key(Letter(letter))),
            (2, letter @ 0..26) => Some(Item::Door(Letter(letter))),
            (3, letter @ 0..26) => Some(Item::Portal(Letter(letter))),
            _ => None,
        }
    }
}
