//! Where a move leads, what it costs, or why it is refused. The judge and the searches over states ask here.
//!
//! [`step`] puts the rules together, and each other file is one of them.

mod breaking;
mod fire;
mod keys;
mod portals;
mod step;
#[cfg(test)]
mod tests;
mod turns;

pub use step::Movement;
