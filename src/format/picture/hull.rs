//! The convex hull of some pixels, and the pixels along it and inside it.

use std::ops::RangeInclusive;

/// A pixel's x and y, which may be outside the picture.
pub type PixelPoint = [i32; 2];

pub struct Hull {
    /// The corners are in order, and no three are on one line.
    pub corners: Vec<PixelPoint>,
}

impl Hull {
    /// Andrew's monotone chain: each half of the hull is the sorted points, less those at which it would bend inwards.
    pub fn around(mut points: Vec<PixelPoint>) -> Self {
        points.sort_unstable();
        points.dedup();
        let half = |points: &mut dyn Iterator<Item = &PixelPoint>| {
            let mut chain = Vec::new();
            for &point in points {
                while matches!(chain[..], [.., before, last] if cross(before, last, point) <= 0) {
                    chain.pop();
                }
                chain.push(point);
            }
            // The other half begins with this one's last point.
            chain.pop();
            chain
        };
        Self { corners: [half(&mut points.iter()), half(&mut points.iter().rev())].concat() }
    }

    pub fn area(&self) -> f64 {
        self.sides().map(|(from, to)| cross([0, 0], from, to)).sum::<i64>() as f64 / 2.0
    }

    /// The pixels along every side. A corner comes once for each of its two sides.
    pub fn border(&self) -> impl Iterator<Item = PixelPoint> {
        self.sides().flat_map(|(from, to)| line(from, to))
    }

    /// For each row of a picture that is `height` tall, the columns that are inside the hull or on its border.
    pub fn spans(&self, height: u32) -> Vec<RangeInclusive<i32>> {
        let crossings = self.sides().flat_map(|([from_x, from_y], [to_x, to_y])| {
            (from_y.min(to_y) + 1..from_y.max(to_y)).map(move |y| {
                let part = (y - from_y) as f32 / (to_y - from_y) as f32;
                [(from_x as f32 + part * (to_x - from_x) as f32).round() as i32, y]
            })
        });
        let mut spans = vec![RangeInclusive::new(i32::MAX, i32::MIN); height as usize];
        for [x, y] in self.border().chain(crossings) {
            if let Some(span) = spans.get_mut(y as usize) {
                *span = x.min(*span.start())..=x.max(*span.end());
            }
        }
        spans
    }

    fn sides(&self) -> impl Iterator<Item = (PixelPoint, PixelPoint)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }
}

/// Twice the signed area of a triangle.
fn cross(origin: PixelPoint, one: PixelPoint, other: PixelPoint) -> i64 {
    let [one, other] = [one, other].map(|[x, y]| [x - origin[0], y - origin[1]].map(i64::from));
    one[0] * other[1] - one[1] * other[0]
}

/// Bresenham's line: one pixel for each step along the longer axis.
fn line(from: PixelPoint, to: PixelPoint) -> impl Iterator<Item = PixelPoint> {
    let is_steep = from[1].abs_diff(to[1]) > from[0].abs_diff(to[0]);
    let transposed = move |[x, y]: PixelPoint| if is_steep { [y, x] } else { [x, y] };
    let ([first, mut across], [last, last_across]) =
        (transposed(from).min(transposed(to)), transposed(from).max(transposed(to)));
    let (length, rise) = (last - first, last_across - across);
    let mut error = length;
    (first..=last).map(move |along| {
        let pixel = transposed([along, across]);
        error -= 2 * rise.abs();
        if error < 0 {
            across += rise.signum();
            error += 2 * length;
        }
        pixel
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hull_leaves_out_points_inside_it_and_on_its_sides() {
        let hull = Hull::around(vec![[2, 0], [1, 1], [4, 0], [0, 0], [0, 2], [0, 2]]);
        assert_eq!(hull.corners, [[0, 0], [4, 0], [0, 2]]);
        assert!((hull.area() - 4.0).abs() < f64::EPSILON);
        assert_eq!(hull.spans(3), [0..=4, 0..=3, 0..=1]);
    }
}
