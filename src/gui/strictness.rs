//! How closely an answer must match, where no judge's form says.

use eframe::egui::Ui;

use super::widgets;
use crate::editor::StressSettings;
use crate::format::PathFormat;
use crate::maze::Order;
use crate::named::Named;
use crate::words::tr;

pub fn strictness(ui: &mut Ui, stress: &mut StressSettings, order: Order) {
    ui.checkbox(&mut stress.exact, tr!("check-exact", order = order.to_string()));
    ui.horizontal(|ui| {
        ui.label(tr!("check-spelling"));
        let all = [None].into_iter().chain(PathFormat::ALL.iter().copied().map(Some));
        widgets::choice(ui, &tr!("check-spelling"), &mut stress.format, all, |format| {
            format.map_or_else(|| tr!("check-any-spelling"), |format| format.name().into())
        });
    });
}
