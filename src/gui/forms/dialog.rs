//! What each dialog with fields provides.

use eframe::egui::Ui;

use crate::editor::Action;
use crate::gui::panel::PanelContext;

pub trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        340.0
    }

    /// The label of the button that carries it out. With none, it can only be closed.
    fn verb(&self) -> Option<String>;

    /// Returns what that button would do, if the fields allow it. `is_new` is the frame in which to take the focus.
    fn fields(&mut self, ui: &mut Ui, panel: &PanelContext, is_new: bool) -> Option<Action>;

    /// To the left of that button, added from the right.
    fn other_buttons(&mut self, _: &mut Ui) {}

    /// Whether the fields are applied before [`Self::other_action`], as if the dialog had been accepted.
    fn is_applied_by_other_action(&self) -> bool {
        false
    }

    /// What another of its buttons has just asked for, which closes it too.
    fn other_action(&mut self) -> Option<Action> {
        None
    }
}
