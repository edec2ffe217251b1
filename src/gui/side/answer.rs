//! The Check tab for a pasted answer, and what it shares with the one for a program.

use eframe::egui::{ScrollArea, TextEdit, TextStyle, Ui, vec2};

use crate::editor::{Action, Command};
use crate::format::PathFormat;
use crate::gui::panel::PanelContext;
use crate::gui::{theme, widgets};
use crate::judge::Verdict;
use crate::named::Named;
use crate::words::{Audience, Ruling, first_lines, sentence};

/// A text field lays out all of its text each frame, so a longer answer is shown by its first lines.
const MOST_EDITED_BYTES: usize = 100_000;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let checking = panel.editor.checking();
    ui.label("Paste what your program printed for this maze.");
    if checking.answer.len() > MOST_EDITED_BYTES {
        widgets::code(ui, "Answer", &first_lines(&checking.answer, 6));
    } else {
        let mut text = checking.answer.clone();
        let edit =
            TextEdit::multiline(&mut text).font(TextStyle::Monospace).desired_rows(7).desired_width(f32::INFINITY);
        let edit = edit.hint_text("Coordinates, moves such as DDRR, or a number of steps");
        let field = ScrollArea::vertical().id_salt("answer").max_height(170.0).show(ui, |ui| ui.add(edit)).inner;
        if field.accessible_name("Answer").changed() {
            panel.send(Action::SetAnswer(text));
        }
    }
    ui.horizontal(|ui| {
        panel.primary(ui, Command::CheckAnswer);
        panel.on(&ui.button("Clear"), Action::SetAnswer(String::new()));
    });
    demands(ui, panel);
    if let Some(verdict) = panel.editor.shown_verdict() {
        ui.separator();
        explain(ui, verdict.judgement.is_ok(), &Ruling::of(verdict, Audience::window(panel.settings.notation)));
        legend(ui, verdict);
    } else if checking.verdict.running().is_some() {
        ui.weak("Checking…");
    }
}

pub fn demands(ui: &mut Ui, panel: &mut PanelContext) {
    let (order, stress) = (panel.settings.rules.order, &mut panel.settings.stress);
    ui.checkbox(&mut stress.exact, format!("Only the path that order {order} gives"));
    ui.horizontal(|ui| {
        ui.label("Spelling");
        let all = [None].into_iter().chain(PathFormat::ALL.iter().copied().map(Some));
        widgets::choice(ui, "Spelling", &mut stress.format, all, |format| {
            format.map_or("any".into(), |format| format.name().into())
        });
    });
}

pub fn explain(ui: &mut Ui, is_good: bool, ruling: &Ruling) {
    widgets::outcome(ui, is_good, &ruling.title);
    ui.label(sentence(&ruling.reason));
    for remark in &ruling.remarks {
        ui.label(remark);
    }
}

/// Says which line on the canvas is whose.
pub fn legend(ui: &mut Ui, verdict: &Verdict) {
    let palette = theme::palette(ui);
    if !verdict.claimed.is_empty() {
        ui.horizontal(|ui| {
            for (colour, label) in [(palette.claim, "yours"), (palette.path, "a shortest path")] {
                let (_, line) = ui.allocate_space(vec2(20.0, 4.0));
                ui.painter().rect_filled(line, 2, theme::colour(colour));
                ui.weak(label);
            }
        });
    }
}
