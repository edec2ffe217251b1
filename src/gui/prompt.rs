//! The editor's questions and messages.

use eframe::egui::{Button, Context, Id, Key, Modal, ScrollArea};

use super::panel::primary;
use super::widgets;
use crate::editor::{Choice, Prompt};
use crate::i18n::Audience;

/// Shows a prompt, and returns the choice that was made. Keys count only once it `was_shown`, so it cannot be answered
/// unseen.
pub fn show(ctx: &Context, prompt: &Prompt, audience: Audience, was_shown: bool) -> Option<Choice> {
    let ((title, body), choices) = (prompt.text(audience), prompt.choices());
    let modal = Modal::new(Id::unique("prompt")).frame(widgets::dialog_frame(ctx)).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 72.0).min(440.0));
        ui.heading(title);
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(body));
        let mut chosen = None;
        widgets::button_row(ui, |ui| {
            for &choice in choices.iter().rev() {
                let button = if Some(choice) == prompt.default_choice() {
                    primary(ui, &choice.label())
                } else {
                    Button::new(choice.label())
                };
                if ui.add(button.min_size(widgets::DIALOG_BUTTON)).clicked() {
                    chosen = Some(choice);
                }
            }
        });
        chosen
    });
    let pressed = |key| was_shown && widgets::take_key(ctx, key);
    modal
        .inner
        .or_else(|| prompt.default_choice().filter(|_| pressed(Key::Enter)))
        .or_else(|| pressed(Key::Escape).then_some(choices[choices.len() - 1]))
}
