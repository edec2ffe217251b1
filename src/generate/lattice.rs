//! What the corridor mazes share: nodes at the cells with even coordinates, and passages carved between them.

use super::Random;
use crate::maze::{Dir, Grid, Pos, Size};
use crate::progress::{Cancelled, Progress};

pub struct Lattice<'a> {
    /// Positions given to the methods count nodes, not cells.
    pub size: Size,
    walls: Grid,
    passages: usize,
    progress: &'a Progress,
}

impl Lattice<'_> {
    pub fn neighbours(&self, node: Pos) -> impl Iterator<Item = Dir> + use<> {
        let size = self.size;
        Dir::STRAIGHT.into_iter().filter(move |&dir| size.contains(node.step(dir)))
    }

    pub fn is_open(&self, node: Pos) -> bool {
        !self.walls.get(cell(node))
    }

    pub fn open(&mut self, node: Pos) {
        self.walls.set(cell(node), false);
    }

    /// Opens a node, its neighbour and the passage between them.
    pub fn join(&mut self, node: Pos, dir: Dir) -> Result<(), Cancelled> {
        for pos in [cell(node), cell(node).step(dir), cell(node.step(dir))] {
            self.walls.set(pos, false);
        }
        self.passages += 1;
        self.progress.report(self.passages, self.size.cells())
    }

    /// Picks a random neighbour among those that are open, or among those that are not.
    pub fn pick_neighbour(&self, node: Pos, open: bool, random: &mut Random) -> Option<Dir> {
        let (mut choices, mut count) = (Dir::STRAIGHT, 0);
        for dir in self.neighbours(node).filter(|&dir| self.is_open(node.step(dir)) == open) {
            choices[count] = dir;
            count += 1;
        }
        (count > 0).then(|| choices[random.below(count)])
    }

    /// An even side leaves one line of cells past the last nodes. It gets dead ends, which add no route.
    fn fill_spare_lines(&mut self, random: &mut Random) {
        let (last, last_node) = (self.walls.size().last(), cell(self.size.last()));
        if last.row > last_node.row {
            for col in (0..=last_node.col).step_by(2) {
                self.walls.set(Pos::new(last.row, col), col < last_node.col && random.percent(40));
            }
        }
        if last.col > last_node.col {
            for row in (0..last_node.row).step_by(2) {
                self.walls.set(Pos::new(row, last.col), random.percent(40));
            }
        }
        self.walls.set(last, false);
    }
}

fn cell(node: Pos) -> Pos {
    Pos::new(node.row * 2, node.col * 2)
}

pub type Carver = fn(&mut Lattice, &mut Random) -> Result<(), Cancelled>;

/// `carve` starts from solid rock in which only the first node is open.
pub fn carved(size: Size, random: &mut Random, progress: &Progress, carve: Carver) -> Result<Grid, Cancelled> {
    let mut walls = Grid::new(size);
    walls.fill(size.area(), true);
    let nodes = Size::clamped(size.rows().div_ceil(2), size.cols().div_ceil(2));
    let mut lattice = Lattice { size: nodes, walls, passages: 0, progress };
    lattice.open(Pos::ORIGIN);
    carve(&mut lattice, random)?;
    lattice.fill_spare_lines(random);
    Ok(lattice.walls)
}
