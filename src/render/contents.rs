//! What the cells of a maze have: their costs as numbers, their items as icons, and the border where that is the goal.

use super::figure::Figure;
use super::font;
use super::icon::draw_icon;
use super::scene::{MIN_DETAILED_CELL, Scene};
use super::view::{Frame, Point, View};
use crate::maze::{Aim, Area, Cost, Dir, Item, Pos};

/// Below this cell size, items that stand close together are only coloured cells.
pub(super) const MIN_ICON_CELL: f32 = 11.0;
/// From afar, more icons than this would hide the maze.
const MAX_FAR_ICONS: usize = 300;
/// Of a cell's height. The cost is written in it.
const TERRAIN_BAND: f32 = 0.33;
pub(super) const MIN_NUMBER: f32 = 7.0;
/// From this size on, a corner has room for the smallest number.
const MIN_CORNER_NUMBER_CELL: f32 = 18.0;

impl Scene<'_> {
    pub(super) fn draw_items(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let items = &self.maze.items;
        if view.cell >= MIN_ICON_CELL && !items.is_blank() {
            for (pos, item) in visible.cells().filter_map(|pos| Some((pos, items.get(pos)?))) {
                let frame = view.mark_frame(pos);
                let larger = Frame::around(
                    frame.centre(),
                    Point::both(frame.size().x.max(view.cell * 0.56).min(view.cell * 0.84)),
                );
                draw_icon(item, if matches!(item, Item::End(_)) { frame } else { larger }, self.palette, figures);
            }
        } else {
            let scattered = items.scattered_cells(visible.rows()).filter(|&(pos, _)| visible.contains(pos));
            let scattered: Vec<_> =
                scattered.filter_map(|(pos, item)| Some((pos, item?))).take(MAX_FAR_ICONS + 1).collect();
            for &(pos, item) in scattered.iter().filter(|_| scattered.len() <= MAX_FAR_ICONS) {
                draw_icon(item, view.mark_frame(pos), self.palette, figures);
            }
        }
        for &end in self.maze.marked_ends().iter().filter(|_| self.symbols.is_empty()) {
            draw_icon(Item::End(end), view.mark_frame(self.maze.end(end)), self.palette, figures);
        }
    }

    /// Whether something other than a number is in the middle of a cell.
    pub(super) fn is_middle_taken(&self, pos: Pos) -> bool {
        self.has_icon(pos) || self.trail.is_some_and(|trail| trail.cells.grid().get(pos))
    }

    pub(super) fn has_icon(&self, pos: Pos) -> bool {
        self.symbols.is_empty() && self.maze.end_at(pos).is_some() || self.maze.items.get(pos).is_some()
    }

    /// A cell that a search has coloured keeps the shade of its cost in a band along its foot.
    pub(super) fn draw_terrain_under_search(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let maze = self.maze;
        if view.cell < MIN_DETAILED_CELL || maze.costs.is_blank() || self.search.is_none() && self.distances.is_none() {
            return;
        }
        for pos in visible.cells().filter(|&pos| maze.costs.get(pos) != Cost::FLOOR && self.tint(pos, 0).is_some()) {
            let Frame { min, max } = view.frame(Area::between(pos, pos));
            let frame = Frame { min: Point::new(min.x, max.y - view.cell * TERRAIN_BAND), max };
            figures.push(Figure::filled(frame, self.palette.floor_at(maze.costs.get(pos))));
        }
    }

    /// Only those that are not 1. In the middle where that is free, and else in a right corner: the lower one where distances use the top.
    pub(super) fn draw_costs(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let maze = self.maze;
        if view.cell < 2.0 * MIN_NUMBER || maze.costs.is_blank() && self.symbols.is_empty() {
            return;
        }
        let text_of = |Cost(cost): Cost| {
            let symbol = usize::from(cost).checked_sub(1).and_then(|index| self.symbols.get(index));
            symbol.cloned().unwrap_or_else(|| cost.to_string())
        };
        let is_shown = |pos: &Pos| maze.costs.get(*pos) != Cost::FLOOR || !self.symbols.is_empty();
        let floor = || visible.cells().filter(|&pos| !maze.walls.get(pos)).filter(is_shown);
        let dearest = floor().map(|pos| maze.costs.get(pos)).max().unwrap_or_default();
        let em = self.symbols.iter().map(|symbol| font::width(symbol)).fold(font::width(&text_of(dearest)), f32::max);
        let [large, small] =
            [(0.7, 0.46), (0.42, 0.27)].map(|(wide, tall)| (view.cell * (wide / em).min(tall)).min(20.0).floor());
        let small = if view.cell >= MIN_CORNER_NUMBER_CELL { small.max(MIN_NUMBER) } else { small };
        let has_other_numbers =
            self.search.is_some_and(|search| search.largest_number().is_some()) || self.distances.is_some();
        for pos in floor() {
            let text = text_of(maze.costs.get(pos));
            let (size, centre) = if has_other_numbers || self.is_middle_taken(pos) {
                let down = if has_other_numbers { 1.0 } else { -1.0 };
                let inward = Point::new(font::width(&text), down) * (-0.5 * small);
                (small, view.centre(pos) + Point::new(1.0, down) * (0.45 * view.cell) + inward)
            } else {
                (large, view.centre(pos))
            };
            if size >= MIN_NUMBER {
                let colour = if has_other_numbers { self.palette.faint_ink } else { self.palette.ink };
                let ground = self.palette.floor_at(maze.costs.get(pos));
                figures.push(Figure::Text { centre, size, text, colour: colour.readable_on(ground) });
            }
        }
    }

    /// A band along the outer edge of each cell by which a route may leave.
    pub(super) fn draw_exits(&self, view: View, visible: Area, figures: &mut Vec<Figure>) {
        let size = self.maze.size();
        if !matches!(self.maze.special.aim, Aim::Border | Aim::AnyBorder) {
            return;
        }
        let width = (view.cell * 0.14).clamp(3.0, 8.0);
        for dir in Dir::STRAIGHT {
            let edge: Vec<Pos> =
                visible.border().filter(|&pos| !size.contains(pos.step(dir)) && self.maze.is_finish(pos)).collect();
            // From afar, a gap that cannot be seen does not end a band.
            let is_near =
                |one: &Pos, next: &Pos| ((next.row - one.row + next.col - one.col - 1) as f32) * view.cell < 1.0;
            let (outward, along) = (Point::of(dir), Point::new(Point::of(dir).y.abs(), Point::of(dir).x.abs()));
            for run in edge.chunk_by(is_near) {
                let ends = [(run[0], -0.5), (run[run.len() - 1], 0.5)];
                let points = ends.map(|(pos, side)| {
                    view.centre(pos) + along * (side * view.cell.max(width)) + outward * ((view.cell - width) / 2.0)
                });
                figures.push(Figure::Line { points: points.into(), width, colour: self.palette.goal });
            }
        }
    }
}
