//! Where a move leads, what it costs, or why it is refused. The searches, the judge and the sentences all ask here.
//!
//! [`step`] puts the rules together, and each other file is one of them.

mod breaking;
mod fire;
mod keys;
mod portals;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod turns;

pub use state::{Blocked, Move, State, Transition};
pub use step::Movement;
