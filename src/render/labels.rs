//! Coordinate labels. They never overlap, and never hide the maze: each lies within its own cell, or over bare floor.

use super::{Figure, Frame, Point, Scene, Trail, View, font};
use crate::maze::{Area, Grid, Pos};

const SMALLEST: f32 = 9.0;
const LARGEST: f32 = 18.0;
const THINNED: f32 = 11.0;
/// What a label's plate adds to its text, across and down.
const PADDING: Point = Point::new(5.0, 4.0);
/// How much of its cell's width a label may take. The rest shows the line and its arrowheads.
const SHARE_OF_CELL: f32 = 0.78;
/// In a smaller cell, even a short label would bury the turn of the path.
const LEAST_LABELLED_CELL: f32 = 30.0;
/// Below this cell size a label cannot point at one cell, so only the ends get theirs.
const TURNS_CELL: f32 = 10.0;
/// Times the side of a cell, the least gap between the labels of turns: smaller cells get fewer.
const TURNS_SPACING: f32 = 260.0;

#[derive(Clone, Copy)]
struct Style {
    size: f32,
    /// `2,1` for `(2, 1)`.
    is_short: bool,
}

/// The labels that have been placed, and what else a further one must keep clear of.
struct Placing<'a> {
    scene: &'a Scene<'a>,
    trail: &'a Trail,
    view: View,
    style: Style,
    ends: [Pos; 2],
    taken: Vec<Frame>,
    figures: &'a mut Vec<Figure>,
}

impl Scene<'_> {
    /// The smallest cell at which each path cell of this maze holds its whole label.
    pub fn labelled_cell(&self) -> f32 {
        let em = font::width(&self.label(self.maze.size().last(), false));
        ((em * SMALLEST + PADDING.x) / SHARE_OF_CELL).ceil() + 1.0
    }

    fn label(&self, pos: Pos, is_short: bool) -> String {
        let [first, second] = self.notation.pair(pos);
        if is_short { format!("{first},{second}") } else { self.notation.label(pos) }
    }

    /// One in which the label of `widest` fits within a cell.
    fn fitting_style(&self, widest: Pos, cell: f32) -> Option<Style> {
        let style = |is_short| {
            let size = (cell * SHARE_OF_CELL - PADDING.x) / font::width(&self.label(widest, is_short));
            Style { size: size.min(if is_short { THINNED } else { LARGEST }).floor(), is_short }
        };
        [false, true].map(style).into_iter().find(|style| style.size >= SMALLEST && cell >= LEAST_LABELLED_CELL)
    }

    pub(super) fn draw_labels(&self, view: View, stretches: &[(usize, Vec<Pos>)], figures: &mut Vec<Figure>) {
        let (Some(trail), Some(visible)) = (self.trail, view.visible(self.maze.size())) else { return };
        // In the middle of its cell, a label would hide lanes that lie side by side.
        let has_lanes = trail.lanes.first().is_some_and(|lane| lane.is_aside());
        let fitting = self.fitting_style(visible.last, view.cell).filter(|_| !has_lanes);
        let style = fitting.unwrap_or(Style { size: THINNED, is_short: false });
        let ends = [trail.path.start(), trail.cells_from(trail.path.steps()).next().unwrap_or_default()];
        let taken = ends.map(|pos| Self::mark_frame(pos, view)).into();
        let mut placing = Placing { scene: self, trail, view, style, ends, taken, figures };

        let cells = stretches.iter().flat_map(|(first, cells)| (*first..).zip(cells.iter().copied()));
        let is_bare =
            |pos| self.maze.end_at(pos).is_none() && self.maze.items.get(pos).is_none() && !ends.contains(&pos);
        let inner = cells.filter(|&(_, pos)| visible.contains(pos) && is_bare(pos));
        if fitting.is_some() {
            for (_, pos) in inner.clone() {
                placing.put(pos, Frame::around(view.centre(pos), placing.plate(pos)));
            }
        }
        let shown_ends = ends.into_iter().skip(usize::from(self.trail_from > 0 || trail.path.steps() == 0));
        for pos in shown_ends.filter(|&pos| visible.contains(pos)) {
            placing.put_beside(pos, Self::mark_frame(pos, view).size().y / 2.0, 0.0);
        }
        if fitting.is_none() && view.cell >= TURNS_CELL {
            for (_, pos) in inner.filter(|&(index, _)| trail.turns_at(index)) {
                placing.put_beside(pos, view.cell / 2.0, TURNS_SPACING / view.cell);
            }
        }
    }
}

