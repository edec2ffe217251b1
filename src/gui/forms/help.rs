//! The list of shortcuts, and About.

use eframe::egui::{Grid, RichText, Ui};

use super::Dialog;
use crate::editor::{Action, Command};
use crate::gui::keys;
use crate::gui::panel::PanelContext;

const GESTURES: &[(&str, &str)] = &[
    ("Toggle a cell, or paint", "Click, drag"),
    ("Erase", "Right button"),
    ("Line from the last stroke", "Shift+click"),
    ("Move the start or the goal", "Drag it"),
    ("Zoom", "Ctrl+wheel, pinch"),
    ("Pan", "Scroll, Space+drag"),
    ("Pan with any tool", "Middle-drag"),
    ("Move the cursor or selection", "Arrows"),
    ("Select from the cursor", "Shift+arrows"),
];

pub struct Shortcuts;

fn table<'a>(ui: &mut Ui, title: &str, rows: impl Iterator<Item = (&'a str, &'a str)>) {
    ui.label(RichText::new(title).size(16.0));
    Grid::new(title).num_columns(2).striped(true).min_col_width(190.0).min_row_height(18.0).spacing([4.0, 2.0]).show(
        ui,
        |ui| {
            for (what, keys) in rows {
                ui.label(what.trim_end_matches('…'));
                ui.weak(keys::with_platform_names(ui.ctx(), keys));
                ui.end_row();
            }
        },
    );
    ui.add_space(8.0);
}

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        "Keys and mouse".into()
    }

    fn width(&self) -> f32 {
        790.0
    }

    fn verb(&self) -> Option<&'static str> {
        None
    }

    fn fields(&mut self, ui: &mut Ui, _: &PanelContext, _: bool) -> Option<Action> {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            table(&mut columns[0], "On the canvas", GESTURES.iter().copied());
            for (title, entries) in Command::groups() {
                let shorter = usize::from(columns[1].min_rect().height() < columns[0].min_rect().height());
                table(
                    &mut columns[shorter],
                    title,
                    entries.iter().filter_map(|entry| Some((entry.label, *entry.shortcuts.first()?))),
                );
            }
        });
        None
    }
}

pub struct About;

impl Dialog for About {
    fn title(&self) -> String {
        format!("Mazelens {}", env!("CARGO_PKG_VERSION"))
    }

    fn verb(&self) -> Option<&'static str> {
        None
    }

    fn fields(&mut self, ui: &mut Ui, _: &PanelContext, _: bool) -> Option<Action> {
        ui.label(format!("{}.", env!("CARGO_PKG_DESCRIPTION")));
        ui.weak("It also works without a window: run mazelens --help in a terminal.");
        None
    }
}
