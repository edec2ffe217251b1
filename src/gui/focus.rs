//! Who has the keyboard.

use eframe::egui::{Id, Key, Response};

/// The canvas has it whenever nothing else does.
pub fn canvas_id() -> Id {
    Id::unique("canvas")
}

/// For a dialog's only field, which should have the keyboard unless Tab has moved it on.
pub fn keep_focus(field: &Response) {
    let is_free = field.ctx.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
    if is_free && !field.ctx.input(|input| input.key_pressed(Key::Tab)) {
        field.request_focus();
    }
}
