//! The editor's questions and messages.

use eframe::egui::{Button, Context, Id, Key, Modal, ScrollArea};

use super::panel::primary;
use super::widgets;
use crate::editor::Prompt;

/// The index of the choice that was made. Keys count only once the prompt `was_shown`, so it cannot be answered unseen.
pub fn show(ctx: &Context, prompt: &Prompt, was_shown: bool) -> Option<usize> {
    let modal = Modal::new(Id::unique("prompt")).frame(widgets::dialog_frame(ctx)).show(ctx, |ui| {
        ui.set_width(400.0);
        ui.heading(&prompt.title);
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(&prompt.body));
        let mut chosen = None;
        widgets::button_row(ui, |ui| {
            for (index, &(label, _)) in prompt.choices.iter().enumerate().rev() {
                let button = if index == 0 { primary(ui, label) } else { Button::new(label) };
                chosen = chosen.or(ui.add(button.min_size(widgets::DIALOG_BUTTON)).clicked().then_some(index));
            }
        });
        chosen
    });
    let pressed = |key| was_shown && widgets::take_key(ctx, key);
    modal
        .inner
        .or_else(|| pressed(Key::Enter).then_some(0))
        .or_else(|| pressed(Key::Escape).then(|| prompt.choices.len() - 1))
}
