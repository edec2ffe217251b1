//! The rules of movement and the notation, which hold in every tab.

use eframe::egui::{Grid, Ui};

use crate::editor::MoveSettings;
use crate::gui::controls::{checkbox, dropdown, radio};
use crate::gui::panel::PanelContext;
use crate::gui::theme::space;
use crate::gui::widgets::{collapsible, field};
use crate::i18n::{axes, order_in_words, tr};
use crate::maze::Order;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let has_problem = panel.editor.problem().is_some();
    if let Some(notation) = panel.editor.problem().and_then(|problem| problem.notation()) {
        ui.add_space(space::TIGHT);
        ui.weak(tr!("rules-as-problem-counts", axes = axes(notation), base = notation.base()));
        return ui.add_space(space::TIGHT);
    }
    let has_own_moves = panel.editor.shown_blocks().rules.moves.is_some();
    let (rules, notation) = (&mut panel.settings.rules, &mut panel.settings.notation);
    ui.add_space(space::TIGHT);
    collapsible(ui, "rules", tr!("rules"), false, |ui| {
        Grid::new("rules").num_columns(2).show(ui, |ui| {
            if !has_problem {
                moves(ui, rules, has_own_moves);
            }
            field(ui, &tr!("rules-count-from"), |ui| pair(ui, &mut notation.from_one, ["0", "1"].map(String::from)));
            field(ui, &tr!("rules-first"), |ui| {
                pair(ui, &mut notation.column_first, [tr!("rules-row"), tr!("rules-column")]);
            });
        });
    });
}

fn pair(ui: &mut Ui, value: &mut bool, [off, on]: [String; 2]) {
    ui.add(radio(value, false, off));
    ui.add(radio(value, true, on));
}

fn moves(ui: &mut Ui, rules: &mut MoveSettings, has_own_moves: bool) {
    field(ui, &tr!("rules-order"), |ui| {
        dropdown(ui, &tr!("rules-order-name"), &mut rules.order, Order::all(), order_in_words)
    })
    .on_hover_text(tr!("rules-order-tip"));
    field(ui, &tr!("rules-neighbours"), |ui| {
        ui.add_enabled_ui(!has_own_moves, |ui| pair(ui, &mut rules.diagonals, ["4", "8"].map(String::from)))
            .response
            .on_disabled_hover_text(tr!("special-moves-fixed"))
    });
    field(ui, "", |ui| {
        ui.add_enabled(rules.diagonals && !has_own_moves, checkbox(&mut rules.corner_cutting, tr!("rules-cut-corners")))
    })
    .on_hover_text(tr!("rules-cut-corners-tip"));
}
