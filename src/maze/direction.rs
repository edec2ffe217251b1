//! The eight directions of a move.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dir {
    Down,
    Left,
    Right,
    Up,
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

impl Dir {
    pub const STRAIGHT: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];
    /// Indexed by `dir as usize`.
    pub const ALL: [Self; 8] =
        [Self::Down, Self::Left, Self::Right, Self::Up, Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// The change in row and in column.
    pub fn delta(self) -> (i32, i32) {
        [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)][self as usize]
    }

    pub fn letters(self) -> &'static str {
        ["D", "L", "R", "U", "DL", "DR", "UL", "UR"][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 3]
    }

    /// With rows for columns: down is right, and up is left.
    pub fn transposed(self) -> Self {
        [Self::Right, Self::Up, Self::Down, Self::Left, Self::UpRight, Self::DownRight, Self::UpLeft, Self::DownLeft]
            [self as usize]
    }

    pub fn is_diagonal(self) -> bool {
        self as usize >= 4
    }
}
