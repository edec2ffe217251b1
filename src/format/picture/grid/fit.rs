//! The cells that a spacing on each axis makes, sampled, and how well they explain the ink.

use std::ops::Range;

use super::ink::{InkMask, ToneMeasure};
use super::spacing::Cuts;
use crate::format::{Tracing, WallStyle};

/// A wall between two rooms has ink along this much of its middle.
const MIN_INK_ALONG_WALL: f32 = 0.6;
/// A line of cells outside the maze, as of an arrow or a caption, has less than this part of the fullest line's walls.
const MIN_OUTER_WALL: f32 = 0.55;
/// A row of rooms with this share of ink is a bar, whatever is written on it.
const MIN_BAR_INK: f32 = 0.8;
/// A wall with less ink has a gap. Where more than one wall in so many has a gap, the gaps are narrow doors.
const MIN_INK_OF_WHOLE_WALL: f32 = 0.9;
const WALLS_PER_BROKEN_ONE: usize = 8;
/// Where few doors are the only sign of an outer wall, it may have at most this many.
pub const MAX_DOORS: usize = 4;
/// A cell with such a share of ink could be wall or floor, as under a watermark.
const UNCLEAR_SHARES: Range<f32> = 0.35..0.75;

/// The pixels of a cell but for `margin` at each end, and at least its middle one.
fn core(cuts: &[f32], cell: usize, margin: f32) -> Range<i32> {
    let middle = cuts[cell].midpoint(cuts[cell + 1]).floor() as i32;
    ((cuts[cell] + margin).round() as i32).min(middle)..((cuts[cell + 1] - margin).round() as i32).max(middle + 1)
}

fn width(cuts: &[f32], cell: usize) -> f32 {
    cuts[cell + 1] - cuts[cell]
}

#[derive(Debug, Clone)]
pub struct GridFit {
    pub tracing: Tracing,
    /// Whether each cell is a wall, row by row.
    pub walls: Vec<bool>,
    /// The agreement is 1 if the grid, drawn again, has all the ink and no more.
    pub agreement: f32,
    /// Whether the middle of any wall is not all ink.
    pub has_holes: bool,
    pub has_unclear_cells: bool,
    /// The grid before what lay outside its outer wall was left out.
    pub untrimmed: Option<Tracing>,
}

impl GridFit {
    /// `grid_line` is how wide the lines between blocks are. Returns `None` if the grid has too few cells to be a maze.
    pub fn new(ink: &InkMask, [x, y]: [Cuts; 2], style: WallStyle, grid_line: f32) -> Option<Self> {
        let min = if style == WallStyle::Lines { 6 } else { 2 };
        if x.len().min(y.len()) < min {
            return None;
        }
        let threshold =
            Some(ink.threshold).filter(|_| matches!(ink.ink_rule.tone, ToneMeasure::Colourless | ToneMeasure::Luma));
        let tracing = Tracing { x, y, style, has_light_walls: ink.ink_rule.is_light, threshold };
        Some(Self::sampled(tracing, ink, grid_line))
    }

    fn sampled(tracing: Tracing, ink: &InkMask, grid_line: f32) -> Self {
        let Tracing { x, y, style, .. } = &tracing;
        let (mut walls, mut has_holes, mut has_unclear_cells) = (Vec::new(), false, false);
        let (mut stray, mut missing, mut wall_count, mut broken) = (0, 0.0, 0, 0);
        for (row, col) in (0..y.len() - 1).flat_map(|row| (0..x.len() - 1).map(move |col| (row, col))) {
            let inner = |cuts: &[f32], cell| core(cuts, cell, (0.15 * width(cuts, cell)).max(grid_line / 2.0 + 1.0));
            let [ink_inside, inside] = ink.count(inner(x, col), inner(y, row));
            let (share, min) = match (style, row % 2, col % 2) {
                (WallStyle::Blocks, ..) => (ink_inside as f32 / inside.max(1) as f32, 0.5),
                (WallStyle::Lines, 0, 0) => {
                    walls.push(true);
                    continue;
                }
                (WallStyle::Lines, 0, _) => (along_wall(y, row, x, col, |y, x| ink.share(x, y)), MIN_INK_ALONG_WALL),
                (WallStyle::Lines, _, 0) => (along_wall(x, col, y, row, |x, y| ink.share(x, y)), MIN_INK_ALONG_WALL),
                (WallStyle::Lines, ..) => (0.0, 1.0),
            };
            walls.push(share >= min);
            // An arrow may point through a door, and the first rows of blocks may be a title.
            let is_title = *style == WallStyle::Blocks && row < 2 && share >= min;
            let is_outer = [0, y.len() - 2].contains(&row) || [0, x.len() - 2].contains(&col);
            has_unclear_cells |= UNCLEAR_SHARES.contains(&share) && !(is_outer && share < min || is_title);
            if share >= min {
                wall_count += 1;
                missing += 1.0 - share;
                has_holes |= share < 1.0;
                broken += usize::from(*style == WallStyle::Lines && share < MIN_INK_OF_WHOLE_WALL);
            } else {
                stray += ink_inside;
            }
        }
        has_unclear_cells |= broken * WALLS_PER_BROKEN_ONE > wall_count;
        let all_ink = ink.count_within(&tracing)[0].max(1);
        let agreement =
            1.0 - stray as f32 / all_ink as f32 - if wall_count > 0 { missing / wall_count as f32 } else { 1.0 };
        Self { tracing, walls, agreement, has_holes, has_unclear_cells, untrimmed: None }
    }

