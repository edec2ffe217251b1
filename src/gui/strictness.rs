//! How closely an answer must match when no problem sets its format.

use eframe::egui::Ui;

use super::controls::{checkbox, dropdown};
use super::widgets;
use crate::editor::StressSettings;
use crate::i18n::{format_label, order_in_words, tr};
use crate::maze::Order;
use crate::named::Named;
use crate::problem::PathFormat;

pub fn strictness(ui: &mut Ui, stress: &mut StressSettings, order: Order) {
    widgets::collapsible(ui, "strictness", tr!("check-strictness"), stress.exact || stress.format.is_some(), |ui| {
        let tip = tr!("check-exact-tip", order = order_in_words(order));
        ui.add(checkbox(&mut stress.exact, tr!("check-exact"))).on_hover_text(tip);
        ui.horizontal(|ui| {
            ui.label(tr!("check-spelling"));
            let all = [None].into_iter().chain(PathFormat::ALL.iter().copied().map(Some));
            let label = |format: Option<_>| format.map_or_else(|| tr!("check-any-spelling"), format_label);
            dropdown(ui, &tr!("check-spelling"), &mut stress.format, all, label)
                .on_hover_text(tr!("check-spelling-tip"));
        });
    });
}
