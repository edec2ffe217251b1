//! The rules of movement and the notation, which hold in every tab.

use eframe::egui::{Checkbox, Grid, Ui};

use crate::gui::panel::PanelContext;
use crate::gui::widgets::{choice, field};
use crate::maze::Order;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let (rules, notation) = (&mut panel.settings.rules, &mut panel.settings.notation);
    let pair = |ui: &mut Ui, value: &mut bool, [off, on]: [&str; 2]| {
        ui.radio_value(value, false, off);
        ui.radio_value(value, true, on);
    };
    ui.add_space(4.0);
    ui.collapsing("Moves and coordinates", |ui| {
        Grid::new("rules").num_columns(2).show(ui, |ui| {
            field(ui, "Order", |ui| choice(ui, "Neighbour order", &mut rules.order, Order::all(), Order::to_string))
                .on_hover_text("The order in which Down, Left, Right and Up are tried, which settles ties");
            field(ui, "Neighbours", |ui| pair(ui, &mut rules.diagonals, ["4", "8"]));
            field(ui, "", |ui| {
                ui.add_enabled(rules.diagonals, Checkbox::new(&mut rules.corner_cutting, "Cut corners"))
            })
            .on_hover_text("A diagonal may pass between two walls");
            field(ui, "Count from", |ui| pair(ui, &mut notation.from_one, ["0", "1"]));
            field(ui, "First comes", |ui| pair(ui, &mut notation.column_first, ["row", "column"]));
        });
    });
}
