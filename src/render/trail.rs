//! A path made ready to draw and list, so that showing a part of it costs only that part.

use super::Coverage;
use super::lanes::{Lane, lanes};
use crate::maze::{Area, Grid, Leg, Maze, Movement, Path, Pos};
use crate::progress::{Cancelled, Progress};

const CHUNK_STEPS: usize = 256;

pub struct DrawnPath {
    pub path: Path,
    /// There are no legs on a plain maze, where a move is only a step.
    pub legs: Vec<Leg>,
    pub(super) lanes: Vec<Lane>,
    pub cells: Coverage,
    /// The first cell of each run of `CHUNK_STEPS` moves, and the area that the run stays in.
    chunks: Vec<(Pos, Area)>,
}

impl DrawnPath {
    pub fn new(path: Path, maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let mut cells = Grid::new(maze.size());
        let mut chunks = Vec::new();
        let mut pos = path.start();
        let mut run = Area::between(pos, pos);
        for first in (0..=path.steps()).step_by(CHUNK_STEPS) {
            progress.report(first, path.steps())?;
            let mut chunk = (pos, Area::between(pos, pos));
            for next in path.cells_from(first, pos).skip(1).take(CHUNK_STEPS) {
                let is_next_in_row = next.row == pos.row && next.col.abs_diff(pos.col) == 1;
                pos = next;
                chunk.1 = chunk.1.including(pos);
                if !is_next_in_row {
                    cells.fill(std::mem::replace(&mut run, Area::between(pos, pos)), true);
                }
                run = run.including(pos);
            }
            chunks.push(chunk);
        }
        cells.fill(run, true);
        let legs: Vec<Leg> =
            if maze.in_blocks().is_plain() { Vec::new() } else { path.legs(&Movement::new(maze)).collect() };
        for pos in legs.iter().copied().flat_map(Leg::entered) {
            cells.set(pos, true);
        }
        Ok(Self { path, lanes: lanes(&legs), legs, cells: Coverage::new(cells), chunks })
    }

    /// The cells from number `index` on.
    pub fn cells_from(&self, index: usize) -> impl Iterator<Item = Pos> {
        let chunk = (index / CHUNK_STEPS).min(self.chunks.len() - 1);
        self.path.cells_from(chunk * CHUNK_STEPS, self.chunks[chunk].0).skip(index - chunk * CHUNK_STEPS)
    }

    /// A cell of the path that is about the nearest to `pos`.
    pub fn cell_near(&self, pos: Pos) -> Pos {
        let away = |other: Pos| other.row.abs_diff(pos.row) + other.col.abs_diff(pos.col);
        let nearest_in =
            |Area { first, last }| Pos::new(pos.row.clamp(first.row, last.row), pos.col.clamp(first.col, last.col));
        let chunk = (0..self.chunks.len()).min_by_key(|&chunk| away(nearest_in(self.chunks[chunk].1))).unwrap_or(0);
        self.cells_from(chunk * CHUNK_STEPS).take(CHUNK_STEPS + 1).min_by_key(|&cell| away(cell)).unwrap_or(pos)
    }

    /// The stretches of the path that pass through `area`, each as the number of its first cell and its cells.
    pub(super) fn stretches(&self, area: Area, from_step: usize) -> Vec<(usize, Vec<Pos>)> {
        let before = Pos::new(area.first.row.saturating_sub(1), area.first.col.saturating_sub(1));
        let near = Area::between(before, area.last.moved(1, 1));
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
