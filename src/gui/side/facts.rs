//! Why the answer is the answer: how many shortest paths there are, or which walls block every one.

use std::time::Duration;

use eframe::egui::{Label, Ui};

use crate::editor::{Action, Command, Derived, Fact, Solution};
use crate::gui::panel::PanelContext;
use crate::search::PathCount;
use crate::words::{counted, grouped, listed};

/// A longer count is shown by its first digits and its length.
const MOST_DIGITS: usize = 60;
const MOST_LISTED_WALLS: usize = 6;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    match panel.editor.analysis().solution.value().map(|solution| &**solution) {
        Some(Solution::Found(_)) => count(ui, panel),
        Some(Solution::None(..)) => blocking(ui, panel),
        None => {}
    }
}

/// The fact if it is known. Otherwise this shows that it is on its way, or a button that asks for it.
fn known<'a, K: PartialEq, T: Send + 'static>(
    ui: &mut Ui,
    panel: &mut PanelContext,
    fact: &'a Derived<K, T>,
    (which, offer): (Fact, &str),
) -> Option<&'a T> {
    match fact.running() {
        Some((_, began)) => {
            drop(ui.weak(if began.elapsed() > Duration::from_millis(100) { "Working it out…" } else { "" }));
        }
        None if fact.value().is_none() => panel.on(&ui.button(offer), Action::WorkOut(which)),
        None => {}
    }
    fact.value().map(|value| &**value)
}

fn count(ui: &mut Ui, panel: &mut PanelContext) {
    let analysis = panel.editor.analysis();
    let Some(count) = known(ui, panel, &analysis.count, (Fact::Count, "Count the Shortest Paths")) else { return };
    match count {
        _ if count.is_one() => return drop(ui.label("The shortest path is unique.")),
        PathCount::MoreThanOne => {
            drop(ui.label("There is more than one shortest path; counting them would take too long."));
        }
        PathCount::Exact(number) => {
            let digits = number.to_string();
            if digits.len() <= MOST_DIGITS {
                ui.add(Label::new(format!("There are {} shortest paths.", grouped(digits))).selectable(true));
            } else {
                let length = counted(digits.len(), "digit");
                ui.label(format!("There are {}… shortest paths, a number of {length}.", &digits[..12]));
                if ui.button("Copy the Number").clicked() {
                    ui.ctx().copy_text(digits);
                }
            }
        }
    }
    let mut is_shaded = analysis.shades_shortest;
    if ui.checkbox(&mut is_shaded, "Shade the cells of all of them").changed() {
        panel.send(Action::ShadeShortest(is_shaded));
    }
}

fn blocking(ui: &mut Ui, panel: &mut PanelContext) {
    let offer = (Fact::BlockingWalls, "Find the Walls in the Way");
    let Some(walls) = known(ui, panel, &panel.editor.analysis().blocking, offer) else { return };
    let labels: Vec<String> =
        walls.iter().take(MOST_LISTED_WALLS).map(|&wall| panel.settings.notation.label(wall)).collect();
    let which = if labels.len() == walls.len() { format!(": {}", listed(&labels)) } else { String::new() };
    ui.label(format!("Removing {} would open a path{which}.", counted(walls.len(), "wall")));
    let button = eframe::egui::Button::new(if walls.len() == 1 { "Remove This Wall" } else { "Remove These Walls" });
    panel.control(ui, Command::RemoveBlockingWalls, button);
}
