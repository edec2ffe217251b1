//! What the Search tab folds away.

use eframe::egui::Ui;

use crate::editor::{Command, Stepping};
use crate::gui::controls::{check, choice};
use crate::gui::panel::PanelContext;
use crate::render::CellNumbers;
use crate::search::step::{Algorithm, MarkTime, Method};
use crate::words::tr;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let look = &mut panel.settings.search_look;
    let name = |numbers: &CellNumbers| match numbers {
        CellNumbers::None => tr!("search-no-numbers"),
        CellNumbers::Distance => tr!("search-distances"),
        CellNumbers::VisitOrder => tr!("search-visit-order"),
    };
    ui.horizontal(|ui| {
        ui.label(tr!("search-numbers"));
        let all = [CellNumbers::None, CellNumbers::Distance, CellNumbers::VisitOrder];
        choice(ui, &tr!("search-numbers"), &mut look.numbers, all, name);
    });
    ui.add(check(&mut look.heat, tr!("search-heat"))).on_hover_text(tr!("search-heat-tip"));
    ui.add(check(&mut look.parents, tr!("search-parents"))).on_hover_text(tr!("search-parents-tip"));

    let method = panel.editor.stepper().first.method;
    let mut is_late = method.marks_late();
    let switch = ui.add_enabled(method.algorithm == Algorithm::Bfs, check(&mut is_late, tr!("search-mark-late")));
    let mark = if is_late { MarkTime::Dequeue } else { MarkTime::Enqueue };
    let tip = tr!("search-mark-late-tip");
    panel.on(&switch.on_hover_text(&tip).on_disabled_hover_text(&tip), Stepping::Use(Method { mark, ..method }));
    panel.button(ui, Command::CopyTable).on_hover_text(tr!("search-copy-table-tip"));
}
