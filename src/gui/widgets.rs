//! Small pieces that several panels and dialogs share.

use eframe::egui::{
    Align, Align2, ComboBox, Context, Event, Frame, Key, Layout, Response, RichText, ScrollArea, TextEdit, TextStyle,
    Ui, Vec2, vec2,
};

use super::icons::Icon;
use super::theme;
use crate::maze::Letter;
use crate::words::sentence;

pub const DIALOG_BUTTON: Vec2 = vec2(84.0, 28.0);

pub fn dialog_frame(ctx: &Context) -> Frame {
    Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(10)
}

/// The buttons at the foot of a dialog, added from the right.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), DIALOG_BUTTON.y),
        Layout::right_to_left(Align::Center),
        buttons,
    );
}

/// Whether the key was freshly pressed; if so, nothing else gets it.
pub fn take_key(ctx: &Context, wanted: Key) -> bool {
    ctx.input_mut(|input| {
        let before = input.events.len();
        input
            .events
            .retain(|event| !matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted));
        input.events.len() < before
    })
}

/// A drop-down list. `name` is for screen readers.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(&T) -> String,
) -> Response {
    let list = |ui: &mut Ui, value: &mut T| {
        for option in options {
            let text = label(&option);
            ui.selectable_value(value, option, text);
        }
    };
    let combo = ComboBox::from_id_salt(name).selected_text(label(value)).truncate();
    combo.show_ui(ui, |ui| list(ui, value)).response.accessible_name(name)
}

/// A narrow drop-down list of `a` to `z`.
pub fn letter(ui: &mut Ui, name: &str, letter: &mut Letter) {
    ui.scope(|ui| {
        ui.spacing_mut().combo_width = 44.0;
        choice(ui, name, letter, Letter::all(), |letter| letter.small().into());
    });
}

/// A row of a two-column grid, whose label also names its inputs.
pub fn field<T>(ui: &mut Ui, label: &str, inputs: impl FnOnce(&mut Ui) -> T) -> T {
    ui.label(label);
    let result = ui.horizontal(|ui| ui.name_inputs(label, inputs)).inner;
    ui.end_row();
    result
}

pub fn problem(ui: &mut Ui, text: &str) {
    ui.colored_label(ui.visuals().error_fg_color, sentence(text));
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(2.0);
    ui.label(RichText::new(text).small().weak());
}

/// A heading with a tick or a cross, so that colour is not the only sign.
pub fn outcome(ui: &mut Ui, is_good: bool, title: &str) {
    let palette = theme::palette(ui);
    let (icon, colour) = if is_good { (Icon::TICK, palette.start) } else { (Icon::CROSS, palette.claim) };
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(22.0));
        ui.painter().circle_filled(rect.center(), 11.0, theme::colour(colour));
        icon.paint(ui.painter(), rect.shrink(2.0), theme::colour(palette.floor));
        ui.heading(title);
    });
}

/// A heading for what is neither right nor wrong.
pub fn open_question(ui: &mut Ui, title: &str) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(22.0));
        let visuals = ui.visuals();
        ui.painter().circle_filled(rect.center(), 11.0, visuals.text_color());
        let font = TextStyle::Heading.resolve(ui.style());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "?", font, visuals.panel_fill);
        ui.heading(title);
    });
}

/// Text that can be selected and copied, but not changed.
pub fn code(ui: &mut Ui, name: &str, mut text: &str) {
    well(ui).show(ui, |ui| {
        ScrollArea::vertical().id_salt(name).max_height(130.0).show(ui, |ui| {
            let edit = TextEdit::multiline(&mut text).font(TextStyle::Monospace).frame(Frame::NONE);
            ui.add(edit.desired_rows(1).desired_width(f32::INFINITY)).accessible_name(name);
        });
    });
}

/// The sunken background of a list.
pub fn well(ui: &Ui) -> Frame {
    let visuals = ui.visuals();
    Frame::new()
        .fill(visuals.extreme_bg_color)
        .stroke(visuals.widgets.noninteractive.bg_stroke)
        .corner_radius(5)
        .inner_margin(5)
}
