//! The walls of a maze in rooms, as lines.

use super::{Figure, Point, Scene, View};
use crate::maze::{Area, Pos};

/// A wall's thickness, as a share of a room's side.
const THICKNESS: f32 = 0.09;

pub fn draw_thin_walls(scene: &Scene, view: View, visible: Area, figures: &mut Vec<Figure>) {
    let Some(blocks) = &scene.maze.blocks else { return };
    let (width, colour) = ((view.cell * THICKNESS).round().clamp(1.0, 6.0).min(view.cell / 2.0), scene.palette.wall);
    for is_across in [true, false] {
        let (lines, rooms) =
            if is_across { (visible.rows(), visible.cols()) } else { (visible.cols(), visible.rows()) };
        let turned = |line: u32, along: u32| if is_across { Pos::new(line, along) } else { Pos::new(along, line) };
        let overhang = if is_across { Point::new(width / 2.0, 0.0) } else { Point::new(0.0, width / 2.0) };
        // A line of odd width is sharp only on the middle of a pixel.
        let point = |post: Pos| view.at(post.row as f32, post.col as f32) + Point::both(width % 2.0 / 2.0);
        let rooms: Vec<u32> = rooms.collect();
        for line in lines.start..=lines.end {
            let is_wall = |room: u32| blocks.walls.get(turned(2 * line, 2 * room + 1));
            for run in rooms.chunk_by(|&one, &next| is_wall(one) == is_wall(next)).filter(|run| is_wall(run[0])) {
                let [from, to] = [run[0], run[0] + run.len() as u32].map(|along| point(turned(line, along)));
                figures.push(Figure::segment(from - overhang, to + overhang, width, colour));
            }
        }
    }
}
