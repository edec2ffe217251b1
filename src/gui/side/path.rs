//! The Path tab: the length of the path, its cells, and the ways to take it out of the window.

use eframe::egui::{Align, Atom, Button, DragValue, Layout, RichText, ScrollArea, Ui, vec2};

use super::{facts, judge};
use crate::editor::{Action, Command, ShownSolution};
use crate::gui::controls::{dropdown, input};
use crate::gui::panel::PanelContext;
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::widgets;
use crate::i18n::{Describe, Explained, direction, format_label, join_with_commas, sentence, tr};
use crate::maze::{Leg, Maze, Move, Pos};
use crate::named::Named;
use crate::problem::{PathFormat, Question};
use crate::render::DrawnPath;

/// A scroll position is an `f32`, which could not tell the rows of a longer list apart.
const MAX_LISTED_STEPS: usize = 100_000;

#[derive(Default)]
pub struct PathTab {
    first_step: usize,
}

impl PathTab {
    /// The list takes what is left of `height`.
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext, height: f32) -> Option<Pos> {
        let (editor, bottom) = (panel.editor, ui.cursor().top() + height);
        let Some(solution) = editor.analysis.solution.value() else {
            if editor.analysis.is_live {
                ui.heading(tr!("job-solving"));
            } else {
                ui.heading(tr!("path-title"));
                ui.label(tr!("path-invitation"));
                ui.weak(tr!("path-other-tabs"));
            }
            return None;
        };
        if editor.open_case().is_some() {
            judge::show(ui, panel);
            output(ui, panel);
            ui.separator();
        }
        if editor.problem().is_some_and(|problem| problem.answer.question() == Question::Distances) {
            ui.weak(tr!("output-goal-is-idle"));
        }
        match &**solution {
            ShownSolution::Found(DrawnPath { path, .. }) => {
                ui.horizontal(|ui| {
                    if editor.viewed_maze().has_costs() {
                        ui.heading(tr!("path-cost", cost = path.cost()));
                        ui.weak(tr!("path-steps", steps = path.steps()));
                    } else {
                        ui.heading(tr!("path-steps", steps = path.steps()));
                        ui.weak(tr!("path-cells", cells = path.steps() + 1));
                    }
                });
            }
            ShownSolution::TooManyStates(error) => {
                ui.horizontal(|ui| ui.heading(tr!("cannot-search-title")));
                ui.label(sentence(&error.describe(panel.audience())));
                return None;
            }
            ShownSolution::None { reason, reached, .. } => {
                ui.horizontal(|ui| ui.heading(tr!("path-none")));
                let reason = sentence(&reason.describe(panel.audience()));
                ui.label(if reached.is_some() { tr!("path-reach-is-shaded", reason = reason) } else { reason });
            }
        }
        facts::show(ui, panel);
        if editor.open_case().is_none() {
            ui.separator();
            output(ui, panel);
        }
        self.list(ui, panel, solution.trail()?, bottom)
    }

    fn list(&mut self, ui: &mut Ui, panel: &mut PanelContext, trail: &DrawnPath, bottom: f32) -> Option<Pos> {
        let cells = trail.path.steps() + 1;
        let notation = panel.editor.notation();
        let mut pointed = None;
        self.first_step = if cells > MAX_LISTED_STEPS { self.first_step.min(cells - 1) } else { 0 };
        if cells > MAX_LISTED_STEPS {
            ui.horizontal(|ui| {
                let label = ui.label(tr!("path-list-from", cells = MAX_LISTED_STEPS));
                ui.add(input(
                    DragValue::new(&mut self.first_step).range(0..=cells - 1).speed(MAX_LISTED_STEPS as f64 / 50.0),
                ))
                .labelled_by(label.id);
            });
        }
        let height = (bottom - ui.cursor().top() - 20.0).max(5.0 * ROW_HEIGHT);
        let first = self.first_step;
        widgets::sunken_frame(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            ui.spacing_mut().button_padding.y = 0.0;
            let list = ScrollArea::vertical()
                .id_salt(first)
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true]);
            list.show_rows(ui, ROW_HEIGHT, (cells - first).min(MAX_LISTED_STEPS), |ui, rows| {
                let digits = trail.path.steps().to_string().len();
                for (step, pos) in (first + rows.start..first + rows.end).zip(trail.cells_from(first + rows.start)) {
                    let came = step
                        .checked_sub(1)
                        .map_or_else(|| tr!("role-start"), |index| move_text(panel.editor.viewed_maze(), trail, index));
                    let number = RichText::new(format!("{step:>digits$} ")).monospace().weak();
                    let atoms = (
                        number,
                        RichText::new(notation.label(pos)).monospace(),
                        Atom::grow(),
                        RichText::new(&came).weak(),
                    );
                    let button = Button::selectable(panel.editor.hovered() == Some(pos), atoms).truncate();
                    let row = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
                    pointed = pointed.or(row.hovered().then_some(pos));
                    panel.on(
                        &row.accessible_name(tr!("path-row", step = step, cell = notation.label(pos), came = came)),
                        Action::GoTo(pos),
                    );
                }
            });
        });
        pointed
    }
}

fn output(ui: &mut Ui, panel: &mut PanelContext) {
    ui.horizontal(|ui| {
        ui.label(tr!("path-format"));
        format_choice(ui, panel);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| panel.button(ui, Command::ClearPath));
    });
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, command) in columns.iter_mut().zip([Command::CopyPath, Command::ExportPath]) {
            let label = match command {
                _ if panel.editor.open_case().is_none() => command.label(),
                Command::CopyPath => tr!("output-copy"),
                _ => tr!("output-export"),
            };
            ui.vertical_centered_justified(|ui| panel.control(ui, command, Button::new(label)));
        }
    });
}

/// The list of path formats, in which `None` stands for the judge's format.
fn format_choice(ui: &mut Ui, panel: &mut PanelContext) {
    let has_judge = panel.editor.document.origin.case.is_some();
    let before = panel.editor.open_case().is_none().then_some(panel.settings.path_format);
    let all = has_judge.then_some(None).into_iter().chain(PathFormat::ALL.iter().copied().map(Some));
    let label = |format: Option<PathFormat>| format.map_or_else(|| tr!("output-format"), format_label);
    let mut chosen = before;
    let list = dropdown(ui, &tr!("path-format-name"), &mut chosen, all, label);
    if let Some(format) = chosen {
        list.on_hover_text(format.explanation());
        panel.settings.path_format = format;
    }
    if chosen.is_some() != before.is_some() {
        panel.send(Action::PreferOwnFormat(chosen.is_some()));
    }
}

/// The move, what came of it, and its cost where costs differ.
fn move_text(maze: &Maze, trail: &DrawnPath, index: usize) -> String {
    let made = match trail.path.move_at(index) {
        Move::Go(dir) => direction(dir),
        Move::Jump(_) => tr!("leg-jump"),
    };
    let Some(&Leg { from, transition, .. }) = trail.legs.get(index) else { return made };
    let keys = transition.to.keys.without(from.keys);
    let parts = [
        Some(made),
        transition.via.map(|_| tr!("leg-portal")),
        (transition.to.broken > from.broken).then(|| tr!("leg-breaks-wall")),
        (!keys.is_empty()).then(|| tr!("leg-takes-key", keys = keys.to_string())),
        maze.has_costs().then(|| tr!("leg-cost", cost = transition.cost)),
    ];
    join_with_commas(&parts.into_iter().flatten().collect::<Vec<_>>())
}
