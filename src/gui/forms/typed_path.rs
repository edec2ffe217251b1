//! A typed path, for when the system's file dialog is missing or fails.

use std::path::{Path, PathBuf};

use eframe::egui::{TextEdit, Ui};

use super::dialog::{Dialog, DialogFrame};
use crate::editor::{Action, FileRequest};
use crate::gui::controls::with_field_style;
use crate::gui::focus::keep_focus;
use crate::gui::panel::PanelContext;
use crate::i18n::tr;

pub struct TypedPathForm {
    request: FileRequest,
    text: String,
}

impl TypedPathForm {
    pub fn new(request: FileRequest) -> Self {
        Self { text: request.name.clone().unwrap_or_default(), request }
    }

    /// Takes a path as a file manager copies it or a shell user types it.
    fn path(&self) -> Option<PathBuf> {
        let typed = Path::new(Some(self.text.trim().trim_matches(['"', '\''])).filter(|text| !text.is_empty())?);
        let from_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        Some(from_home.unwrap_or_else(|| self.request.folder.clone().unwrap_or_default().join(typed)))
    }
}

impl Dialog for TypedPathForm {
    fn frame(&self) -> DialogFrame {
        DialogFrame { title: self.request.purpose.title(), accept: Some(tr!("choice-ok")), width: 480.0 }
    }

    fn fields(&mut self, ui: &mut Ui, _: &mut PanelContext, is_new: bool) -> Option<Action> {
        ui.label(tr!("typed-path-why"));
        let edit = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY);
        let mut field = with_field_style(ui, |ui| edit.show(ui));
        let response = field.response.response.accessible_name(tr!("typed-path-field"));
        if is_new {
            field.state.cursor.set_char_range(Some(eframe::egui::text::CCursorRange::select_all(&field.galley)));
            field.state.store(ui.ctx(), response.id);
        }
        keep_focus(&response);
        let path = self.path();
        ui.weak(path.as_ref().or(self.request.folder.as_ref()).map(|path| path.to_string_lossy()).unwrap_or_default());
        Some(Action::FilePicked { request: self.request.clone(), path: path?, confirmed: false })
    }
}