impl Placing<'_> {
    fn plate(&self, pos: Pos) -> Point {
        Point::new(font::width(&self.scene.label(pos, self.style.is_short)), 1.0) * self.style.size + PADDING
    }

    fn put(&mut self, pos: Pos, frame: Frame) {
        let (Style { size, is_short }, palette) = (self.style, self.scene.palette);
        let (fill, edge) = (Some(palette.floor), Some((1.0, palette.path)));
        let text = self.scene.label(pos, is_short);
        self.figures.push(Figure::Plate { frame, rounding: size / 3.0, fill, edge });
        self.figures.push(Figure::Text { centre: frame.centre(), size, text, colour: palette.ink });
        self.taken.push(frame);
    }

    /// On the first side of the cell that is free, `gap` from its middle and `margin` from other labels.
    fn put_beside(&mut self, pos: Pos, gap: f32, margin: f32) {
        let (view, plate) = (self.view, self.plate(pos));
        // The rulers are above the grid and to its left.
        let min = Point::new(view.clip.min.x.max(view.origin.x), view.clip.min.y.max(view.origin.y));
        let reach = plate * 0.5 + Point::both(gap + 0.5);
        let sides = [(0.0, reach.y), (0.0, -reach.y), (reach.x, 0.0), (-reach.x, 0.0)];
        let beside = |(x, y)| Frame::around(view.centre(pos) + Point::new(x, y), plate);
        let is_free = |&frame: &Frame| {
            !self.hides_maze(frame, pos) && self.taken.iter().all(|other| !other.overlaps(frame.grown(margin)))
        };
        let frames = sides.map(|side| kept_inside(beside(side), Frame { min, ..view.clip }));
        if let Some(frame) = frames.into_iter().find(is_free) {
            self.put(pos, frame);
        }
    }

    /// Whether a label of `own` would cover anything but the cell of an end that it names.
    fn hides_maze(&self, frame: Frame, own: Pos) -> bool {
        let (maze, under) = (self.scene.maze, View { clip: frame, ..self.view });
        let Some(area) = under.visible(maze.size()) else { return false };
        if area.contains(own) && !self.ends.contains(&own) {
            return true;
        }
        if area == Area::between(own, own) {
            return false;
        }
        let has_numbers = !maze.costs.is_blank() || self.scene.distances.is_some() || self.scene.search.is_some();
        let has_thin_wall = maze.blocks.as_ref().is_some_and(|blocks| {
            under.of_blocks().visible(blocks.size()).is_some_and(|area| cells_set(&blocks.walls, area).next().is_some())
        });
        let mut items = maze.items.scattered_cells(area.rows());
        has_numbers
            || has_thin_wall
            || cells_set(&maze.walls, area).next().is_some()
            || cells_set(self.trail.cells.grid(), area).any(|pos| pos != own)
            || items.any(|(pos, _)| pos != own && area.contains(pos))
    }
}

fn cells_set(grid: &Grid, area: Area) -> impl Iterator<Item = Pos> {
    area.rows().flat_map(move |row| grid.runs_within(row, area.cols()).flatten().map(move |col| Pos::new(row, col)))
}

fn kept_inside(frame: Frame, clip: Frame) -> Frame {
    let (before, after) = (clip.min - frame.min, clip.max - frame.max);
    let shift = Point::new(before.x.max(0.0) + after.x.min(0.0), before.y.max(0.0) + after.y.min(0.0));
    Frame { min: frame.min + shift, max: frame.max + shift }
}
