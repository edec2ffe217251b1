//! The tools, the cursor and the selection: everything about editing that undo does not restore.

mod block;
mod clipboard;
mod fill;
mod gesture;
mod keys;
mod paint;
mod pointer;
mod selection;
mod shapes;
mod state;
#[cfg(test)]
mod tests;
mod tool;
mod transform;

pub use clipboard::{Clipboard, read_block};
pub use paint::{CellEdit, Ink, Paint};
pub use pointer::Pointer;
pub use state::{Drawing, EditTarget};
pub use tool::Tool;
pub use transform::Transform;
