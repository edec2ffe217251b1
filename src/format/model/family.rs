//! The kinds of layout, by the names that the user sees.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LayoutFamily {
    Spaced,
    Packed,
    Characters,
    TwoCharacters,
    TabSeparated,
    Csv,
    Json,
    CArray,
    /// An array literal in any programming language.
    Array,
    ThinWalls,
    MovingAi,
    Picture,
    Markdown,
    Spreadsheet,
    FormatTwo,
}
