//! The symbols whose meaning is a convention, so that the user need not be asked.

pub const WALLS: [&str; 7] = ["1", "#", "%", "*", "X", "@", "█"];
/// The empty symbol is floor only in a spreadsheet that has no other.
pub const FLOORS: [&str; 6] = ["0", ".", "_", "-", " ", ""];

/// `x` and `o` are also used the other way round, and for a path, so each counts only in a grid with no other for its
/// role.
pub const SPARE_WALL: &str = "x";
pub const SPARE_FLOOR: &str = "o";

/// The wall in an array of costs, where `#` cannot stand.
pub const WALL_AMONG_COSTS: &str = "-1";

pub fn is_wall_among_costs(symbol: &str) -> bool {
    [WALL_AMONG_COSTS, "inf", "infinity"].iter().any(|wall| wall.eq_ignore_ascii_case(symbol))
}

/// The symbols of a start and its goal, in upper or lower case. The first pair that a grid has is taken.
pub const MARK_PAIRS: [[&str; 2]; 8] =
    [["S", "G"], ["S", "E"], ["S", "T"], ["S", "F"], ["A", "B"], ["P", "G"], ["2", "3"], ["P", "E"]];

/// Characters that are drawn two to a cell, to make it square.
pub const BLOCKS: [char; 4] = ['█', '▓', '▒', '░'];

pub fn is_wall(symbol: &str) -> bool {
    WALLS.contains(&symbol)
}

pub fn is_floor(symbol: &str) -> bool {
    FLOORS.contains(&symbol)
}

pub fn is_mark(symbol: &str) -> bool {
    MARK_PAIRS.as_flattened().iter().any(|mark| mark.eq_ignore_ascii_case(symbol))
}
