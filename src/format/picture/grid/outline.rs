//! A picture with no grid: its ink, and the outline outside which nothing may walk.

use image::{GrayImage, Luma, RgbaImage};
use imageproc::distance_transform::Norm;
use imageproc::drawing::{BresenhamLineIter, draw_polygon_mut};
use imageproc::geometry::{contour_area, convex_hull};
use imageproc::morphology::erode_mut;
use imageproc::point::Point;

use super::ink::{Tone, Way};
use super::marks::Marks;
use super::pieces::{bounds_of_maze, ink_runs};
use super::tracing::PictureHints;

/// A drawing's outer wall runs along at least this much of its hull, within this part of its size.
const LEAST_LINING: f32 = 0.7;
const LINING_REACH: f32 = 0.03;

/// Walls that reach the picture's edge and leave less than this share outside them are a map, which fills its picture.
const LEAST_OUTSIDE: f64 = 0.1;

pub struct Outline {
    /// 1 for a wall.
    pub walls: GrayImage,
    pub has_light_walls: bool,
    pub threshold: u8,
    /// Whether there was ground all round the maze, which is now wall.
    pub is_outside_closed: bool,
    /// Whether the maze has an outer wall there, as obstacles in a field do not.
    pub is_walled_round: bool,
}

impl Outline {
    pub fn of(picture: &RgbaImage, marks: &Marks, hints: &PictureHints, may_close_outside: bool) -> Self {
        let mask_of = |is_light| Way { tone: Tone::Luma, is_light }.mask(picture, marks, hints.threshold);
        let is_mostly_dark = |mask: GrayImage| mask.iter().filter(|&&ink| ink > 0).count() * 4 > mask.len() * 3;
        let has_light_walls = hints.has_light_walls.unwrap_or_else(|| is_mostly_dark(mask_of(false).0));
        let (mut walls, threshold) = mask_of(has_light_walls);
        let (right, bottom) = (walls.width() - 1, walls.height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let has_ground = may_close_outside && corners.iter().all(|&(x, y)| walls.get_pixel(x, y)[0] == 0);
        let most_area = (1.0 - LEAST_OUTSIDE) * walls.len() as f64;
        let hull = has_ground.then(|| hull(&walls)).flatten();
        let is_clear_of_edge =
            |at: &Point<i32>| (1..right as i32).contains(&at.x) && (1..bottom as i32).contains(&at.y);
        let hull = hull.filter(|hull| hull.iter().all(is_clear_of_edge) || contour_area(hull) <= most_area);
        let is_walled_round = hull.as_ref().is_some_and(|hull| lining(hull, &walls) >= LEAST_LINING);
        if let Some(hull) = &hull {
            let mut inside = GrayImage::new(walls.width(), walls.height());
            draw_polygon_mut(&mut inside, hull, Luma([u8::MAX]));
            // A sliver between the hull and a curved wall would be a way round.
            erode_mut(&mut inside, Norm::LInf, 1);
            for (wall, &is_inside) in walls.iter_mut().zip(inside.iter()) {
                *wall |= u8::from(is_inside == 0);
            }
        }
        Self { walls, has_light_walls, threshold, is_outside_closed: hull.is_some(), is_walled_round }
    }
}

/// The share of the hull that has ink near it.
fn lining(hull: &[Point<i32>], mask: &GrayImage) -> f32 {
    let reach = (mask.width().max(mask.height()) as f32 * LINING_REACH) as i32 + 1;
    let is_ink = |x: i32, y: i32| mask.get_pixel_checked(x as u32, y as u32).is_some_and(|pixel| pixel[0] > 0);
    let sides = hull.iter().zip(hull.iter().cycle().skip(1));
    let points =
        sides.flat_map(|(from, to)| BresenhamLineIter::new((from.x as f32, from.y as f32), (to.x as f32, to.y as f32)));
    let is_lined = |(x, y): (i32, i32)| (-reach..=reach).any(|off| is_ink(x + off, y) || is_ink(x, y + off));
    let [lined, all] = points.fold([0, 0], |[lined, all], point| [lined + usize::from(is_lined(point)), all + 1]);
    lined as f32 / all as f32
}

fn hull(mask: &GrayImage) -> Option<Vec<Point<i32>>> {
    let bounds = bounds_of_maze(mask)?;
    let mut ends = Vec::new();
    for (row, y) in mask.chunks(mask.width() as usize).zip(0..).filter(|(_, y)| bounds.y.contains(y)) {
        let runs: Vec<_> = ink_runs(row).filter(|run| bounds.x.contains(&run.start)).collect();
        let xs = runs.first().zip(runs.last()).map(|(first, last)| [first.start, last.end - 1]);
        ends.extend(xs.into_iter().flatten().map(|x| Point::new(x as i32, y as i32)));
    }
    ends.dedup();
    Some(convex_hull(ends)).filter(|hull| hull.len() >= 3 && hull.first() != hull.last())
}
