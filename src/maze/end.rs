//! The two ends of a route.

use serde::{Deserialize, Serialize};

use super::{Pos, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum End {
    #[default]
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// Where this end is unless something says otherwise.
    pub fn corner(self, size: Size) -> Pos {
        match self {
            Self::Start => Pos::ORIGIN,
            Self::Goal => size.last(),
        }
    }
}
