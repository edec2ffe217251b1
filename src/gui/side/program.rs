//! The Check tab for a program: what to run, on which mazes, and what was found.

use eframe::egui::{Button, CollapsingHeader, DragValue, Grid, TextEdit, TextStyle, Ui};

use super::answer;
use crate::editor::{Action, Command, FilePurpose, MazeSource, Report, Sample};
use crate::gui::panel::PanelContext;
use crate::gui::remedies;
use crate::gui::widgets::{self, field};
use crate::judge::Trial;
use crate::maze::Size;
use crate::words::{Describe, Ruling, first_lines, tr};

const SHOWN_LINES: usize = 60;
/// The canvas is the place for a larger input.
const MOST_SHOWN_CELLS: usize = 50 * 50;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let checking = panel.editor.checking();
    if checking.report.is_none() {
        ui.label(tr!("program-invitation"));
    }
    ui.horizontal(|ui| {
        let edit = TextEdit::singleline(&mut panel.settings.stress.command).font(TextStyle::Monospace).margin(4);
        ui.add(edit.hint_text(tr!("program-command-hint")).desired_width(ui.available_width() - 70.0))
            .accessible_name(tr!("program-command"));
        panel.on(
            &ui.button(tr!("program-pick")).on_hover_text(tr!("program-pick-tip")),
            Action::AskForFile(FilePurpose::Program),
        );
    });
    if let Some(compile) = &checking.compile {
        widgets::caption(ui, tr!("program-compile"));
        widgets::code(ui, &tr!("program-compile-name"), compile);
    }
    sample(ui, panel);
    // They close for a run, to make room for its result.
    CollapsingHeader::new(tr!("program-options"))
        .open(panel.editor.is_testing().then_some(false))
        .show(ui, |ui| options(ui, panel));
    ui.horizontal_wrapped(|ui| {
        panel.primary(ui, Command::Stress);
        panel.button(ui, Command::Rerun).on_hover_text(PanelContext::tip(ui, Command::Rerun));
    });
    if panel.editor.is_testing() {
        ui.weak(tr!("program-running"));
    } else if let Some(report) = &checking.report {
        ui.separator();
        result(ui, panel, report);
    }
}

fn sample(ui: &mut Ui, panel: &mut PanelContext) {
    let name = |sample: &Sample| match sample {
        Sample::OpenMaze => tr!("program-like-open-maze"),
        Sample::Poj => tr!("program-like-poj"),
        Sample::File(path) => crate::excerpt::excerpt(&MazeSource::file(path).name()),
    };
    ui.horizontal(|ui| {
        ui.label(tr!("program-input-like"));
        let sample = &mut panel.settings.stress.sample;
        let picked = matches!(sample, Sample::File(_)).then(|| sample.clone());
        widgets::choice(
            ui,
            &tr!("program-input-like"),
            sample,
            [Sample::OpenMaze, Sample::Poj].into_iter().chain(picked),
            name,
        )
        .on_hover_text(tr!("program-input-like-tip"));
        panel.on(
            &ui.button(tr!("program-sample")).on_hover_text(tr!("program-sample-tip")),
            Action::AskForFile(FilePurpose::Sample),
        );
    });
}

fn options(ui: &mut Ui, panel: &mut PanelContext) {
    answer::strictness(ui, panel);
    let stress = &mut panel.settings.stress;
    ui.checkbox(&mut stress.unique, tr!("program-unique"));
    ui.checkbox(&mut stress.unsolvable, tr!("program-unsolvable"));
    ui.checkbox(&mut stress.outer_wall, tr!("program-outer-wall"));
    Grid::new("stress").num_columns(2).show(ui, |ui| {
        field(ui, &tr!("program-largest"), |ui| {
            let [rows, cols] = &mut stress.max_size;
            ui.add(DragValue::new(rows).range(1..=Size::MAX_SIDE)).accessible_name(tr!("program-most-rows"));
            ui.label("x");
            ui.add(DragValue::new(cols).range(1..=Size::MAX_SIDE)).accessible_name(tr!("program-most-columns"));
        });
        field(ui, &tr!("program-tests"), |ui| ui.add(DragValue::new(&mut stress.runs).range(1..=1_000_000)));
        field(ui, &tr!("program-time-limit"), |ui| {
            ui.add(
                DragValue::new(&mut stress.seconds)
                    .range(0.05..=600.0)
                    .speed(0.05)
                    .suffix(tr!("program-seconds-suffix")),
            )
        });
        field(ui, &tr!("seed"), |ui| {
            ui.add(TextEdit::singleline(&mut stress.seed).hint_text(tr!("program-seed-hint")).desired_width(110.0))
        });
    });
    let write = ui.add_enabled(!panel.editor.is_testing(), Button::new(tr!("program-write-tests")));
    panel.on(&write.on_hover_text(tr!("program-write-tests-tip")), Action::AskForFile(FilePurpose::TestFolder));
}

fn result(ui: &mut Ui, panel: &mut PanelContext, report: &Report) {
    match report {
        Report::Passed { tests, seed } => {
            widgets::outcome(ui, true, &tr!("program-done"));
            ui.label(tr!("no-failure-found", tests = *tests, seed = seed.to_string()));
        }
        Report::WroteTests { tests, seed, folder } => {
            widgets::outcome(ui, true, &tr!("program-done"));
            ui.label(tr!("tests-written", tests = *tests, seed = seed.to_string(), folder = folder.as_path()));
        }
        Report::NotTested(error) => widgets::problem(ui, &error.describe(panel.audience())),
        Report::Rerun(trial, _) => {
            diagnosis(ui, panel, trial);
            if !panel.editor.shows_reported_maze() {
                ui.weak(tr!("program-maze-changed"));
            }
            transcript(ui, trial);
        }
        Report::Found(finding) => {
            diagnosis(ui, panel, &finding.trial);
            ui.weak(finding.describe(panel.audience()));
            if let Some(caveat) = finding.caveat {
                ui.weak(caveat.describe(panel.audience()));
                remedies::check_button(ui, panel, caveat.remedy());
            }
            if !panel.editor.shows_reported_maze() {
                panel.button(ui, Command::OpenFinding);
            }
            transcript(ui, &finding.trial);
        }
    }
}

fn diagnosis(ui: &mut Ui, panel: &mut PanelContext, trial: &Trial) {
    answer::explain(ui, !trial.has_failed(), &Ruling::of_run(&trial.diagnosis, panel.audience()));
    if let Some(verdict) = trial.verdict() {
        answer::offer_remedies(ui, panel, verdict);
    }
    if let Some(verdict) = panel.editor.shown_verdict() {
        answer::legend(ui, verdict);
    }
}

fn transcript(ui: &mut Ui, trial: &Trial) {
    let input = (trial.maze.size().cells() <= MOST_SHOWN_CELLS).then(|| trial.input());

    let errors = Some(trial.errors.as_str()).filter(|errors| !errors.is_empty());
    for (title, text) in [
        (tr!("program-errors"), errors),
        (tr!("program-output"), Some(&trial.output)),
        (tr!("program-input"), input.as_deref()),
    ] {
        if let Some(text) = text {
            widgets::caption(ui, &title);
            widgets::code(ui, &title, &first_lines(text, SHOWN_LINES));
        }
    }
}
