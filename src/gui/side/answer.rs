//! The Check tab for a pasted answer, and what it shares with the one for a program.

use eframe::egui::{ScrollArea, TextEdit, TextStyle, Ui};

use crate::editor::{Action, Command};
use crate::gui::controls::input;
use crate::gui::panel::PanelContext;
use crate::gui::strictness::strictness;
use crate::gui::theme::NoteSeverity;
use crate::gui::{remedies, theme, widgets};
use crate::i18n::{Describe, VerdictText, first_lines, sentence, tr};
use crate::judge::Verdict;

/// A text field lays out all of its text each frame, so a longer answer is shown by its first lines.
const MAX_EDITED_BYTES: usize = 100_000;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let checking = &panel.editor.checking;
    ui.label(tr!("check-invitation"));
    if checking.answer.len() > MAX_EDITED_BYTES {
        widgets::code(ui, &tr!("check-answer"), &first_lines(&checking.answer, 6));
    } else {
        let mut text = checking.answer.clone();
        let edit =
            TextEdit::multiline(&mut text).font(TextStyle::Monospace).desired_rows(7).desired_width(f32::INFINITY);
        let has_problem = panel.editor.problem().is_some();
        let edit = edit.hint_text(if has_problem { tr!("check-output-hint") } else { tr!("check-answer-hint") });
        let field = ScrollArea::vertical().id_salt("answer").max_height(170.0).show(ui, |ui| ui.add(input(edit))).inner;
        if field.accessible_name(tr!("check-answer")).changed() {
            panel.send(Action::SetAnswer(text));
        }
    }
    ui.horizontal(|ui| {
        panel.primary(ui, Command::CheckAnswer);
        panel.on(&ui.button(tr!("check-clear")), Action::SetAnswer(String::new()));
    });
    if panel.editor.problem().is_none() {
        strictness(ui, &mut panel.settings.stress, panel.settings.rules.order);
    }
    if let Some(verdict) = panel.editor.shown_verdict() {
        ui.separator();
        let severity = if verdict.judgement.is_ok() { NoteSeverity::Good } else { NoteSeverity::Bad };
        explain(ui, severity, &VerdictText::of(verdict, panel.audience()));
        offer_remedies(ui, panel, verdict);
        legend(ui, verdict);
    } else if let Some(Err(error)) = checking.verdict.value().map(|verdict| &**verdict) {
        widgets::error_label(ui, &error.describe(panel.audience()));
    } else if checking.verdict.running().is_some() {
        ui.weak(tr!("check-checking"));
    }
}

pub fn explain(ui: &mut Ui, severity: NoteSeverity, ruling: &VerdictText) {
    widgets::verdict_heading(ui, severity, &ruling.title);
    ui.label(sentence(&ruling.reason));
    for remark in &ruling.remarks {
        ui.label(remark);
    }
}

pub fn offer_remedies(ui: &mut Ui, panel: &mut PanelContext, verdict: &Verdict) {
    for remedy in verdict.remedies() {
        remedies::check_button(ui, panel, remedy);
    }
}

/// Says which line on the canvas is whose.
pub fn legend(ui: &mut Ui, verdict: &Verdict) {
    let palette = theme::palette(ui);
    if !verdict.claimed.is_empty() {
        ui.horizontal(|ui| {
            for (colour, label) in [(palette.claim, tr!("check-yours")), (palette.path, tr!("check-a-shortest-path"))] {
                widgets::route_legend(ui, colour, label);
            }
        });
    }
}
