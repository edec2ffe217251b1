//! The editor's dealings with files.

mod exporting;
mod keeper;
mod opening;
mod picking;
mod saving;
mod source;

pub use keeper::{Keeper, Recovery};
pub use opening::Replacement;
pub use picking::{FileRequest, Purpose};
pub use saving::SaveRequest;
pub use source::{MazeSource, OpenError, Opened, Origin};
