//! Icons, drawn from points on a grid of 20 by 20. The bundled fonts have no such symbols.

use eframe::egui::{Atom, Color32, Painter, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};

use crate::editor::Tool;

type Points = &'static [u8];

#[derive(Clone, Copy)]
pub struct Icon {
    lines: &'static [Points],
    /// Filled polygons, which must be convex and clockwise.
    solids: &'static [Points],
}

const fn icon(lines: &'static [Points], solids: &'static [Points]) -> Icon {
    Icon { lines, solids }
}

#[rustfmt::skip]
const LENS: Points = &[8,1, 11,2, 14,5, 15,8, 14,11, 11,14, 8,15, 5,14, 2,11, 1,8, 2,5, 5,2, 8,1];

#[rustfmt::skip]
impl Icon {
    pub const NEW: Self = icon(&[&[4,2, 12,2, 16,6, 16,18, 4,18, 4,2], &[10,8, 10,14], &[7,11, 13,11]], &[]);
    pub const GENERATE: Self = icon(&[&[7,3, 17,3, 17,17], &[13,17, 3,17, 3,3], &[3,8, 8,8, 8,12], &[12,3, 12,8], &[12,17, 12,12, 17,12]], &[]);
    pub const ZOOM_IN: Self = icon(&[LENS, &[13,13, 18,18], &[5,8, 11,8], &[8,5, 8,11]], &[]);
    pub const ZOOM_OUT: Self = icon(&[LENS, &[13,13, 18,18], &[5,8, 11,8]], &[]);
    pub const FIT: Self = icon(&[&[2,7, 2,2, 7,2], &[13,2, 18,2, 18,7], &[18,13, 18,18, 13,18], &[7,18, 2,18, 2,13]], &[&[7,7, 13,7, 13,13, 7,13]]);
    pub const OPEN: Self = icon(&[&[2,16, 2,4, 7,4, 9,6, 16,6, 16,9], &[2,16, 5,9, 19,9, 16,16, 2,16]], &[]);
    pub const SAVE: Self = icon(&[&[3,3, 14,3, 17,6, 17,17, 3,17, 3,3], &[6,17, 6,11, 14,11, 14,17], &[7,3, 7,7, 12,7]], &[]);
    pub const COPY: Self = icon(&[&[7,7, 17,7, 17,17, 7,17, 7,7], &[3,13, 3,3, 13,3]], &[]);
    pub const EXPORT: Self = icon(&[&[3,12, 3,17, 17,17, 17,12], &[10,13, 10,3], &[6,7, 10,3, 14,7]], &[]);
    pub const UNDO: Self = icon(&[&[7,4, 3,8, 7,12], &[3,8, 13,8, 16,9, 17,12, 16,15, 13,16, 9,16]], &[]);
    pub const REDO: Self = icon(&[&[13,4, 17,8, 13,12], &[17,8, 7,8, 4,9, 3,12, 4,15, 7,16, 11,16]], &[]);
    pub const PLAY: Self = icon(&[], &[&[5,3, 17,10, 5,17]]);
    pub const PAUSE: Self = icon(&[], &[&[5,4, 9,4, 9,16, 5,16], &[12,4, 16,4, 16,16, 12,16]]);
    pub const BACK: Self = icon(&[&[13,4, 7,10, 13,16]], &[]);
    pub const FORWARD: Self = icon(&[&[7,4, 13,10, 7,16]], &[]);
    pub const DOWN: Self = icon(&[&[6,8, 10,12, 14,8]], &[]);
    pub const FAR_BACK: Self = icon(&[&[10,4, 4,10, 10,16], &[16,4, 10,10, 16,16]], &[]);
    pub const FAR_FORWARD: Self = icon(&[&[10,4, 16,10, 10,16], &[4,4, 10,10, 4,16]], &[]);
    pub const FIRST: Self = icon(&[&[5,4, 5,16], &[15,4, 9,10, 15,16]], &[]);
    pub const LAST: Self = icon(&[&[15,4, 15,16], &[5,4, 11,10, 5,16]], &[]);
    pub const CROSS: Self = icon(&[&[6,6, 14,14], &[14,6, 6,14]], &[]);
    pub const TICK: Self = icon(&[&[4,11, 8,15, 16,6]], &[]);

    pub fn of(tool: Tool) -> Self {
        match tool {
            Tool::Brush => icon(&[&[4,12, 13,3, 17,7, 8,16], &[11,5, 15,9]], &[&[4,12, 8,16, 2,18]]),
            Tool::Eraser => icon(&[&[6,17, 2,12, 11,3, 18,10, 11,17], &[6,17, 18,17], &[6,8, 13,15]], &[]),
            Tool::Line => icon(&[&[4,16, 16,4]], &[&[2,14, 6,14, 6,18, 2,18], &[14,2, 18,2, 18,6, 14,6]]),
            Tool::Rectangle => icon(&[&[3,5, 17,5, 17,15, 3,15, 3,5]], &[]),
            Tool::Fill => icon(&[&[8,4, 15,11, 8,18, 1,11, 8,4], &[8,4, 5,1]], &[&[1,11, 15,11, 8,18], &[17,12, 19,16, 18,18, 16,18, 15,16]]),
            Tool::Select => icon(&[&[3,6, 3,3, 6,3], &[9,3, 11,3], &[14,3, 17,3, 17,6], &[17,9, 17,11], &[17,14, 17,17, 14,17], &[11,17, 9,17], &[6,17, 3,17, 3,14], &[3,11, 3,9]], &[]),
            Tool::Inspect => icon(&[&[5,2, 16,11, 11,12, 14,17, 11,18, 9,13, 5,16, 5,2]], &[]),
        }
    }
}

impl Icon {
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let points = |numbers: Points| -> Vec<Pos2> {
            numbers.chunks(2).map(|xy| rect.lerp_inside(vec2(xy[0].into(), xy[1].into()) / 20.0)).collect()
        };
        painter.extend(self.lines.iter().map(|line| Shape::line(points(line), Stroke::new(1.5, colour))));
        painter.extend(self.solids.iter().map(|solid| Shape::convex_polygon(points(solid), colour, Stroke::NONE)));
    }

    /// The arrow before the title of a group that folds.
    pub fn paint_fold(ui: &mut Ui, openness: f32, response: &Response) {
        let (icon, side) = if openness > 0.5 { (Self::DOWN, 20.0) } else { (Self::FORWARD, 13.0) };
        let rect = Rect::from_center_size(response.rect.center(), Vec2::splat(side));
        icon.paint(ui.painter(), rect, ui.visuals().weak_text_color());
    }

    /// The icon as part of a button, in the colour of its text.
    pub fn atom(self) -> Atom<'static> {
        self.atom_in(None)
    }

    pub fn atom_in(self, colour: Option<Color32>) -> Atom<'static> {
        Atom::paint(Vec2::splat(18.0), move |ui, args| {
            self.paint(ui.painter(), args.rect, colour.unwrap_or(args.fallback_text_color));
        })
    }
}
