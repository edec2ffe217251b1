//! What the Search tab folds away.

use eframe::egui::Ui;

use crate::editor::{Command, StepperAction};
use crate::gui::controls::{checkbox, dropdown};
use crate::gui::panel::PanelContext;
use crate::i18n::tr;
use crate::render::CellNumbers;
use crate::search::step::{Algorithm, MarkTime, Method};

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let look = &mut panel.settings.search_look;
    let name = |numbers| match numbers {
        CellNumbers::None => tr!("search-no-numbers"),
        CellNumbers::Distance => tr!("search-distances"),
        CellNumbers::VisitOrder => tr!("search-visit-order"),
    };
    ui.horizontal(|ui| {
        ui.label(tr!("search-numbers"));
        let all = [CellNumbers::None, CellNumbers::Distance, CellNumbers::VisitOrder];
        dropdown(ui, &tr!("search-numbers"), &mut look.numbers, all, name);
    });
    ui.add(checkbox(&mut look.heat, tr!("search-heat"))).on_hover_text(tr!("search-heat-tip"));
    ui.add(checkbox(&mut look.parents, tr!("search-parents"))).on_hover_text(tr!("search-parents-tip"));

    let method = panel.editor.stepper.first.method;
    let mut is_late = method.marks_late();
    let switch = ui.add_enabled(method.algorithm == Algorithm::Bfs, checkbox(&mut is_late, tr!("search-mark-late")));
    let mark = if is_late { MarkTime::Dequeue } else { MarkTime::Enqueue };
    let tip = tr!("search-mark-late-tip");
    panel.on(
        &switch.on_hover_text(&tip).on_disabled_hover_text(&tip),
        StepperAction::SetMethod(Method { mark, ..method }),
    );
    panel.button(ui, Command::CopyTable).on_hover_text(tr!("search-copy-table-tip"));
}
