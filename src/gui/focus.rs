//! Which control has the keyboard focus.

use eframe::egui::{Id, Key, Response, Ui};

/// The canvas has the focus whenever nothing else does.
pub fn canvas_id() -> Id {
    Id::unique("canvas")
}

/// Keeps the focus on a dialog's only field, unless Tab has moved it on.
pub fn keep_focus(field: &Response) {
    let is_free = field.ctx.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
    if is_free && !field.ctx.input(|input| input.key_pressed(Key::Tab)) {
        field.request_focus();
    }
}

/// Makes a Tab that was pressed on the canvas go to the next control that is added.
pub fn tab_to_next_control(ui: &Ui) {
    let anchor = Id::unique("tab starts here");
    if ui.memory(|memory| memory.has_focus(canvas_id())) && !ui.input(|input| input.modifiers.shift) {
        ui.memory_mut(|memory| {
            memory.request_focus(anchor);
            memory.interested_in_focus(anchor, ui.layer_id());
        });
    }
}
