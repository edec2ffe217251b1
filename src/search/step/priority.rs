//! Why a best-first search takes one entry before another.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// Dijkstra's `g`: the cost so far.
    Cost(u64),
    /// The greedy search's `h`: the estimate of the rest.
    Estimate(u64),
    /// A*'s `g + h`.
    Sum { cost: u64, estimate: u64 },
}

impl Priority {
    /// The entry with the lowest value is taken first.
    pub fn value(self) -> u64 {
        match self {
            Self::Cost(value) | Self::Estimate(value) => value,
            Self::Sum { cost, estimate } => cost + estimate,
        }
    }
}

/// Shows a priority as `7`, or as `3 + 4 = 7`.
impl std::fmt::Display for Priority {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Self::Sum { cost, estimate } = self {
            write!(f, "{cost} + {estimate} = ")?;
        }
        write!(f, "{}", self.value())
    }
}

/// Why the entry that was taken came first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Precedence {
    pub priority: Priority,
    /// Another entry had the same value.
    pub is_tie: bool,
}
