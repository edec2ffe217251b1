//! The panel below the maze that shows a run's input, the expected output and the program's output, side by side.

use std::borrow::Cow;

use eframe::egui::{Button, Frame, Label, Margin, Panel, RichText, ScrollArea, Sides, TextWrapMode, Ui};

use super::icons::Icon;
use super::widgets;
use crate::editor::{Editor, Report, TestError};
use crate::i18n::{first_lines, quoted_errors, tr};

/// A longer text is cut short, since the canvas is the place for a large input.
const MAX_SHOWN_LINES: usize = 60;
/// The panel's default share of the height that the maze would have.
const DEFAULT_SHARE: f32 = 0.3;
const MIN_HEIGHT: f32 = 90.0;
/// In a narrower box, Copy is an icon, so that the title still fits.
const MIN_WIDTH_FOR_COPY_LABEL: f32 = 170.0;

/// The texts to show, each with its title; an unknown text is `None`. A grid must keep its rows, but an error is prose
/// and wraps.
fn texts(report: &Report) -> Vec<(String, Option<Cow<'_, str>>, TextWrapMode)> {
    if let Report::NotTested(TestError::Stress(error)) = report {
        return Vec::from_iter(
            quoted_errors(error).map(|errors| (tr!("program-error-messages"), Some(errors.into()), TextWrapMode::Wrap)),
        );
    }
    let Some(result) = report.test_result() else { return Vec::new() };
    let mut texts = vec![
        (tr!("program-input"), Some(result.test.text.as_str().into()), TextWrapMode::Extend),
        (tr!("program-expected"), result.expected.as_deref().map(Cow::from), TextWrapMode::Extend),
        (tr!("program-output"), Some(result.output.as_str().into()), TextWrapMode::Extend),
    ];
    // The error output is left out once a line has been blamed, as it would only take room.
    let has_errors = !result.errors.is_empty() && result.blame.is_none();
    texts.extend(has_errors.then(|| (tr!("program-errors"), Some(result.errors.as_str().into()), TextWrapMode::Wrap)));
    texts
}

pub fn show(ui: &mut Ui, editor: &Editor) {
    let checking = &editor.checking;
    // During a test the last report stays, faded, so that the maze does not jump each time the source is saved.
    let report = if editor.is_testing() { &checking.previous_report } else { &checking.report };
    let texts = report.as_ref().filter(|_| editor.shows_program_steps()).map(texts).unwrap_or_default();
    if texts.is_empty() {
        return;
    }
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 6));
    let room = ui.available_height();
    let panel = Panel::bottom("transcript").frame(frame).resizable(true).default_size(room * DEFAULT_SHARE);
    panel.size_range(MIN_HEIGHT..=(room * 0.7).max(MIN_HEIGHT)).show(ui, |ui| {
        if editor.is_testing() {
            ui.disable();
        } else if editor.report().is_none() {
            // The panel keeps its height, so that the maze does not jump while the user draws.
            ui.centered_and_justified(|ui| ui.weak(tr!("program-maze-changed")));
            return;
        }
        ui.columns(texts.len(), |columns| {
            for (ui, (title, text, wrap)) in columns.iter_mut().zip(&texts) {
                let button = if ui.available_width() >= MIN_WIDTH_FOR_COPY_LABEL {
                    Button::new(tr!("program-copy"))
                } else {
                    Button::new(Icon::COPY.atom()).frame(false)
                };
                let copy = |ui: &mut Ui| {
                    let name = tr!("program-copy-name", title = title);
                    ui.add_enabled(text.is_some(), button.small()).accessible_name(&name).on_hover_text(name).clicked()
                };
                let ((), is_copied) = Sides::new().shrink_left().truncate().show(
                    ui,
                    |ui| drop(ui.label(widgets::subheading(title))),
                    copy,
                );
                if let Some(text) = text.as_deref().filter(|_| is_copied) {
                    ui.ctx().copy_text(text.into());
                }
                let text = text
                    .as_deref()
                    .map_or_else(|| tr!("program-expected-unknown"), |text| first_lines(text, MAX_SHOWN_LINES));
                widgets::sunken_frame(ui).show(ui, |ui| {
                    let area = ScrollArea::both().id_salt(title).auto_shrink(false).min_scrolled_height(0.0);
                    let label = Label::new(RichText::new(text).monospace()).wrap_mode(*wrap).selectable(true);
                    // A column would justify the text, and so move a compiler's caret.
                    area.show(ui, |ui| ui.vertical(|ui| ui.add(label)));
                });
            }
        });
    });
}
