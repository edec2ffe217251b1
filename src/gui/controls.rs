//! egui's controls in the theme's colours. egui gives them all a button's colours, so each kind overrides them here.

use std::borrow::Borrow;

use eframe::egui::{Checkbox, Color32, ComboBox, RadioButton, Response, RichText, Slider, Stroke, Ui, Visuals, Widget};

use super::theme::{self, colour};
use crate::maze::Letter;

/// Runs `contents` with changed visuals. It makes no child `Ui`, which would give the control another id than the
/// caller expects.
fn with_visuals<T>(ui: &mut Ui, change: impl FnOnce(&mut Visuals), contents: impl FnOnce(&mut Ui) -> T) -> T {
    let style = ui.style().clone();
    change(ui.visuals_mut());
    let result = contents(ui);
    ui.set_style(style);
    result
}

fn outlined(fill: Color32, edge: Color32) -> impl Fn(&mut Visuals) {
    move |visuals| {
        let (accent, widgets) = (visuals.hyperlink_color, &mut visuals.widgets);
        for (state, edge) in
            [(&mut widgets.inactive, edge), (&mut widgets.hovered, accent), (&mut widgets.open, accent)]
        {
            (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, Stroke::new(1.0, edge));
        }
        (widgets.active.bg_fill, widgets.active.weak_bg_fill) = (fill, fill);
    }
}

fn as_field(ui: &Ui) -> impl Fn(&mut Visuals) + use<> {
    let colours = theme::colours(ui);
    outlined(colour(colours.sunken), colour(colours.outline))
}

pub fn with_field_style<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    with_visuals(ui, as_field(ui), contents)
}

/// A number or a text that can be typed.
pub fn input(field: impl Widget) -> impl Widget {
    move |ui: &mut Ui| with_field_style(ui, |ui| field.ui(ui))
}

/// A check box or radio button, filled with the accent while it is on. `control` is handed the label with a fixed
/// colour, so that it does not turn white with the mark.
fn switch(ui: &mut Ui, is_on: bool, label: String, control: impl FnOnce(&mut Ui, RichText) -> Response) -> Response {
    let label = RichText::new(label).color(ui.visuals().text_color());
    if !is_on {
        return with_field_style(ui, |ui| control(ui, label));
    }
    let filled = outlined(theme::accent(ui), theme::accent(ui));
    let change = |visuals: &mut Visuals| {
        filled(visuals);
        visuals.widgets.active.bg_stroke.color = visuals.text_color();
        for state in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            state.fg_stroke = Stroke::new(2.0, Color32::WHITE);
        }
    };
    with_visuals(ui, change, |ui| control(ui, label))
}

pub fn checkbox(is_on: &mut bool, label: impl Into<String>) -> impl Widget {
    move |ui: &mut Ui| switch(ui, *is_on, label.into(), |ui, label| Checkbox::new(is_on, label).ui(ui))
}

/// A check box that is ticked while there is a value. Ticking it gives the value `default`.
pub fn option_checkbox<T: Copy>(ui: &mut Ui, label: &str, value: &mut Option<T>, default: T) {
    let mut is_on = value.is_some();
    ui.add(checkbox(&mut is_on, label));
    *value = is_on.then(|| value.unwrap_or(default));
}

pub fn radio<T: PartialEq>(value: &mut T, option: T, label: impl Into<String>) -> impl Widget {
    move |ui: &mut Ui| {
        let is_on = *value == option;
        let response = switch(ui, is_on, label.into(), |ui, label| RadioButton::new(is_on, label).ui(ui));
        if response.clicked() {
            *value = option;
        }
        response
    }
}

pub fn slider(slider: Slider) -> impl Widget {
    move |ui: &mut Ui| {
        let accent = theme::accent(ui);
        with_visuals(ui, |visuals| visuals.selection.bg_fill = accent, |ui| slider.ui(ui))
    }
}

/// A drop-down list. `name` is for screen readers.
pub fn dropdown<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item: Borrow<T>>,
    label: impl Fn(T) -> String,
) -> Response {
    let list = |ui: &mut Ui, value: &mut T| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for option in options {
            let option: &T = option.borrow();
            ui.selectable_value(value, option.clone(), label(option.clone()));
        }
    };
    let combo = ComboBox::from_id_salt(name).selected_text(label(value.clone())).truncate();
    with_field_style(ui, |ui| combo.show_ui(ui, |ui| list(ui, value))).response.accessible_name(name)
}

/// A narrow drop-down list of `a` to `z`.
pub fn letter(ui: &mut Ui, name: &str, letter: &mut Letter) {
    ui.scope(|ui| {
        ui.spacing_mut().combo_width = 44.0;
        dropdown(ui, name, letter, Letter::all(), |letter| letter.lowercase().into());
    });
}
