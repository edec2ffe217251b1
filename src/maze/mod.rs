//! The grid, positions on it, the rules of movement, and paths.

mod direction;
mod geometry;
mod grid;
mod notation;
mod path;
mod reshape;
mod rules;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use direction::Dir;
pub use geometry::{Area, Pos, Size, SizeError, Spot};
pub use grid::Grid;
pub use notation::Notation;
pub use path::Path;
pub use rules::{Order, Rules};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum End {
    #[default]
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// Where this end is unless something says otherwise.
    pub fn corner(self, size: Size) -> Pos {
        match self {
            Self::Start => Pos::ORIGIN,
            Self::Goal => size.last(),
        }
    }
}

/// Both ends lie inside the grid. A file may put them on a wall or on each other; the editor never does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    pub walls: Grid,
    pub start: Pos,
    pub goal: Pos,
}

impl Maze {
    pub fn corner_to_corner(walls: Grid) -> Self {
        Self { start: Pos::ORIGIN, goal: walls.size().last(), walls }
    }

    pub fn open(size: Size) -> Self {
        Self::corner_to_corner(Grid::new(size))
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn end(&self, end: End) -> Pos {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    pub fn set_end(&mut self, end: End, pos: Pos) {
        match end {
            End::Start => self.start = pos,
            End::Goal => self.goal = pos,
        }
    }

    pub fn end_at(&self, pos: Pos) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.end(end) == pos)
    }

    pub fn end_on_wall(&self) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.walls.get(self.end(end)))
    }
}
