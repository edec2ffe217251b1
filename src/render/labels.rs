//! Coordinate labels: on every cell of the path where they fit, else on its turns and ends. They never overlap.

use super::{Figure, Frame, Point, Scene, View, font};
use crate::maze::Pos;

const SMALLEST: f32 = 9.0;
const LARGEST: f32 = 18.0;
const THINNED: f32 = 11.0;
/// Below this cell size a label cannot point at one cell, so only the ends get theirs.
const TURNS_CELL: f32 = 10.0;

impl Scene<'_> {
    /// The smallest cell at which each path cell of this maze holds its label.
    pub fn labelled_cell(&self) -> f32 {
        ((self.label_em(self.maze.size().last()) * SMALLEST + 5.0) / 0.78).ceil() + 1.0
    }

    fn label_em(&self, pos: Pos) -> f32 {
        font::width(&self.notation.label(pos))
    }

    pub(super) fn draw_labels(&self, view: View, stretches: &[(usize, Vec<Pos>)], figures: &mut Vec<Figure>) {
        let (Some(trail), Some(visible)) = (self.trail, view.visible(self.maze.size())) else { return };
        // What is left of the cell shows the arrowheads between labels.
        let fitting = ((view.cell * 0.78 - 5.0) / self.label_em(visible.last)).min(LARGEST).floor();
        // In the middle of its cell, a label would hide lanes that lie side by side.
        let has_lanes = trail.lanes.first().is_some_and(|lane| lane.is_aside());
        let (fit_all, size) = if fitting >= SMALLEST && !has_lanes { (true, fitting) } else { (false, THINNED) };
        let plate = |pos: Pos| Point::new(self.label_em(pos) * size + 5.0, size + 4.0);
        let ends = [trail.path.start(), trail.cells_from(trail.path.steps()).next().unwrap_or_default()];
        let mut taken: Vec<Frame> = ends.map(|pos| Self::mark_frame(pos, view)).into();
        let items = self
            .maze
            .items
            .scattered_cells(visible.rows())
            .filter(|&(pos, _)| visible.contains(pos) && view.cell >= TURNS_CELL);
        taken.extend(items.map(|(pos, _)| Self::mark_frame(pos, view)));
        let mut put = |pos: Pos, frame: Frame| {
            let (fill, edge) = (Some(self.palette.floor), Some((1.0, self.palette.path)));
            figures.push(Figure::Plate { frame, rounding: size / 3.0, fill, edge });
            figures.push(Figure::Text {
                centre: frame.centre(),
                size,
                text: self.notation.label(pos),
                colour: self.palette.ink,
            });
        };
        let cells = stretches.iter().flat_map(|(first, cells)| (*first..).zip(cells.iter().copied()));
        let is_bare =
            |pos| self.maze.end_at(pos).is_none() && self.maze.items.get(pos).is_none() && !ends.contains(&pos);
        let inner = cells.filter(|&(_, pos)| visible.contains(pos) && is_bare(pos));
        if fit_all {
            for (_, pos) in inner.clone() {
                let frame = Frame::around(view.centre(pos), plate(pos));
                put(pos, frame);
                taken.push(frame);
            }
        }
        // The rulers are above the grid and to its left.
        let room = Frame {
            min: Point::new(view.clip.min.x.max(view.origin.x), view.clip.min.y.max(view.origin.y)),
            ..view.clip
        };
        let mut place = |pos: Pos, gap: f32, sides: &[Point], margin: f32| {
            let reach = plate(pos) * 0.5 + Point::both(gap);
            let beside = |side: &Point| {
                Frame::around(view.centre(pos) + Point::new(side.x * reach.x, side.y * reach.y), plate(pos))
            };
            let is_free = |frame: &Frame| taken.iter().all(|other| !other.overlaps(frame.grown(margin)));
            let Some(frame) = sides.iter().map(|side| kept_inside(beside(side), room)).find(is_free) else {
                return;
            };
            put(pos, frame);
            taken.push(frame);
        };
        for pos in ends.into_iter().skip(usize::from(self.trail_from > 0 || trail.path.steps() == 0)) {
            let sides = [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)].map(|(x, y)| Point::new(x, y));
            if visible.contains(pos) {
                place(pos, Self::mark_frame(pos, view).size().y / 2.0 + 0.5, &sides, 0.0);
            }
        }
        if fit_all || view.cell < TURNS_CELL {
            return;
        }
        for (_, pos) in inner.filter(|&(index, _)| trail.turns_at(index)) {
            let sides = [Point::new(0.0, -1.0), Point::new(0.0, 1.0)];
            place(pos, 3.0, &sides[usize::from(pos.row == 0)..], 260.0 / view.cell);
        }
    }
}

fn kept_inside(frame: Frame, clip: Frame) -> Frame {
    let (before, after) = (clip.min - frame.min, clip.max - frame.max);
    let shift = Point::new(before.x.max(0.0) + after.x.min(0.0), before.y.max(0.0) + after.y.min(0.0));
    Frame { min: frame.min + shift, max: frame.max + shift }
}
