//! The lines around the canvas: what was assumed above it, a hint below it, and the status bar.

use std::time::Duration;

use eframe::egui::{Align, Button, Frame, Id, Label, Layout, Margin, Panel, ProgressBar, RichText, Ui};

use super::icons::Icon;
use super::panel::PanelContext;
use super::{canvas, theme};
use crate::editor::{Command, Editor, Tab, Tool};
use crate::words::{Audience, Describe, counted, dialect_summary, sentence};

/// A job that ends sooner shows no bar, which would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(150);
const MOST_NOTES: usize = 3;

pub fn tool_hint(tool: Tool) -> &'static str {
    match tool {
        Tool::Brush => "Click or drag to draw walls, drag S and G to move them, then press Solve.",
        Tool::Eraser => "Click or drag to erase walls. Shift+click erases in a line.",
        Tool::Line => "Drag to draw a straight wall. The right button erases.",
        Tool::Rectangle => "Drag from corner to corner. The right button erases.",
        Tool::Fill => "Click to turn a region of floor into wall, or of wall into floor.",
        Tool::Select => "Drag to select. Drag the selection or use the arrows to move it.",
        Tool::Inspect => "Click a cell to inspect it. PageDown and PageUp step, and P plays.",
    }
}

pub fn hint(ui: &mut Ui, editor: &Editor) {
    let frame = Frame::new().fill(theme::colour(theme::palette(ui).backdrop)).inner_margin(Margin::symmetric(10, 0));
    let text = match (editor.status(), editor.drawing().tool) {
        ("", Tool::Brush) if editor.analysis().is_live && editor.tab() == Tab::Path => {
            RichText::new("The path follows your edits. Ctrl+wheel zooms, and Space+drag pans.").weak()
        }
        ("", tool) => RichText::new(tool_hint(tool)).weak(),
        (status, _) => RichText::new(status),
    };
    Panel::bottom("hint").frame(frame).exact_size(28.0).show_separator_line(false).show(ui, |ui| {
        ui.centered_and_justified(|ui| ui.add(Label::new(text).truncate()));
    });
}

pub fn notes(ui: &mut Ui, panel: &mut PanelContext) {
    let origin = &panel.editor.document().origin;
    let mut lines: Vec<String> = origin
        .notes
        .iter()
        .take(MOST_NOTES)
        .map(|note| sentence(&note.describe(Audience::window(panel.settings.notation))))
        .collect();
    let more = origin.notes.len() - lines.len();
    lines.extend((more > 0).then(|| format!("And {}.", counted(more, "more note"))));
    let (id, shown) = (Id::unique("dismissed notes"), (origin.name.clone(), lines.join("\n")));
    if lines.is_empty() || ui.data(|data| data.get_temp(id)).as_ref() == Some(&shown) {
        return;
    }
    let palette = theme::palette(ui);
    let frame = Frame::new()
        .fill(theme::colour(palette.shade.toward(palette.floor, 0.3)))
        .inner_margin(Margin::symmetric(10, 5));
    Panel::top("notes").frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if ui
                .add(Button::new(Icon::CROSS.atom()).frame_when_inactive(false))
                .accessible_name("Hide the notes")
                .clicked()
            {
                ui.data_mut(|data| data.insert_temp(id, shown.clone()));
            }
            panel.control(ui, Command::ShowReading, Button::new("Change…"));
            ui.vertical(|ui| {
                ui.add_space(4.0);
                ui.label(&shown.1);
            });
        });
    });
}

/// `cell` is the side of a cell on the screen.
pub fn bar(ui: &mut Ui, panel: &mut PanelContext, cell: f32) {
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(6, 0));
    Panel::bottom("status").frame(frame).exact_size(32.0).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            document(ui, panel);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let zoom = if cell >= 1.0 {
                    format!("{cell:.0} px a cell")
                } else {
                    format!("{:.1} cells a pixel", cell.recip())
                };
                panel
                    .control(ui, Command::Fit, Button::new(zoom).frame_when_inactive(false))
                    .on_hover_text(PanelContext::tip(ui, Command::Fit));
                progress(ui, panel);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(pointed_at(panel.editor)).truncate())
                });
            });
        });
    });
}

fn document(ui: &mut Ui, panel: &mut PanelContext) {
    let origin = &panel.editor.document().origin;
    let reading = dialect_summary(&origin.dialect, panel.editor.shown().size());
    if origin.source.is_some() {
        let button = Button::new(RichText::new(reading).color(ui.visuals().hyperlink_color)).frame_when_inactive(false);
        panel.control(ui, Command::ShowReading, button).on_hover_text("See and change how the file was read");
    } else {
        ui.add_space(ui.spacing().button_padding.x);
        ui.label(reading);
    }
    if origin.count > 1 {
        panel.icon_button(ui, Command::PreviousMaze, Icon::BACK, false);
        ui.label(format!("Maze {} of {}", origin.index + 1, origin.count));
        panel.icon_button(ui, Command::NextMaze, Icon::FORWARD, false);
    }
    ui.add_space(8.0);
}

fn pointed_at(editor: &Editor) -> String {
    let drawing = editor.drawing();
    let cell =
        drawing.hovered.or(drawing.shows_cursor.then_some(drawing.cursor)).map(|pos| canvas::describe(editor, pos));
    let selected = drawing.selection.map(|area| format!("{} selected", area.size()));
    cell.into_iter().chain(selected).collect::<Vec<_>>().join("     ")
}

fn progress(ui: &mut Ui, panel: &mut PanelContext) {
    let Some(activity) = panel.editor.activity() else { return };
    ui.ctx().request_repaint_after(Duration::from_millis(80));
    if activity.began.elapsed() >= NOTICEABLE {
        if activity.can_cancel {
            panel.button(ui, Command::CancelWork);
        }
        let bar = ProgressBar::new(activity.fraction).desired_width(110.0).desired_height(8.0).fill(theme::accent(ui));
        ui.add(bar).accessible_name("Progress");
        ui.label(format!("{}…", activity.label));
    }
}
