//! The toolbar's "paint with" choice.

use eframe::egui::{Atom, Button, DragValue, Popup, Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::canvas::{frame_of, paint_figures};
use super::controls::{self, input};
use super::icons::Icon;
use super::panel::PanelContext;
use super::{shortcuts, theme, widgets};
use crate::editor::{Action, CellEdit, Command, Ink, Paint};
use crate::i18n::tr;
use crate::render::{Figure, draw_icon};

const SWATCH: f32 = 20.0;

fn name(paint: Paint) -> String {
    match paint {
        Paint::Wall => tr!("paint-wall"),
        Paint::Cost => tr!("paint-cost"),
        Paint::Start => tr!("paint-start"),
        Paint::Goal => tr!("paint-goal"),
        Paint::Key => tr!("paint-key"),
        Paint::Door => tr!("paint-door"),
        Paint::Portal => tr!("paint-portal"),
        Paint::Fire => tr!("paint-fire"),
    }
}

/// The hint for a paint. It is `None` for walls, which the tools' own hints cover.
pub fn hint(paint: Paint) -> Option<String> {
    Some(match paint {
        Paint::Wall => return None,
        Paint::Cost => tr!("hint-paint-cost"),
        Paint::Start => tr!("hint-paint-start"),
        Paint::Goal => tr!("hint-paint-goal"),
        Paint::Key => tr!("hint-paint-key"),
        Paint::Door => tr!("hint-paint-door"),
        Paint::Portal => tr!("hint-paint-portal"),
        Paint::Fire => tr!("hint-paint-fire"),
    })
}

/// The paint as the canvas shows it.
fn swatch(ink: Ink) -> Atom<'static> {
    Atom::paint(Vec2::splat(SWATCH), move |ui, args| {
        let (palette, frame) = (theme::palette(ui), frame_of(Rect::shrink(args.rect, 1.0)));
        let plate = |colour| Figure::RoundedRect { frame, rounding: 2.0, fill: Some(colour), edge: None };
        let mut figures = Vec::new();
        match ink.cell_edit() {
            CellEdit::Item(Some(item)) => draw_icon(item, frame, palette, &mut figures),
            CellEdit::Cost(cost) => {
                let text = cost.0.to_string();
                let size = if text.len() > 2 { 9.0 } else { 12.0 };
                figures.extend([
                    plate(palette.floor_at(cost)),
                    Figure::Text { centre: frame.centre(), size, text, colour: palette.ink },
                ]);
            }
            _ => figures.push(plate(palette.wall)),
        }
        paint_figures(ui.painter(), figures);
    })
}

/// With little room, the button has only the swatch.
pub fn show(ui: &mut Ui, panel: &mut PanelContext, is_roomy: bool) {
    let before = panel.editor.drawing.ink;
    let arrow = Icon::DOWN.atom();
    let button = if is_roomy {
        Button::new((swatch(before), name(before.paint), arrow))
    } else {
        Button::new((swatch(before), arrow)).gap(0.0)
    };
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.add(button.min_size(vec2(0.0, 28.0)))
    });
    let response = response.inner.accessible_name(tr!("paint-with")).on_hover_text(tr!("paint-with-tip"));
    Popup::menu(&response).show(|ui| {
        ui.set_min_width(170.0);
        widgets::caption(ui, tr!("paint-with"));
        for paint in Paint::iter() {
            let keys = shortcuts::shown(ui.ctx(), Command::Paint(paint)).unwrap_or_default();
            let item = Button::selectable(paint == before.paint, (swatch(Ink { paint, ..before }), name(paint)))
                .shortcut_text(keys);
            panel.control(ui, Command::Paint(paint), item).accessible_name(name(paint));
        }
    });
    let mut ink = before;
    if ink.paint == Paint::Cost {
        ui.add(input(DragValue::new(&mut ink.cost.0).speed(0.1))).accessible_name(tr!("paint-cost-name"));
    } else if ink.paint.has_letter() {
        controls::letter(ui, &tr!("paint-letter-name"), &mut ink.letter);
    }
    if ink != before {
        panel.send(Action::SetInk(ink));
    }
}
