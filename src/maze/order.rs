//! The order in which a search tries the four directions.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Dir;

/// The four straight directions, each once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Order([Dir; 4]);

impl Order {
    /// All 24 orders, alphabetically.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256_usize).filter_map(|code| Self::new([6, 4, 2, 0].map(|shift| Dir::STRAIGHT[code >> shift & 3])))
    }

    fn new(dirs: [Dir; 4]) -> Option<Self> {
        Dir::STRAIGHT.iter().all(|dir| dirs.contains(dir)).then_some(Self(dirs))
    }

    pub fn dirs(self) -> [Dir; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Dir::STRAIGHT)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|dir| f.write_str(dir.letters()))
    }
}

/// This text shows only inside serde's own message about a file.
const INVALID_ORDER: &str = "expected each of D, L, R and U once";

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or(INVALID_ORDER)
    }
}

impl TryFrom<String> for Order {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Order> for String {
    fn from(order: Order) -> Self {
        order.to_string()
    }
}
