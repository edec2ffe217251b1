//! The symbols of a grid, and what each stands for.

use serde::{Deserialize, Serialize};

use crate::maze::End;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Wall,
    Floor,
    Mark(End),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SymbolUse {
    pub symbol: String,
    pub count: usize,
    pub role: Role,
}
