//! What each dialog with fields provides.

use eframe::egui::Ui;

use crate::editor::Action;
use crate::gui::panel::PanelContext;

pub trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        340.0
    }

    /// The label of the button that accepts the dialog. A dialog with `None` can only be closed.
    fn accept_label(&self) -> Option<String>;

    /// Shows the fields, and returns the action that accepting would send, or `None` if they are invalid. `is_new` is
    /// true in the frame in which to take the focus.
    fn fields(&mut self, ui: &mut Ui, panel: &PanelContext, is_new: bool) -> Option<Action>;

    /// Adds further buttons to the left of the accept button, from right to left.
    fn other_buttons(&mut self, _: &mut Ui) {}

    /// Whether the fields are applied before [`Self::other_action`], as if the dialog had been accepted.
    fn is_applied_by_other_action(&self) -> bool {
        false
    }

    /// The action that one of the other buttons has just asked for. It closes the dialog too.
    fn other_action(&mut self) -> Option<Action> {
        None
    }
}
