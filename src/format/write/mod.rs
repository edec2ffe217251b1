//! Writing mazes and paths, and working out what a layout would lose.

mod dialect;
pub mod illustration;
mod read_back;
mod rows;
