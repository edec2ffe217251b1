//! The icon of each item. They differ in shape, so that none rests on its colour.

use super::{Colour, Figure, Palette, Point, Rectangle};
use crate::maze::{End, Item};

/// A smaller letter is only a smudge.
const MIN_LETTER: f32 = 6.0;

/// `frame` is square.
pub fn draw_icon(item: Item, frame: Rectangle, palette: &Palette, figures: &mut Vec<Figure>) {
    let mut pen = Pen { centre: frame.centre(), side: frame.size().x, colour: palette.of_item(item), figures };
    match item {
        Item::End(End::Start) => pen.mark(frame, 0.5, 'S'),
        Item::End(End::Goal) => pen.mark(frame, 0.18, 'G'),
        Item::Key(letter) => pen.key(letter.lowercase()),
        Item::Door(letter) => pen.door(letter.uppercase()),
        Item::Portal(letter) => pen.portal(letter.lowercase(), palette.floor),
        Item::Fire => {
            pen.flame(0.0, 1.0, palette.fire[0]);
            pen.flame(0.2, 0.48, palette.fire[1]);
        }
    }
}

/// A pen measures lengths in shares of the icon's side, from the centre.
struct Pen<'a> {
    centre: Point,
    side: f32,
    colour: Colour,
    figures: &'a mut Vec<Figure>,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        self.centre + Point::new(x, y) * self.side
    }

    /// Draws rounded rectangles as one shape. A white rim sets it off from a dark floor.
    fn plates(&mut self, plates: &[([f32; 4], f32)]) {
        for (colour, rim) in [(Colour::WHITE, Point::new(1.0, 1.0)), (self.colour, Point::new(0.0, 0.0))] {
            for &([left, top, right, bottom], rounding) in plates {
                let frame = Rectangle { min: self.at(left, top) - rim, max: self.at(right, bottom) + rim };
                let rounding = rounding * self.side + rim.x;
                self.figures.push(Figure::RoundedRect { frame, rounding, fill: Some(colour), edge: None });
            }
        }
    }

    /// Figures have no bold, so the letter is drawn twice.
    fn letter(&mut self, letter: char, centre: Point, size: f32) {
        let size = (self.side * size).floor();
        for shift in [-0.3, 0.3].map(|x| Point::new(x, 0.0)).into_iter().filter(|_| size >= MIN_LETTER) {
            let text = letter.into();
            self.figures.push(Figure::Text { centre: centre + shift, size, text, colour: Colour::WHITE });
        }
    }

    fn mark(&mut self, frame: Rectangle, rounding: f32, letter: char) {
        let (fill, edge) = (Some(self.colour), Some((1.0, Colour::WHITE)));
        self.figures.push(Figure::RoundedRect { frame, rounding: self.side * rounding, fill, edge });
        self.letter(letter, self.centre, 0.68);
    }

    fn key(&mut self, letter: char) {
        self.plates(&[
            ([-0.56, -0.33, 0.1, 0.33], 0.33),
            ([0.0, -0.08, 0.56, 0.08], 0.02),
            ([0.24, 0.0, 0.35, 0.22], 0.02),
            ([0.44, 0.0, 0.56, 0.28], 0.02),
        ]);
        self.letter(letter, self.at(-0.23, -0.04), 0.54);
    }

    fn door(&mut self, letter: char) {
        self.plates(&[([-0.4, -0.54, 0.4, 0.4], 0.4), ([-0.4, -0.1, 0.4, 0.54], 0.03)]);
        self.figures.push(Figure::disc(self.at(0.26, 0.34), self.side * 0.11, Some(Colour::WHITE), None));
        self.letter(letter, self.at(0.0, -0.04), 0.6);
    }

    /// A diamond within a diamond, as no other item has corners that point out.
    fn portal(&mut self, letter: char, gap: Colour) {
        for (reach, colour) in [(0.66, self.colour), (0.56, gap), (0.48, self.colour)] {
            let [top, right, bottom, left] =
                [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)].map(|(x, y)| self.at(x, y));
            // Four halves, so that no seam shows between two.
            let halves = [[left, top, right], [top, right, bottom], [right, bottom, left], [bottom, left, top]];
            self.figures.extend(halves.map(|corners| Figure::Triangle { corners, colour }));
        }
        self.letter(letter, self.at(0.0, -0.04), 0.52);
    }

    fn flame(&mut self, lowered: f32, scale: f32, colour: Colour) {
        let at = |(x, y): (f32, f32)| self.at(x * scale, lowered + y * scale);
        let tongues = [[(0.06, -0.56), (0.34, 0.06), (-0.24, 0.0)], [(-0.34, -0.3), (0.05, 0.05), (-0.355, 0.17)]];
        let body = Figure::disc(at((0.0, 0.16)), self.side * scale * 0.71, Some(colour), None);
        let tongues = tongues.map(|corners| Figure::Triangle { corners: corners.map(at), colour });
        self.figures.extend(tongues.into_iter().chain([body]));
    }
}
