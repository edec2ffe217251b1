//! The Search tab: a search one step at a time.

use eframe::egui::{Checkbox, Grid, RichText, Slider, Ui, Vec2, vec2};

use super::{facts, queue};
use crate::editor::{Command, Stepper, Stepping};
use crate::gui::icons::Icon;
use crate::gui::panel::PanelContext;
use crate::gui::theme::{self, colour};
use crate::gui::widgets;
use crate::maze::Pos;
use crate::named::Named;
use crate::render::Numbers;
use crate::search::step::{Algorithm, Log, MarkTime, Moment, Stage, Steppable};
use crate::words::{Audience, Describe};
use crate::words::{algorithm_label, counted, grouped, sentence};

/// Returns the cell that the pointer is on in the queue.
pub fn show(ui: &mut Ui, panel: &mut PanelContext) -> Option<Pos> {
    if let Err(too_large) = Steppable::new(panel.editor.shown()) {
        ui.label(sentence(&too_large.describe(Audience::window(panel.settings.notation))));
        facts::show(ui, panel);
        return None;
    }
    method(ui, panel);
    transport(ui, panel);
    let log = panel.editor.stepper().log();
    // A fixed height keeps the queue from jumping as the sentence changes.
    ui.allocate_ui(vec2(ui.available_width(), 54.0), |ui| {
        ui.set_min_height(54.0);
        ui.label(log.map_or("Searching…".into(), |log| {
            log.explain(panel.editor.stepper().now()).describe(Audience::window(panel.settings.notation))
        }));
    });
    let pointed = queue::show(ui, panel);
    if let Some(log) = log {
        tally(ui, panel, log);
    }
    ui.separator();
    look(ui, panel);
    ui.separator();
    facts::show(ui, panel);
    comparison(ui, panel);
    panel.button(ui, Command::CopyTable).on_hover_text("The queue before each removal, a line each");
    pointed
}

fn method(ui: &mut Ui, panel: &mut PanelContext) {
    let stepper = panel.editor.stepper();
    let (mut algorithm, mut is_late) = (stepper.algorithm, stepper.mark == MarkTime::Dequeue);
    ui.horizontal(|ui| {
        widgets::choice(ui, "Algorithm", &mut algorithm, Algorithm::ALL.iter().copied(), |algorithm| {
            algorithm_label(*algorithm)
        });
        let switch = ui.add_enabled(algorithm == Algorithm::Bfs, Checkbox::new(&mut is_late, "Mark too late"));
        let why = "The classic mistake: mark a cell when it is taken from the queue, not when it is added";
        panel.on(
            &switch.on_hover_text(why),
            Stepping::Mark(if is_late { MarkTime::Dequeue } else { MarkTime::Enqueue }),
        );
    });
    panel.extend((algorithm != stepper.algorithm).then(|| Stepping::Use(algorithm).into()));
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
    let (Moment(mut step), Moment(end), mut speed) =
        (stepper.now(), stepper.log().map(Log::end).unwrap_or_default(), stepper.speed);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().slider_width = ui.available_width() - 125.0;
        let row = |ui: &mut Ui, slider: Slider, name: &str, text: String| {
            ui.horizontal(|ui| (ui.add(slider.show_value(false)).accessible_name(name).changed(), ui.small(text)).0)
                .inner
        };
        let position = format!("{} of {}", grouped(step), grouped(end));
        if row(ui, Slider::new(&mut step, 0..=end).smart_aim(false), "Step", position) {
            panel.send(Stepping::Seek(Moment(step)));
        }
        let rate =
            if speed < 1.0 { format!("{speed:.1} steps/s") } else { counted(speed.round() as usize, "step") + "/s" };
        if row(ui, Slider::new(&mut speed, Stepper::SPEEDS).logarithmic(true), "Speed", rate) {
            panel.send(Stepping::Speed(speed));
        }
    });
}

fn tally(ui: &mut Ui, panel: &mut PanelContext, log: &Log) {
    let (now, drawing, notation) = (panel.editor.stepper().now(), panel.editor.drawing(), panel.settings.notation);
    let (added, visited) = (grouped(log.entries_added(now)), grouped(log.cells_visited(now)));
    widgets::caption(ui, format!("So far: {added} added, {visited} visited"));
    let all = log.entries_added(log.end()) as usize;
    if log.algorithm == Algorithm::Bfs && log.duplicates() > 0 {
        let cost =
            format!("marking too late makes {} entries instead of {}", grouped(all), grouped(all - log.duplicates()));
        widgets::problem(ui, &cost);
        if log.ending == crate::search::step::SearchEnd::Runaway && now < log.end() {
            ui.label(crate::search::step::Explanation::RanAway.describe(Audience::window(panel.settings.notation)));
        }
    }
    if drawing.shows_cursor {
        let state = log.state(drawing.cursor, now).map(|state| {
            let stage = if state.stage == Stage::Queued {
                "waiting".into()
            } else {
                format!("visit number {}", grouped(state.visit.unwrap_or_default()))
            };
            let parent =
                state.parent.map(|parent| format!(", added from {}", notation.label(parent))).unwrap_or_default();
            format!("{stage}, at distance {}{parent}", grouped(state.depth))
        });
        let unseen = if log.maze.walls.get(drawing.cursor) { "a wall" } else { "not reached yet" };
        ui.label(format!("Cell {} is {}.", notation.label(drawing.cursor), state.as_deref().unwrap_or(unseen)));
    }
}

fn look(ui: &mut Ui, panel: &mut PanelContext) {
    let (palette, look) = (theme::palette(ui), &mut panel.settings.search_look);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (fill, label) in
            [(palette.current, "current"), (palette.queued, "waiting"), (palette.visited[0], "visited")]
        {
            let (_, swatch) = ui.allocate_space(Vec2::splat(13.0));
            ui.painter().rect_filled(swatch, 3, colour(fill));
            ui.label(label);
            ui.add_space(8.0);
        }
    });
    ui.horizontal(|ui| {
        let name = |numbers: &Numbers| ["No numbers", "Distances", "Visit order"][*numbers as usize].into();
        widgets::choice(
            ui,
            "Numbers",
            &mut look.numbers,
            [Numbers::None, Numbers::Distance, Numbers::VisitOrder],
            name,
        );
        ui.checkbox(&mut look.heat, "Heat").on_hover_text("Colour visited cells by their distance");
        ui.checkbox(&mut look.parents, "Parents").on_hover_text("An arrow from each cell to the one that added it");
    });
}

fn comparison(ui: &mut Ui, panel: &mut PanelContext) {
    let analysis = panel.editor.analysis();
    let Some(rows) = analysis.comparison.value() else { return };
    let shortest = analysis.solution.value().and_then(|solution| Some(solution.trail()?.path.steps()));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size = vec2(10.0, 18.0);
        Grid::new("comparison").striped(true).spacing([8.0, 2.0]).show(ui, |ui| {
            for title in ["", "Steps", "Shortest", "Visited", "Peak"] {
                ui.label(RichText::new(title).small().weak());
            }
            ui.end_row();
            for row in rows.iter() {
                let is_shortest = row.steps.map_or("", |steps| if Some(steps) == shortest { "yes" } else { "no" });
                let steps = row.steps.map_or("none".into(), grouped);
                for text in [
                    &algorithm_label(row.algorithm),
                    &steps,
                    is_shortest,
                    &grouped(row.visited),
                    &grouped(row.peak_queue),
                ] {
                    ui.small(text);
                }
                ui.end_row();
            }
        });
    });
}
