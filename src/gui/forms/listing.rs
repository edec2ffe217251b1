//! The reading dialog's view of the text, in which what was used is shaded.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Label, RichText, ScrollArea, TextFormat, TextStyle, Ui};

use crate::editor::Listing;
use crate::gui::{theme, widgets};
use crate::i18n::tr;

const LINES_ABOVE_FOCUS: usize = 3;
const FRAME_MARGINS: f32 = 12.0;

#[derive(Default)]
pub struct ListingView {
    /// The number of the line that was last scrolled to.
    shown_line: Option<usize>,
}

impl ListingView {
    pub fn show(&mut self, ui: &mut Ui, height: f32, listing: Option<&Listing>, wrong_line: Option<usize>) {
        widgets::sunken_frame(ui).show(ui, |ui| {
            let line_height = ui.text_style_height(&TextStyle::Monospace);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = line_height;
            let height = height - FRAME_MARGINS;
            let mut area =
                ScrollArea::both().id_salt("text").max_height(height).min_scrolled_height(height).auto_shrink(false);
            let Some(Listing { lines, focus }) = listing else {
                area.show(ui, |ui| ui.weak(tr!("reading-not-text")));
                return;
            };
            let focused = lines.get(*focus).map(|line| line.number);
            if !ui.is_sizing_pass() && std::mem::replace(&mut self.shown_line, focused) != focused {
                area = area.vertical_scroll_offset(focus.saturating_sub(LINES_ABOVE_FOCUS) as f32 * line_height);
            }
            let digits = lines.last().map_or(0, |line| line.number.to_string().len());
            area.show_rows(ui, line_height, lines.len(), |ui, rows| {
                for line in &lines[rows] {
                    ui.horizontal(|ui| {
                        ui.label(RichText::new(format!("{:>digits$}", line.number)).monospace().weak());
                        ui.add(Label::new(styled(ui, &line.pieces, Some(line.number) == wrong_line)).extend());
                    });
                }
            });
        });
    }
}

fn styled(ui: &Ui, pieces: &[(String, bool)], is_wrong: bool) -> LayoutJob {
    let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
    let mut job = LayoutJob::default();
    for (piece, is_used) in pieces {
        let mut format = plain.clone();
        if is_wrong {
            format.color = ui.visuals().error_fg_color;
            format.underline = (1.0, format.color).into();
        }
        format.background = if *is_used { shade(ui) } else { Color32::TRANSPARENT };
        job.append(piece, 0.0, format);
    }
    job
}

fn shade(ui: &Ui) -> Color32 {
    let palette = theme::palette(ui);
    theme::colour(palette.floor.toward(palette.path, 0.28))
}
