//! The symbols of a grid, and what each stands for.

use serde::{Deserialize, Serialize};

use super::conventions::quoted;
use crate::maze::End;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Wall,
    Floor,
    Mark(End),
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Mark(end) => end.name(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SymbolUse {
    pub symbol: String,
    pub count: usize,
    pub role: Role,
}

impl SymbolUse {
    pub fn name(&self) -> String {
        quoted(&self.symbol)
    }
}
