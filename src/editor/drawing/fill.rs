//! The Fill tool: a region of like cells turns into the other kind.

use super::{Editor, Tool};
use crate::maze::{Area, Grid, Pos};
use crate::progress::{Cancelled, Progress};
use crate::render::Coverage;

/// The cells like `seed` that are joined to it by their sides, found a run of a row at a time.
pub fn region(walls: &Grid, seed: Pos, progress: &Progress) -> Result<Grid, Cancelled> {
    let (size, mut left) = (walls.size(), walls.clone());
    if !walls.get(seed) {
        left.invert(size.area());
    }
    let (mut region, mut seeds, mut done) = (Grid::new(size), vec![seed], 0);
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

impl Editor {
    pub(super) fn fill(&mut self, seed: Pos) {
        self.edit(move |maze, progress| {
            let (region, mut filled) =
                (region(&maze.walls, seed, progress).map_err(|stop| stop.to_string())?, maze.clone());
            for row in (0..maze.size().rows()).filter(|&row| region.row(row).iter().any(|&word| word != 0)) {
                filled.walls.edit_row(row, |words| {
                    words.iter_mut().zip(region.row(row)).for_each(|(word, flip)| *word ^= flip);
                });
            }
            Ok((filled, None))
        });
    }

    pub(in crate::editor) fn poll_fill_preview(&mut self) {
        let (is_quick, drawing, revision) = (self.is_quick(), &mut self.drawing, self.document.revision());
        let seed = drawing.hovered.filter(|_| drawing.tool == Tool::Fill && drawing.draft.is_none());
        let preview = &mut drawing.fill_preview;
        // Moving within the region that is shown needs no new one.
        let shown = preview.key().copied().filter(|key| key.0 == revision).zip(preview.value());
        let key = seed
            .map(|seed| shown.filter(|(_, region)| region.grid().get(seed)).map_or((revision, seed), |(key, _)| key));
        let result = preview.update(key, &self.workers, is_quick, || {
            let walls = self.document.maze().walls.clone();
            move |progress: &Progress| region(&walls, seed.unwrap_or_default(), progress).map(Coverage::new)
        });
        self.report(result);
    }
}