    pub fn is_wall(&self, row: usize, col: usize) -> bool {
        self.walls[row * self.tracing.cols() + col]
    }

    /// How many cells a period has, and so how far apart the lines are that could be the outer wall.
    fn stride(&self) -> usize {
        if self.tracing.style == WallStyle::Lines { 2 } else { 1 }
    }

    /// Counts the gaps in the grid's border, and the cells that could be a gap.
    pub fn gaps(&self) -> [usize; 2] {
        let (rows, cols, stride) = (self.tracing.rows(), self.tracing.cols(), self.stride());
        let across = (stride - 1..cols).step_by(stride).flat_map(|col| [(0, col), (rows - 1, col)]);
        let down = (1..rows - 1).step_by(stride).flat_map(|row| [(row, 0), (row, cols - 1)]);
        across
            .chain(down)
            .fold([0, 0], |[gaps, all], (row, col)| [gaps + usize::from(!self.is_wall(row, col)), all + 1])
    }

    pub fn is_enclosed(&self) -> bool {
        let [gaps, all] = self.gaps();
        gaps * 4 <= all
    }

    /// A window's bar that touches the maze is rows of rooms that are all ink.
    fn without_solid_rooms(&self, ink: &InkMask, mut rows: Range<usize>) -> Range<usize> {
        let Tracing { x, y, .. } = &self.tracing;
        let is_solid = |row: usize| ink.share(x[0] as i32..x[x.len() - 1] as i32, core(y, row, 1.0)) >= MIN_BAR_INK;
        while rows.len() > 3 && is_solid(rows.start + 1) {
            rows.start += 2;
        }
        while rows.len() > 3 && is_solid(rows.end - 2) {
            rows.end -= 2;
        }
        rows
    }

    /// The grid without what lies outside its outer wall, if it has one.
    pub fn trimmed(self, ink: &InkMask, grid_line: f32) -> Self {
        let (rows, cols, stride) = (self.tracing.rows(), self.tracing.cols(), self.stride());
        let kept = |lines: usize, length: usize, is_wall: &dyn Fn(usize, usize) -> bool| {
            let count =
                |line: usize| (stride - 1..length).step_by(stride).filter(|&at| is_wall(line, at)).count() as f32;
            let min = (0..lines).step_by(stride).map(count).fold(0.0, f32::max) * MIN_OUTER_WALL;
            let mut full = (0..lines).step_by(stride).filter(|&line| count(line) >= min);
            let first = full.next().unwrap_or(0);
            first..full.next_back().unwrap_or(first) + 1
        };
        let kept_rows = kept(rows, cols, &|row, col| self.is_wall(row, col));
        let kept_rows = if stride == 2 { self.without_solid_rooms(ink, kept_rows) } else { kept_rows };
        let kept_cols = kept(cols, rows, &|col, row| self.is_wall(row, col));
        if (kept_rows.len(), kept_cols.len()) == (rows, cols) || self.is_enclosed() && stride == 1 {
            return self;
        }
        let Tracing { x, y, style, .. } = &self.tracing;
        let cuts = [x[kept_cols.start..=kept_cols.end].to_vec(), y[kept_rows.start..=kept_rows.end].to_vec()];
        let is_most = 2 * kept_rows.len() * kept_cols.len() > rows * cols || stride == 2;
        // An inner line may be half wall by chance, so a larger maze must be all but closed.
        let is_walled = |inner: &Self| {
            let [gaps, all] = inner.gaps();
            is_most && (gaps * 8 <= all || stride == 2 && gaps <= MAX_DOORS && gaps * 4 <= all)
        };
        match Self::new(ink, cuts, *style, grid_line).filter(is_walled) {
            Some(inner) => Self { untrimmed: Some(self.tracing), ..inner },
            None => self,
        }
    }
}

/// The share of ink on the best line of pixels along a wall, which may lie a little off its place.
fn along_wall(
    across: &[f32],
    line: usize,
    along: &[f32],
    room: usize,
    share: impl Fn(Range<i32>, Range<i32>) -> f32,
) -> f32 {
    let middle = core(along, room, (0.2 * width(along, room)).max(0.6));
    let slack = 0.15 * width(across, 1);
    let places = core(across, line, -slack.max(0.5));
    places.map(|at| share(at..at + 1, middle.clone())).fold(0.0, f32::max)
}
