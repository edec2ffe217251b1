//! The Search tab: a search one step at a time.

use eframe::egui::{Grid, RichText, Slider, Ui, Vec2, vec2};

use super::{facts, queue};
use crate::editor::{Command, Stepper, Stepping};
use crate::gui::controls::{check, choice};
use crate::gui::icons::Icon;
use crate::gui::panel::PanelContext;
use crate::gui::theme::{self, colour};
use crate::gui::widgets;
use crate::maze::Pos;
use crate::named::Named;
use crate::render::CellNumbers;
use crate::search::step::{Algorithm, Explanation, Log, MarkTime, Moment, Stage};
use crate::search::{Plane, StateLabel};
use crate::words::holdings;
use crate::words::{Audience, Describe, algorithm_label, grouped, sentence, tr};

/// A click on an entry of the queue shows any other.
const MOST_PLANES_OFFERED: usize = 256;

/// Returns the cell that the pointer is on in the queue.
pub fn show(ui: &mut Ui, panel: &mut PanelContext) -> Option<Pos> {
    method(ui, panel);
    if let Some(refusal) = panel.editor.stepper().refusal() {
        ui.label(sentence(&refusal.describe(panel.audience())));
        facts::show(ui, panel);
        return None;
    }
    transport(ui, panel);
    let log = panel.editor.stepper().log();
    // A fixed height keeps the queue from jumping as the sentence changes.
    let is_wordy = log.is_some_and(|log| log.has_compound_states() || log.least_cost.is_some());
    let height = if is_wordy { 72.0 } else { 54.0 };
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        ui.label(log.map_or_else(
            || tr!("search-searching"),
            |log| log.explain(panel.editor.stepper().now()).describe(panel.audience()),
        ));
    });
    if let Some(log) = log.filter(|log| log.has_several_planes()) {
        plane_choice(ui, panel, log);
    }
    let pointed = queue::show(ui, panel);
    if let Some(log) = log {
        tally(ui, panel, log);
    }
    ui.separator();
    legend(ui, log);
    look(ui, panel);
    ui.separator();
    facts::show(ui, panel);
    comparison(ui, panel);
    panel.button(ui, Command::CopyTable).on_hover_text(tr!("search-copy-table-tip"));
    pointed
}

fn method(ui: &mut Ui, panel: &mut PanelContext) {
    let stepper = panel.editor.stepper();
    let mut algorithm = stepper.algorithm;
    let mut is_late = stepper.mark == MarkTime::Dequeue;
    ui.horizontal(|ui| {
        choice(ui, &tr!("search-algorithm"), &mut algorithm, Algorithm::ALL.iter().copied(), |algorithm| {
            algorithm_label(*algorithm)
        });
        let switch = ui.add_enabled(algorithm == Algorithm::Bfs, check(&mut is_late, tr!("search-mark-late")));
        let why = tr!("search-mark-late-tip");
        panel.on(
            &switch.on_hover_text(why),
            Stepping::Mark(if is_late { MarkTime::Dequeue } else { MarkTime::Enqueue }),
        );
    });
    if algorithm != stepper.algorithm {
        panel.send(Stepping::Use(algorithm));
    }
}

/// Which set of keys, or count of broken walls, the grid shows.
fn plane_choice(ui: &mut Ui, panel: &mut PanelContext, log: &Log) {
    let stepper = panel.editor.stepper();
    let name = |plane| holdings(StateLabel { facing: None, turns: None, steps: None, ..log.plane_label(plane) });
    let mut pinned = stepper.pinned_plane();
    let all = [None].into_iter().chain(log.planes(stepper.now()).take(MOST_PLANES_OFFERED).map(Some));
    ui.horizontal(|ui| {
        ui.label(tr!("search-plane"));
        choice(ui, &tr!("search-plane"), &mut pinned, all, |plane| {
            plane.map_or_else(|| tr!("search-plane-current", plane = name(log.current_plane(stepper.now()))), name)
        });
    });
    if pinned != stepper.pinned_plane() {
        panel.send(Stepping::Show(pinned));
    }
}

fn transport(ui: &mut Ui, panel: &mut PanelContext) {
    let stepper = panel.editor.stepper();
    let buttons = [
        (Command::ToBeginning, Icon::FIRST),
        (Command::LayerBack, Icon::FAR_BACK),
        (Command::StepBack, Icon::BACK),
        (Command::Play, if stepper.is_playing { Icon::PAUSE } else { Icon::PLAY }),
        (Command::StepForward, Icon::FORWARD),
        (Command::LayerForward, Icon::FAR_FORWARD),
        (Command::ToEnd, Icon::LAST),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = ((ui.available_width() - 7.0 * 30.0) / 6.0).floor().min(16.0);
        for (command, icon) in buttons {
            panel.icon_button(ui, command, icon, command == Command::Play);
        }
    });
    let Moment(mut step) = stepper.now();
    let Moment(end) = stepper.log().map(Log::end).unwrap_or_default();
    let mut speed = stepper.speed;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().slider_width = ui.available_width() - 125.0;
        let row = |ui: &mut Ui, slider: Slider, name: &str, text: String| {
            ui.horizontal(|ui| (ui.add(slider.show_value(false)).accessible_name(name).changed(), ui.small(text)).0)
                .inner
        };
        let position = tr!("search-position", step = step, end = end);
        if row(ui, Slider::new(&mut step, 0..=end).smart_aim(false), &tr!("search-step"), position) {
            panel.send(Stepping::Seek(Moment(step)));
        }
        let rate = if speed < 1.0 {
            tr!("search-slow-rate", steps = format!("{speed:.1}"))
        } else {
            tr!("search-rate", steps = speed.round() as usize)
        };
        if row(ui, Slider::new(&mut speed, Stepper::SPEEDS).logarithmic(true), &tr!("search-speed"), rate) {
            panel.send(Stepping::Speed(speed));
        }
    });
}

