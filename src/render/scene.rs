//! What is to be drawn, and the order in which it is layered.

use super::{Claim, Colour, Coverage, Figure, Frame, Palette, Point, SearchView, Trail, View, font};
use crate::maze::{Area, End, Maze, Notation, Pos};
use crate::search::Distances;

/// From this cell size on, the path is a line and the grid has lines. Below it, the path is coloured cells.
pub(super) const DETAILED_CELL: f32 = 6.0;
const SMALLEST_NUMBER: f32 = 7.0;
const SMALLEST_CROSS: f32 = 12.0;
/// More crosses than this would cover each other from afar, and become dots.
const FEW_CROSSES: usize = 8;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub palette: &'a Palette,
    pub notation: Notation,
    pub trail: Option<&'a Trail>,
    /// The path is shown from this cell on, while it is being traced back.
    pub trail_from: usize,
    pub shade: Option<&'a Coverage>,
    pub distances: Option<&'a Distances>,
    pub search: Option<SearchView<'a>>,
    pub claim: Option<Claim<'a>>,
    /// Cells that are crossed out, such as walls to remove.
    pub crossed: &'a [Pos],
    pub labels: bool,
    pub grid_lines: bool,
}

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze, palette: &'a Palette, notation: Notation) -> Self {
        let (trail, shade, distances, search, claim) = (None, None, None, None, None);
        Self {
            maze,
            palette,
            notation,
            trail,
            trail_from: 0,
            shade,
            distances,
            search,
            claim,
            crossed: &[],
            labels: true,
            grid_lines: true,
        }
    }

    /// Bottom first.
    pub fn figures(&self, view: View) -> Vec<Figure> {
        let mut figures = Vec::new();
        let Some(visible) = view.visible(self.maze.size()) else { return figures };
        if self.grid_lines && view.cell >= DETAILED_CELL {
            self.draw_grid_lines(view, visible, &mut figures);
        }
        figures.push(Figure::outline(view.frame(self.maze.size().area()), 0.0, 1.0, self.palette.faint_ink));
        self.draw_search(view, visible, &mut figures);
        let stretches =
            self.trail.filter(|_| view.cell >= DETAILED_CELL).map(|trail| trail.stretches(visible, self.trail_from));
        let stretches = stretches.unwrap_or_default();
        self.draw_path(view, &stretches, &mut figures);
        self.draw_claim(view, &mut figures);
        self.draw_numbers(view, visible, &mut figures);
        for &pos in self.crossed.iter().filter(|&&pos| visible.contains(pos)).take(5000) {
            if view.cell >= SMALLEST_CROSS || self.crossed.len() <= FEW_CROSSES {
                self.draw_cross(view.centre(pos), view, &mut figures);
            } else {
                let frame = Frame::around(view.centre(pos), Point::both(view.cell.max(3.0)));
                figures.push(Figure::Plate { frame, rounding: 0.0, fill: Some(self.palette.claim), edge: None });
            }
        }
        for end in End::BOTH {
            self.draw_mark(end, view, &mut figures);
        }
        if self.labels {
            self.draw_labels(view, &stretches, &mut figures);
        }
        figures
    }

    fn draw_grid_lines(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let Frame { min, max } = view.frame(visible);
        let across = visible
            .rows()
            .skip(1)
            .map(|row| view.at(row as f32, 0.0).y)
            .map(|y| [Point::new(min.x, y), Point::new(max.x, y)]);
        let down = visible
            .cols()
            .skip(1)
            .map(|col| view.at(0.0, col as f32).x)
            .map(|x| [Point::new(x, min.y), Point::new(x, max.y)]);
        let (width, colour) = ((view.cell / 24.0).min(1.0), self.palette.grid_line);
        figures.extend(across.chain(down).map(|ends| Figure::Line { points: ends.into(), width, colour }));
    }

    fn draw_numbers(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let largest = match (self.search, self.distances) {
            (Some(search), _) => search.largest_number(),
            (None, distances) => distances.map(|distances| distances.furthest),
        };
        let Some(em) = largest.map(|number| font::width(&number.to_string())) else { return };
        let size = (view.cell * (0.8 / em).min(0.5)).min(22.0).floor();
        for pos in visible.cells().take_while(|_| size >= SMALLEST_NUMBER) {
            let Some(number) = self.search.map_or_else(|| self.distances?.get(pos), |search| search.number(pos)) else {
                continue;
            };
            let (mut centre, mut size, text) = (view.centre(pos), size, number.to_string());
            if self.maze.end_at(pos).is_some() || self.trail.is_some_and(|trail| trail.cells.grid().get(pos)) {
                // The middle is taken, so the number goes in the corner.
                size = (view.cell * (0.38 / em).min(0.28)).min(size).floor();
                centre = centre + Point::new(font::width(&text) * size, size) * 0.5 - Point::both(view.cell * 0.45);
            }
            figures.extend((size >= SMALLEST_NUMBER).then_some(Figure::Text {
                centre,
                size,
                text,
                colour: self.palette.ink,
            }));
        }
    }

    pub(super) fn draw_cross(&self, centre: Point, view: View, figures: &mut Vec<Figure>) {
        let (side, colour) = ((view.cell * 0.56).clamp(SMALLEST_CROSS, 44.0), self.palette.claim);
        let frame = Frame::around(centre, Point::both(side));
        figures.push(Figure::Plate {
            frame,
            rounding: side / 2.0,
            fill: Some(colour),
            edge: Some((1.5, self.palette.floor)),
        });
        for arm in [Point::new(0.2, 0.2) * side, Point::new(0.2, -0.2) * side] {
            figures.push(Figure::Line {
                points: vec![centre - arm, centre + arm],
                width: side / 8.0,
                colour: self.palette.floor,
            });
        }
    }

    /// The start's and the goal's marks never get too small to find.
    pub fn mark_frame(pos: Pos, view: View) -> Frame {
        let side = (view.cell * 0.8).min(view.cell * 0.3 + 9.0).clamp(13.0, 56.0);
        Frame::around(view.centre(pos), Point::both(side))
    }

    fn draw_mark(&self, end: End, view: View, figures: &mut Vec<Figure>) {
        const WHITE: Colour = Colour([255; 3]);
        let frame = Self::mark_frame(self.maze.end(end), view);
        let (colour, rounding, letter) = match end {
            End::Start => (self.palette.start, 0.5, "S"),
            End::Goal => (self.palette.goal, 0.18, "G"),
        };
        let side = frame.size().x;
        figures.push(Figure::Plate { frame, rounding: side * rounding, fill: Some(colour), edge: Some((1.0, WHITE)) });
        // The font has no bold, so the letter is drawn twice.
        for shift in [-0.3, 0.3].map(|x| Point::new(x, 0.0)) {
            figures.push(Figure::Text {
                centre: frame.centre() + shift,
                size: (side * 0.68).floor(),
                text: letter.into(),
                colour: WHITE,
            });
        }
    }
}
