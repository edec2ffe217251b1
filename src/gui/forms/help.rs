//! The list of shortcuts, and About.

use eframe::egui::{Grid, RichText, Ui};
use strum::IntoEnumIterator;

use super::dialog::Dialog;
use crate::editor::{Action, Command, Group};
use crate::gui::panel::{PanelContext, without_ellipsis};
use crate::gui::shortcuts;
use crate::words::tr;

fn gestures() -> [(String, String); 9] {
    [
        (tr!("gesture-paint"), tr!("gesture-paint-how")),
        (tr!("gesture-erase"), tr!("gesture-erase-how")),
        (tr!("gesture-line"), tr!("gesture-line-how")),
        (tr!("gesture-move-mark"), tr!("gesture-move-mark-how")),
        (tr!("gesture-zoom"), tr!("gesture-zoom-how")),
        (tr!("gesture-pan"), tr!("gesture-pan-how")),
        (tr!("gesture-pan-any"), tr!("gesture-pan-any-how")),
        (tr!("gesture-cursor"), tr!("gesture-cursor-how")),
        (tr!("gesture-select"), tr!("gesture-select-how")),
    ]
}

fn group_title(group: Group) -> String {
    match group {
        Group::Files => tr!("group-files"),
        Group::Editing => tr!("group-editing"),
        Group::Drawing => tr!("group-drawing"),
        Group::Solving => tr!("group-solving"),
        Group::Search => tr!("group-search"),
        Group::View => tr!("group-view"),
    }
}

pub struct Shortcuts;

fn table(ui: &mut Ui, title: &str, rows: impl Iterator<Item = (String, String)>) {
    ui.label(RichText::new(title).size(16.0));
    Grid::new(title).num_columns(2).striped(true).min_col_width(190.0).min_row_height(18.0).spacing([4.0, 2.0]).show(
        ui,
        |ui| {
            for (what, keys) in rows {
                ui.label(what);
                ui.weak(shortcuts::with_platform_names(ui.ctx(), &keys));
                ui.end_row();
            }
        },
    );
    ui.add_space(8.0);
}

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        tr!("help-title")
    }

    fn width(&self) -> f32 {
        790.0
    }

    fn verb(&self) -> Option<String> {
        None
    }

    fn fields(&mut self, ui: &mut Ui, _: &PanelContext, _: bool) -> Option<Action> {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            table(&mut columns[0], &tr!("group-canvas"), gestures().into_iter());
            for group in Group::iter() {
                let shorter = usize::from(columns[1].min_rect().height() < columns[0].min_rect().height());
                let row =
                    |command: Command| Some((without_ellipsis(command), String::from(*command.shortcuts().first()?)));
                let rows = Command::all().filter(|command| command.group() == group).filter_map(row);
                table(&mut columns[shorter], &group_title(group), rows);
            }
        });
        None
    }
}

pub struct About;

impl Dialog for About {
    fn title(&self) -> String {
        tr!("about-title", version = env!("CARGO_PKG_VERSION"))
    }

    fn verb(&self) -> Option<String> {
        None
    }

    fn fields(&mut self, ui: &mut Ui, _: &PanelContext, _: bool) -> Option<Action> {
        ui.label(tr!("about"));
        ui.weak(tr!("about-command-line"));
        None
    }
}
