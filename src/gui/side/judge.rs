//! The judge's output, at the top of the Path tab.

use eframe::egui::Ui;

use crate::editor::{Action, Output};
use crate::gui::controls::check;
use crate::gui::panel::PanelContext;
use crate::gui::widgets;
use crate::problem::{NoAnswer, ProblemNote};
use crate::words::{Describe, sentence, tr};

/// A longer output is cut short on the screen. Copy and Export still give all of it.
const SHOWN_BYTES: usize = 20_000;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let to = panel.audience();
    ui.heading(if panel.editor.problem().is_some() { tr!("output-title") } else { tr!("output-like-sample") });
    if let Some(asking) = panel.editor.asking().filter(|asking| asking.cases_in_input() > 1) {
        let mut is_for_all = asking.is_for_all;
        if ui.add(check(&mut is_for_all, tr!("output-all-cases", count = asking.cases_in_input()))).changed() {
            panel.send(Action::AnswerAllCases(is_for_all));
        }
    }
    let Some(Output { text, no_answer, breach }) = panel.editor.analysis().output.value().map(|output| &**output)
    else {
        ui.weak(tr!("facts-working"));
        return;
    };
    match text {
        Ok(text) if text.len() > SHOWN_BYTES => {
            widgets::code(ui, &tr!("output-title"), &text[..text.floor_char_boundary(SHOWN_BYTES)]);
            widgets::caption(ui, tr!("output-cut-short"));
        }
        Ok(text) => widgets::code(ui, &tr!("output-title"), text.trim_end()),
        Err(why) => return widgets::problem(ui, &why.describe(to)),
    }
    // When there is no path at all, the Path tab shows the reason further down.
    if let Some(why) = no_answer.filter(|why| !matches!(why, NoAnswer::NoPath(_))) {
        ui.label(sentence(&why.describe(to)));
    }
    if let Some(breach) = *breach {
        ui.weak(sentence(&ProblemNote::Breaks(breach).describe(to)));
    }
}
