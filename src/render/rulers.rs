//! The numbers of the rows and columns, beside the grid or at the edge of what can be seen of it.

use super::{Figure, Point, Scene, View, font};
use crate::maze::Size;

pub const RULER_HEIGHT: f32 = 22.0;
const TEXT_SIZE: f32 = 12.0;

fn number_width(largest: u32) -> f32 {
    font::width(&largest.to_string()) * TEXT_SIZE
}

pub fn ruler_width(size: Size) -> f32 {
    (number_width(size.rows()) + 14.0).ceil()
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `cells`.
fn round_step(cells: f32) -> u32 {
    let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    steps.find(|&step| step as f32 >= cells).unwrap_or(u32::MAX)
}

/// The rulers reach outside the view's clip by [`RULER_HEIGHT`] and [`ruler_width`].
pub fn ruler_figures(scene: &Scene, view: View) -> Vec<Figure> {
    let Some(visible) = view.visible(scene.maze.size()) else { return Vec::new() };
    let corner = Point::new(view.origin.x.max(view.clip.min.x), view.origin.y.max(view.clip.min.y));
    let base = scene.notation.base();
    let colour = scene.palette.faint_ink;
    let mut figures = Vec::new();
    let mut put = |number: u32, tick: Point, outward: Point, distance: f32| {
        figures.push(Figure::segment(tick, tick + outward * 3.0, 1.0, colour));
        let text = number.to_string();
        figures.push(Figure::Text { centre: tick + outward * distance, size: TEXT_SIZE, text, colour });
    };
    let step = round_step((number_width(visible.last.col + base) + 8.0) / view.cell);
    for col in visible.cols().filter(|col| (col + base).is_multiple_of(step)) {
        let x = view.at(0.0, col as f32 + 0.5).x;
        if (view.clip.min.x..=view.clip.max.x).contains(&x) {
            put(col + base, Point::new(x, corner.y), Point::new(0.0, -1.0), RULER_HEIGHT / 2.0 + 1.0);
        }
    }
    let step = round_step((TEXT_SIZE + 6.0) / view.cell);
    for row in visible.rows().filter(|row| (row + base).is_multiple_of(step)) {
        let y = view.at(row as f32 + 0.5, 0.0).y;
        if (view.clip.min.y..=view.clip.max.y).contains(&y) {
            put(row + base, Point::new(corner.x, y), Point::new(-1.0, 0.0), 7.0 + number_width(row + base) / 2.0);
        }
    }
    figures
}
