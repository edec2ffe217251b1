//! Go to Cell.

use eframe::egui::{TextEdit, Ui};

use super::Dialog;
use crate::editor::Action;
use crate::gui::panel::PanelContext;
use crate::gui::widgets;
use crate::maze::{Notation, Pos};

#[derive(Default)]
pub struct GoToForm {
    text: String,
}

impl Dialog for GoToForm {
    fn title(&self) -> String {
        "Go to cell".into()
    }

    fn verb(&self) -> Option<&'static str> {
        Some("Go")
    }

    fn fields(&mut self, ui: &mut Ui, panel: &PanelContext, _: bool) -> Option<Action> {
        let (notation, size) = (panel.settings.notation, panel.editor.shown().size());
        let edit = TextEdit::singleline(&mut self.text)
            .hint_text(crate::words::axes(notation))
            .desired_width(f32::INFINITY)
            .margin(4);
        widgets::keep_focus(&ui.add(edit).accessible_name("Cell"));
        let range = format!("Cells run from {} to {}.", notation.label(Pos::ORIGIN), notation.label(size.last()));
        let pos = Notation::parse_pair(&self.text).map(|pair| notation.pos(pair, size));
        if pos == Some(None) {
            widgets::problem(ui, &range);
        } else {
            ui.weak(range);
        }
        pos?.map(Action::GoTo)
    }
}
