//! The walls, items and costs of a maze, which are cropped, rotated and pasted together.

use super::{Area, Cost, Grid, Item, Layer, Pos, Size};

/// A wall cell has no item, and its cost is `Cost::FLOOR`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cells {
    pub walls: Grid,
    pub items: Layer<Option<Item>>,
    pub costs: Layer<Cost>,
}

impl From<Grid> for Cells {
    fn from(walls: Grid) -> Self {
        Self { items: Layer::new(walls.size()), costs: Layer::new(walls.size()), walls }
    }
}

impl Cells {
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// Resets `area` to plain floor.
    pub fn clear(&mut self, area: Area) {
        self.walls.fill(area, false);
        self.items.fill(area, None);
        self.costs.fill(area, Cost::FLOOR);
    }

    /// Copies the cells of `area` in `source` so that its top left lands on `to`. It must fit.
    pub fn copy_from(&mut self, source: &Self, area: Area, to: Pos) {
        self.walls.copy_from(&source.walls, area, to);
        self.items.copy_from(&source.items, area, to);
        self.costs.copy_from(&source.costs, area, to);
    }

    pub fn cropped(&self, area: Area) -> Self {
        let mut part = Self::from(Grid::new(area.size()));
        part.copy_from(self, area, Pos::ORIGIN);
        part
    }

    /// Copies as much of `source` as fits with its top left at `to`.
    pub fn paste(&mut self, source: &Self, to: Pos) {
        if let Some(covered) = Area::at(to, source.size()).overlap(self.size().area()) {
            self.copy_from(source, covered.size().area(), to);
        }
    }

    pub fn resized(&self, size: Size) -> Self {
        let mut resized = Self::from(Grid::new(size));
        resized.paste(self, Pos::ORIGIN);
        resized
    }

    pub fn flipped_vertically(&self) -> Self {
        let last = self.size().last();
        self.rearranged(self.walls.flipped_vertically(), |pos| Pos::new(last.row - pos.row, pos.col))
    }

    pub fn flipped_horizontally(&self) -> Self {
        let last = self.size().last();
        self.rearranged(self.walls.flipped_horizontally(), |pos| Pos::new(pos.row, last.col - pos.col))
    }

    pub fn transposed(&self) -> Self {
        self.rearranged(self.walls.transposed(), |pos| Pos::new(pos.col, pos.row))
    }

    fn rearranged(&self, walls: Grid, origin: impl Fn(Pos) -> Pos) -> Self {
        let size = walls.size();
        Self { walls, items: self.items.rearranged(size, &origin), costs: self.costs.rearranged(size, &origin) }
    }

    /// Swaps walls and floor, except that a cell with an item stays floor.
    pub fn inverted(&self) -> Self {
        let mut inverted = Self { walls: self.walls.inverted(), ..self.clone() };
        for (pos, _) in self.items.non_default_cells() {
            inverted.walls.set(pos, false);
        }
        if !self.costs.is_blank() {
            inverted.costs.fill_floor(self.size().area(), Cost::FLOOR, &self.walls);
        }
        inverted
    }
}
