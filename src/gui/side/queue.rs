//! The real queue of a search, front first.

use eframe::egui::{Align2, FontId, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::editor::Action;
use crate::editor::Stepping;
use crate::gui::panel::PanelContext;
use crate::gui::theme::{self, colour};
use crate::gui::widgets;
use crate::maze::Pos;
use crate::search::StateLabel;
use crate::search::step::{Algorithm, Queued};
use crate::words::Describe;
use crate::words::tr;

const ROW_HEIGHT: f32 = 22.0;
const GAP: f32 = 4.0;
const ROWS: f32 = 3.0;
/// The front of the queue decides how wide its chips are.
const MOST_MEASURED: usize = 64;

/// Returns the cell that the pointer is on.
pub fn show(ui: &mut Ui, panel: &mut PanelContext) -> Option<Pos> {
    let (stepper, hovered) = (panel.editor.stepper(), panel.editor.hovered());
    let queue = stepper.queue();
    let title = match stepper.algorithm {
        Algorithm::Bfs | Algorithm::ZeroOne => tr!("queue-front-first", count = queue.len()),
        Algorithm::Dfs => tr!("queue-top-first", count = queue.len()),
        Algorithm::Astar | Algorithm::Bidirectional | Algorithm::Dijkstra | Algorithm::Greedy => {
            tr!("queue-next-first", count = queue.len())
        }
    };
    widgets::caption(ui, title);
    let corner = StateLabel { pos: panel.editor.viewed().size().last(), ..StateLabel::default() };
    let measured = queue.iter().take(MOST_MEASURED).map(|entry| StateLabel { pos: corner.pos, ..entry.state });
    let labels = measured.chain([corner]).map(|state| state.describe(panel.audience()));
    let longest = labels.max_by_key(String::len).unwrap_or_default();
    let width = ui.painter().layout_no_wrap(longest, font(), ui.visuals().text_color()).size().x + 8.0;
    let mut pointed = None;
    widgets::well(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let across = ((ui.available_width() + GAP) / (width + GAP)).max(1.0) as usize;
        let height = ROWS * (ROW_HEIGHT + GAP);
        let mut list =
            ScrollArea::vertical().id_salt("queue").max_height(height).min_scrolled_height(height).auto_shrink(false);
        if let Some(index) = hovered.and_then(|hovered| queue.iter().position(|entry| entry.state.pos == hovered)) {
            list = list.vertical_scroll_offset((index / across).saturating_sub(1) as f32 * (ROW_HEIGHT + GAP));
        }
        list.show_rows(ui, ROW_HEIGHT, queue.len().div_ceil(across), |ui, rows| {
            for row in queue.chunks(across).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| row.iter().for_each(|entry| pointed = chip(ui, panel, entry, width).or(pointed)));
            }
        });
    });
    pointed
}

fn font() -> FontId {
    FontId::proportional(13.0)
}

fn chip(ui: &mut Ui, panel: &mut PanelContext, entry: &Queued, width: f32) -> Option<Pos> {
    let palette = theme::palette(ui);
    let label = entry.state.describe(panel.audience());
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::CLICK);
    let kind = if entry.duplicate { tr!("queue-duplicate") } else { tr!("queue-waiting") };
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, tr!("queue-entry", kind = &kind, cell = &label)));
    let is_linked = response.hovered() || panel.editor.hovered() == Some(entry.state.pos);
    let (fill, ink) = if entry.duplicate { (palette.claim, palette.floor) } else { (palette.queued, palette.ink) };
    let edge = if is_linked { (2.5, colour(palette.path)) } else { (f32::from(entry.fresh), colour(palette.ink)) };
    ui.painter().rect(rect, 4, colour(fill), edge, StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font(), colour(ink));
    panel.on(&response, Action::GoTo(entry.state.pos));
    if entry.plane != panel.editor.stepper().plane() {
        panel.on(&response, Stepping::Show(Some(entry.plane)));
    }
    let tip = if entry.fresh {
        tr!("queue-fresh-entry-tip", kind = kind, distance = entry.distance)
    } else {
        tr!("queue-entry-tip", kind = kind, distance = entry.distance)
    };
    response.on_hover_text(tip).hovered().then_some(entry.state.pos)
}
