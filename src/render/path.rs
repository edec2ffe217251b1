//! The path as a line with arrowheads, and the cross on a cell.

use super::scene::MIN_DETAILED_CELL;
use super::{Colour, Figure, Point, Scene, View};
use crate::maze::Pos;

/// The least distance between two arrowheads.
pub(super) const ARROW_SPACING: f32 = 36.0;

pub(super) const MIN_CROSS: f32 = 12.0;

const MIN_FAR_WIDTH: f32 = 2.5;
const FAR_EDGE: f32 = 1.0;

pub fn draw_cross(scene: &Scene, centre: Point, view: View, figures: &mut Vec<Figure>) {
    let side = (view.cell * 0.56).clamp(MIN_CROSS, 44.0);
    let colour = scene.palette.claim;
    figures.push(Figure::disc(centre, side, Some(colour), Some((1.5, scene.palette.floor))));
    for arm in [Point::new(0.2, 0.2) * side, Point::new(0.2, -0.2) * side] {
        figures.push(Figure::segment(centre - arm, centre + arm, side / 8.0, scene.palette.floor));
    }
}

pub fn draw_path(scene: &Scene, view: View, stretches: &[(usize, Vec<Pos>)], figures: &mut Vec<Figure>) {
    let points = |cells: &[Pos]| cells.iter().map(|&pos| view.centre(pos)).collect::<Vec<_>>();
    if view.cell >= MIN_DETAILED_CELL {
        for (first, cells) in stretches {
            draw_route(&points(cells), *first, view, scene.palette.path, figures);
        }
        return;
    }
    let ([colour, edge], width) = (scene.palette.far_path, (view.cell - 1.0).max(MIN_FAR_WIDTH));
    let lines: Vec<Vec<Point>> = stretches.iter().map(|(_, cells)| corners(&points(cells), view)).collect();
    for (width, colour) in [(width + 2.0 * FAR_EDGE, edge), (width, colour)] {
        let lines = lines.iter().filter(|points| points.len() > 1);
        figures.extend(lines.map(|points| Figure::Line { points: points.clone(), width, colour }));
    }
}

pub(super) fn line_width(view: View) -> f32 {
    (view.cell * 0.1).clamp(2.0, 7.0)
}

/// The points at which a line turns, except those that are too near the previous one to be seen.
fn corners(points: &[Point], view: View) -> Vec<Point> {
    let is_corner = |index: usize| {
        index == 0
            || index + 1 == points.len()
            || (points[index - 1] + points[index + 1] - points[index] * 2.0).length() > 0.1 * view.cell
    };
    let mut corners: Vec<Point> =
        (0..points.len()).filter(|&index| is_corner(index)).map(|index| points[index]).collect();
    corners.dedup_by(|next, last| (*next - *last).length() < 0.9);
    corners
}

/// `first` is the number of the first point in the whole route, which keeps arrowheads still while panning.
pub(super) fn draw_route(points: &[Point], first: usize, view: View, colour: Colour, figures: &mut Vec<Figure>) {
    let (width, corners) = (line_width(view), corners(points, view));
    figures.extend((corners.len() > 1).then_some(Figure::Line { points: corners, width, colour }));
    let every = (ARROW_SPACING / view.cell).ceil() as usize;
    for (_, step) in (first..).zip(points.windows(2)).filter(|(index, _)| index % every == 0) {
        figures.push(Figure::arrowhead((step[0] + step[1]) * 0.5, step[1] - step[0], (width * 2.4).max(7.0), colour));
    }
}