fn tally(ui: &mut Ui, panel: &mut PanelContext, log: &Log) {
    let (now, drawing) = (panel.editor.stepper().now(), panel.editor.drawing());
    widgets::caption(ui, tr!("search-so-far", added = log.entries_added(now), visited = log.cells_visited(now)));
    if log.algorithm == Algorithm::Bfs && log.duplicates() > 0 {
        let entries = log.entries_added(log.end()) as usize;
        widgets::problem(ui, &tr!("search-cost-of-late", entries = entries, needed = entries - log.duplicates()));
        if log.ran_away() && now < log.end() {
            ui.label(Explanation::RanAway.describe(panel.audience()));
        }
    }
    if drawing.shows_cursor {
        ui.label(inspected(
            panel.editor.stepper().plane(),
            panel.editor.viewed_cell(drawing.cursor),
            log,
            now,
            panel.audience(),
        ));
    }
}

fn inspected(plane: Plane, pos: Pos, log: &Log, now: Moment, to: Audience) -> String {
    let cell = to.cell(pos);
    let Some(state) = log.state(plane, pos, now) else {
        return if log.maze().walls.get(pos) {
            tr!("inspect-wall", cell = cell)
        } else {
            tr!("inspect-unreached", cell = cell)
        };
    };
    let distance = state.distance;
    let visit = state.visit.filter(|_| state.stage != Stage::Queued);
    match (visit, state.parent.map(|parent| to.cell(parent))) {
        (None, None) => tr!("inspect-waiting-root", cell = cell, distance = distance),
        (None, Some(parent)) => tr!("inspect-waiting", cell = cell, distance = distance, parent = parent),
        (Some(visit), None) => tr!("inspect-visited-root", cell = cell, visit = visit, distance = distance),
        (Some(visit), Some(parent)) => {
            tr!("inspect-visited", cell = cell, visit = visit, distance = distance, parent = parent)
        }
    }
}

fn legend(ui: &mut Ui, log: Option<&Log>) {
    let palette = theme::palette(ui);
    let mut entries = vec![
        (palette.current, tr!("search-current")),
        (palette.queued, tr!("search-waiting")),
        (palette.visited[0], tr!("search-visited")),
    ];
    if log.is_some_and(|log| log.movement.fire.is_some()) {
        entries.push((palette.fire[2], tr!("search-burning")));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (fill, label) in entries {
            let (_, swatch) = ui.allocate_space(Vec2::splat(13.0));
            ui.painter().rect_filled(swatch, 3, colour(fill));
            ui.label(label);
            ui.add_space(5.0);
        }
    });
}

fn look(ui: &mut Ui, panel: &mut PanelContext) {
    let look = &mut panel.settings.search_look;
    ui.horizontal(|ui| {
        let name = |numbers: &CellNumbers| match numbers {
            CellNumbers::None => tr!("search-no-numbers"),
            CellNumbers::Distance => tr!("search-distances"),
            CellNumbers::VisitOrder => tr!("search-visit-order"),
        };
        choice(
            ui,
            &tr!("search-numbers"),
            &mut look.numbers,
            [CellNumbers::None, CellNumbers::Distance, CellNumbers::VisitOrder],
            name,
        );
        ui.add(check(&mut look.heat, tr!("search-heat"))).on_hover_text(tr!("search-heat-tip"));
        ui.add(check(&mut look.parents, tr!("search-parents"))).on_hover_text(tr!("search-parents-tip"));
    });
}

fn comparison(ui: &mut Ui, panel: &mut PanelContext) {
    let analysis = panel.editor.analysis();
    let Some(rows) = analysis.comparison.value() else { return };
    let least = analysis.solution.value().and_then(|solution| Some(solution.trail()?.path.cost()));
    let has_costs = panel.editor.viewed().has_costs();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size = vec2(10.0, 18.0);
        Grid::new("comparison").striped(true).spacing([8.0, 2.0]).show(ui, |ui| {
            for title in [
                String::new(),
                tr!("compare-steps"),
                if has_costs { tr!("compare-cost") } else { tr!("compare-shortest") },
                tr!("compare-visited"),
                tr!("compare-peak"),
            ] {
                ui.label(RichText::new(title).small().weak());
            }
            ui.end_row();
            for row in rows.iter() {
                let is_shortest = match row.cost {
                    None => String::new(),
                    Some(cost) if has_costs => grouped(cost),
                    cost if cost == least => tr!("compare-yes"),
                    Some(_) => tr!("compare-no"),
                };
                let steps = row.steps.map_or_else(|| tr!("compare-none"), grouped);
                for text in
                    [algorithm_label(row.algorithm), steps, is_shortest, grouped(row.visited), grouped(row.peak_queue)]
                {
                    ui.small(text);
                }
                ui.end_row();
            }
        });
    });
}
