//! A path made ready to draw and list, so that showing a part of it costs only that part.

use super::Coverage;
use crate::maze::{Area, Grid, Path, Pos, Size};
use crate::progress::{Cancelled, Progress};

const CHUNK_STEPS: usize = 256;

pub struct Trail {
    pub path: Path,
    pub cells: Coverage,
    /// The first cell of each run of `CHUNK_STEPS` moves, and the area that the run stays in.
    chunks: Vec<(Pos, Area)>,
}

impl Trail {
    pub fn new(path: Path, size: Size, progress: &Progress) -> Result<Self, Cancelled> {
        let mut cells = Grid::new(size);
        let mut chunks = Vec::new();
        let mut pos = path.start();
        let mut run = Area::between(pos, pos);
        for first in (0..=path.steps()).step_by(CHUNK_STEPS) {
            progress.report(first, path.steps())?;
            let mut chunk = (pos, Area::between(pos, pos));
            for index in first..path.steps().min(first + CHUNK_STEPS) {
                pos = pos.step(path.move_at(index));
                chunk.1 = chunk.1.including(pos);
                if pos.row != run.first.row {
                    cells.fill(std::mem::replace(&mut run, Area::between(pos, pos)), true);
                }
                run = run.including(pos);
            }
            chunks.push(chunk);
        }
        cells.fill(run, true);
        Ok(Self { path, cells: Coverage::new(cells), chunks })
    }

    /// The cells from number `index` on.
    pub fn cells_from(&self, index: usize) -> impl Iterator<Item = Pos> {
        let chunk = (index / CHUNK_STEPS).min(self.chunks.len() - 1);
        self.path.cells_from(chunk * CHUNK_STEPS, self.chunks[chunk].0).skip(index - chunk * CHUNK_STEPS)
    }

    /// The stretches of the path that pass through `area`, each as the number of its first cell and its cells.
    pub(super) fn stretches(&self, area: Area, from_step: usize) -> Vec<(usize, Vec<Pos>)> {
        let near = Area::between(
            Pos::new(area.first.row.saturating_sub(1), area.first.col.saturating_sub(1)),
            area.last.moved(1, 1),
        );
        let mut stretches: Vec<(usize, Vec<Pos>)> = Vec::new();
        for (chunk, _) in self.chunks.iter().enumerate().filter(|(_, (_, bounds))| bounds.overlap(near).is_some()) {
            let cells = (chunk * CHUNK_STEPS..).zip(self.cells_from(chunk * CHUNK_STEPS)).take(CHUNK_STEPS);
            for (index, pos) in cells.filter(|&(index, pos)| index >= from_step && near.contains(pos)) {
                match stretches.last_mut() {
                    Some((first, cells)) if *first + cells.len() == index => cells.push(pos),
                    _ => stretches.push((index, vec![pos])),
                }
            }
        }
        stretches
    }

    pub(super) fn turns_at(&self, index: usize) -> bool {
        (1..self.path.steps()).contains(&index) && self.path.move_at(index - 1) != self.path.move_at(index)
    }
}
