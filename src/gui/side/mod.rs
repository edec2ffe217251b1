//! The side panel and its tabs.

mod answer;
mod facts;
mod judge;
mod path;
mod program;
mod queue;
mod report;
mod rules;
mod search;

use eframe::egui::{Button, Frame, Margin, Panel, ScrollArea, Ui, vec2};

use super::panel::PanelContext;
use crate::editor::{Action, CheckMode, Command, Tab};
use crate::maze::Pos;
use crate::words::tr;

#[derive(Default)]
pub struct Side {
    path: path::PathTab,
}

impl Side {
    /// Returns the cell that the pointer is on in one of its lists.
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) -> Option<Pos> {
        let frame =
            Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin { left: 12, right: 2, top: 10, bottom: 4 });
        let widest = (ui.available_width() * 0.6).max(280.0);
        let side = Panel::right("side").frame(frame).resizable(true).default_size(318.0).size_range(280.0..=widest);
        // The gutter is for the scroll bar.
        let gutter = Frame::new().inner_margin(Margin { right: 10, ..Margin::ZERO });
        let contents = |ui: &mut Ui| {
            gutter.show(ui, |ui| tabs(ui, panel));
            ui.add_space(4.0);
            Panel::bottom("rules").frame(gutter).resizable(false).show(ui, |ui| rules::show(ui, panel));
            let (tab, height) = (panel.editor.tab(), ui.available_height());
            let body = |ui: &mut Ui| match tab {
                Tab::Path => self.path.show(ui, panel, height),
                Tab::Search => search::show(ui, panel),
                Tab::Check => {
                    check(ui, panel);
                    None
                }
            };
            ScrollArea::vertical()
                .id_salt(tab as u8)
                .auto_shrink(false)
                .show(ui, |ui| gutter.show(ui, body).inner)
                .inner
        };
        side.show(ui, contents).inner
    }
}

/// A row of buttons of equal width, of which one is on. Returns the one that was clicked.
fn segments<T: Copy + PartialEq>(ui: &mut Ui, current: T, all: &[(T, String)]) -> Option<T> {
    let width = ((ui.available_width() + 2.0) / all.len() as f32 - 2.0).floor();
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut is_clicked = |value, label: &str| {
            ui.add_sized(vec2(width, 28.0), Button::new(label).selected(value == current)).clicked()
        };
        all.iter().fold(None, |clicked, (value, label)| is_clicked(*value, label).then_some(*value).or(clicked))
    };
    ui.horizontal(row).inner
}

fn tabs(ui: &mut Ui, panel: &mut PanelContext) {
    let all = [Tab::Path, Tab::Search, Tab::Check].map(|tab| (tab, Command::Tab(tab).label()));
    panel.extend(segments(ui, panel.editor.tab(), &all).map(|tab| Command::Tab(tab).into()));
}

fn check(ui: &mut Ui, panel: &mut PanelContext) {
    let mode = panel.editor.checking().mode;
    ui.horizontal(|ui| {
        for (other, label) in
            [(CheckMode::Program, tr!("check-a-program")), (CheckMode::Answer, tr!("check-an-answer"))]
        {
            panel.on(&ui.radio(other == mode, label), Action::CheckMode(other));
        }
    });
    match mode {
        CheckMode::Answer => answer::show(ui, panel),
        CheckMode::Program => program::show(ui, panel),
    }
}
