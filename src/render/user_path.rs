//! A user's path, drawn beside the right one.

use super::path::{draw_cross, draw_route};
use super::{Figure, Point, Scene, UserPath, View};
use crate::maze::SignedPos;

/// More points than this would only be drawn over each other.
const MAX_POINTS: usize = 30_000;

pub fn draw_user_path(scene: &Scene, view: View, figures: &mut Vec<Figure>) {
    let Some(UserPath { cells, bad_step }) = scene.user_path else { return };
    let size = scene.maze.size();
    // A search has its numbers along the top of a cell.
    let lane = if scene.search.is_some() { 0.36 } else { 0.26 };
    // A step off the grid ends just past its edge, wherever it claims to go.
    let along = |at: i64, side: u32| (at as f32 + lane).clamp(-0.15, side as f32 + 0.15);
    let point = |&[row, col]: &SignedPos| view.at(along(row, size.rows()), along(col, size.cols()));
    let stride = cells.len().div_ceil(MAX_POINTS).max(1);
    let mut points: Vec<Point> = cells.iter().step_by(stride).map(point).collect();
    points.dedup();
    draw_route(&points, 0, view, scene.palette.claim, figures);
    if let Some(pos) = bad_step.and_then(|step| cells.get(step)) {
        draw_cross(scene, point(pos), View { cell: view.cell * 0.7, ..view }, figures);
    }
}
