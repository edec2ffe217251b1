//! The Fill tool: a region of like cells gets a coat.

use super::paint::Coat;
use super::{Drawing, EditTarget, Tool};
use crate::editor::document::Document;
use crate::editor::edit::Edited;
use crate::editor::workers::{JobFailure, Workers};
use crate::maze::{Area, Grid, Maze, Pos};
use crate::progress::{Cancelled, Progress};
use crate::render::Coverage;

/// The cells that hold just what `seed` does.
fn like_cells(maze: &Maze, seed: Pos) -> Grid {
    if maze.items.is_blank() && maze.costs.is_blank() || maze.walls.get(seed) {
        let mut like = maze.walls.clone();
        if !maze.walls.get(seed) {
            like.invert(maze.size().area());
        }
        return like;
    }
    let contents = |pos| (maze.walls.get(pos), maze.items.get(pos), maze.costs.get(pos));
    let wanted = contents(seed);
    Grid::from_fn(maze.size(), |pos| contents(pos) == wanted)
}

/// The cells like `seed` that are joined to it by their sides, found a run of a row at a time.
pub fn region(maze: &Maze, seed: Pos, progress: &Progress) -> Result<Grid, Cancelled> {
    let (size, mut left) = (maze.size(), like_cells(maze, seed));
    let mut region = Grid::new(size);
    let mut seeds = vec![seed];
    let mut done = 0;
    while let Some(Pos { row, col }) = seeds.pop() {
        if !left.get(Pos::new(row, col)) {
            continue;
        }
        let first = (0..col).rev().take_while(|&col| left.get(Pos::new(row, col))).last().unwrap_or(col);
        let run = Area::between(Pos::new(row, first), Pos::new(row, left.next_in_row(row, col, false) - 1));
        left.fill(run, false);
        region.fill(run, true);
        done += run.size().cells();
        progress.report(done, size.cells())?;
        for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < size.rows()) {
            seeds.extend(left.runs_within(row, run.cols()).map(|run| Pos::new(row, run.start)));
        }
    }
    Ok(region)
}

fn filled(maze: &Maze, seed: Pos, coat: Coat, progress: &Progress) -> Result<Edited, Cancelled> {
    let region = region(maze, seed, progress)?;
    let mut maze = maze.clone();
    for row in 0..maze.size().rows() {
        progress.check()?;
        for run in region.runs(row) {
            coat.apply(&mut maze, Area::between(Pos::new(row, run.start), Pos::new(row, run.end - 1)));
        }
    }
    Ok(Edited { maze, selection: None })
}

impl Drawing {
    pub(super) fn fill(&mut self, seed: Pos, coat: Coat, target: &mut EditTarget) {
        self.edit(move |maze, progress| filled(maze, seed, coat, progress).map(Ok), target);
    }

    pub fn poll_fill_preview(
        &mut self,
        document: &Document,
        is_quick: bool,
        workers: &Workers,
    ) -> Result<(), JobFailure> {
        let hovered = self.hovered.filter(|_| self.tool == Tool::Fill && self.is_at_rest());
        let preview = &mut self.fill_preview;
        let key = hovered.map(|pos| match (preview.key(), preview.value()) {
            // Moving within the region that is shown needs no new one.
            (Some(&shown), Some(region)) if shown.0 == document.revision() && region.grid().get(pos) => shown,
            _ => (document.revision(), pos),
        });
        preview.update(key, workers, is_quick, |&(_, seed)| {
            let maze = document.maze().clone();
            move |progress: &Progress| region(&maze, seed, progress).map(Coverage::new)
        })
    }
}
