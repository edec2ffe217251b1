//! How each search fares on this maze.

use eframe::egui::{Grid, RichText, Ui, vec2};

use crate::gui::panel::PanelContext;
use crate::i18n::{algorithm_label, group_digits, tr};

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let analysis = &panel.editor.analysis;
    let Some(rows) = analysis.comparison.value() else { return };
    let min = analysis.solution.value().and_then(|solution| Some(solution.trail()?.path.cost()));
    let has_costs = panel.editor.viewed_maze().has_costs();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size = vec2(10.0, 18.0);
        Grid::new("comparison").striped(true).spacing([8.0, 2.0]).show(ui, |ui| {
            let quality = if has_costs {
                (tr!("compare-cost"), tr!("compare-cost-tip"))
            } else {
                (tr!("compare-shortest"), tr!("compare-shortest-tip"))
            };
            ui.label("");
            for (title, tip) in [
                (tr!("compare-steps"), tr!("compare-steps-tip")),
                quality,
                (tr!("compare-visited"), tr!("compare-visited-tip")),
                (tr!("compare-longest-queue"), tr!("compare-longest-queue-tip")),
            ] {
                ui.label(RichText::new(title).small().weak()).on_hover_text(tip);
            }
            ui.end_row();
            for row in rows.iter() {
                let is_shortest = match row.cost {
                    None => String::new(),
                    Some(cost) if has_costs => group_digits(cost),
                    cost if cost == min => tr!("compare-yes"),
                    Some(_) => tr!("compare-no"),
                };
                let steps = row.steps.map_or_else(|| tr!("compare-none"), group_digits);
                for text in [
                    algorithm_label(row.algorithm),
                    steps,
                    is_shortest,
                    group_digits(row.visited),
                    group_digits(row.peak_queue),
                ] {
                    ui.small(text);
                }
                ui.end_row();
            }
        });
    });
}
