//! The menu bar.

use eframe::egui::{Button, Frame, Margin, MenuBar, Panel, ScrollArea, TextWrapMode, Ui};

use super::panel::PanelContext;
use super::theme::INTERFACE_PERCENTS;
use crate::editor::{Action, Command, EXAMPLES, MazeSource, Replacement, Tab, Theme, Transform};
use crate::format::Layout;
use crate::named::Named;
use crate::words::{Explained, capitalised};

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let frame =
        Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin { left: 6, right: 6, top: 3, bottom: 0 });
    Panel::top("menus").frame(frame).show_separator_line(false).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            menu(ui, "File", |ui| file(ui, panel));
            menu(ui, "Edit", |ui| edit(ui, panel));
            menu(ui, "Maze", |ui| maze(ui, panel));
            menu(ui, "View", |ui| view(ui, panel));
            menu(ui, "Help", |ui| items(ui, panel, &[&[Command::Shortcuts, Command::About]]));
        });
    });
}

fn menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.set_min_width(210.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 8.0;
        // A large interface on a small screen has less room than a menu needs.
        let room = ui.ctx().content_rect().height() - 50.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, contents);
    })
    .response
    .accessible_name(title);
}

fn items(ui: &mut Ui, panel: &mut PanelContext, groups: &[&[Command]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        group.iter().for_each(|&command| panel.menu_item(ui, command));
    }
}

fn file(ui: &mut Ui, panel: &mut PanelContext) {
    use Command as C;
    items(ui, panel, &[&[C::New, C::Generate, C::Open]]);
    menu(ui, "Open Recent", |ui| {
        for file in &panel.editor.settings().recent {
            let source = MazeSource::file(file);
            panel.on(&ui.button(source.name()).on_hover_text(file.to_string_lossy()), Replacement::open(source));
        }
        if ui.add_enabled(!panel.settings.recent.is_empty(), Button::new("Clear This List")).clicked() {
            panel.settings.recent.clear();
        }
    });
    menu(ui, "Examples", |ui| {
        for example in &EXAMPLES {
            panel.on(&ui.button(example.label), Replacement::open(example.source()));
        }
    });
    items(ui, panel, &[&[], &[C::Save, C::SaveAs]]);
    menu(ui, "Save As Layout", |ui| {
        for &layout in Layout::ALL {
            let button = ui
                .button(format!("{}…", capitalised(&crate::words::family_name(layout.family()))))
                .on_hover_text(layout.explanation());
            panel.on(&button, Action::SaveAsLayout(layout));
        }
        ui.separator();
        ui.checkbox(&mut panel.settings.size_line, "With a Size Line")
            .on_hover_text("Begin with a line of rows and columns");
    });
    items(
        ui,
        panel,
        &[&[], &[C::ExportPath, C::ExportPicture], &[C::ShowReading, C::PreviousMaze, C::NextMaze], &[C::Quit]],
    );
}

fn edit(ui: &mut Ui, panel: &mut PanelContext) {
    use Command as C;
    use Transform as T;
    items(ui, panel, &[&[C::Undo, C::Redo], &[C::Cut, C::Copy, C::Paste, C::Delete, C::SelectAll], &[]]);
    let turns =
        [T::Invert, T::FlipHorizontally, T::FlipVertically, T::RotateRight, T::RotateLeft, T::Crop, T::AddOuterWall];
    items(ui, panel, &[&turns.map(C::Transform)]);
    menu(ui, "Rows and Columns", |ui| {
        items(ui, panel, &[&[T::InsertRows, T::InsertColumns, T::DeleteRows, T::DeleteColumns].map(C::Transform)]);
    });
}

fn maze(ui: &mut Ui, panel: &mut PanelContext) {
    use Command as C;
    items(
        ui,
        panel,
        &[
            &[C::Solve, C::ClearPath, C::CopyPath],
            &[C::Resize, C::ClearWalls],
            &[Tab::Path, Tab::Search, Tab::Check].map(C::Tab),
        ],
    );
}

fn view(ui: &mut Ui, panel: &mut PanelContext) {
    use Command as C;
    items(ui, panel, &[&[C::ZoomIn, C::ZoomOut, C::Fit, C::GoTo], &[]]);
    let settings = &mut panel.settings;
    ui.checkbox(&mut settings.labels, "Coordinate Labels");
    ui.checkbox(&mut settings.grid_lines, "Grid Lines");
    ui.separator();
    menu(ui, "Theme", |ui| {
        for (theme, label) in [(Theme::System, "As the System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")] {
            ui.radio_value(&mut settings.theme, theme, label);
        }
    });
    menu(ui, "Interface Size", |ui| {
        for percent in INTERFACE_PERCENTS {
            ui.radio_value(&mut settings.interface_percent, percent, format!("{percent}%"));
        }
    });
    panel.menu_item(ui, C::FullScreen);
}
