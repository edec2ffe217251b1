//! The kinds of layout, by the names that the user sees.

use serde::{Deserialize, Serialize};

/// Recovery copies store this, so no variant may be renamed or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    Spaced,
    Packed,
    Characters,
    TwoCharacters,
    TabSeparated,
    Csv,
    Json,
    CArray,
    /// In any language.
    Array,
    ThinWalls,
    MovingAi,
    Picture,
    Markdown,
    Spreadsheet,
    FormatTwo,
}
