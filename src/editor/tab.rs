//! The tabs beside the maze.

use strum::EnumIter;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter)]
pub enum Tab {
    #[default]
    Path,
    Search,
    Check,
}
