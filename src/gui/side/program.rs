//! The Check tab for a program: what to run, on which mazes, and what was found.

use eframe::egui::{Button, CollapsingHeader, DragValue, Grid, TextEdit, TextStyle, Ui};

use super::answer;
use crate::editor::{Action, Command, MazeSource, Purpose, Report, Sample};
use crate::gui::panel::PanelContext;
use crate::gui::widgets::{self, field};
use crate::judge::Trial;
use crate::maze::Size;
use crate::words::{Audience, Describe, Ruling, first_lines};

const SHOWN_LINES: usize = 60;
/// The canvas is the place for a larger input.
const MOST_SHOWN_CELLS: usize = 50 * 50;

pub fn show(ui: &mut Ui, panel: &mut PanelContext) {
    let checking = panel.editor.checking();
    if checking.report.is_none() {
        ui.label("Mazelens gives your program mazes on standard input, and shrinks the first one that it gets wrong.");
    }
    ui.horizontal(|ui| {
        let edit = TextEdit::singleline(&mut panel.settings.stress.command).font(TextStyle::Monospace).margin(4);
        ui.add(edit.hint_text("Command that runs it").desired_width(ui.available_width() - 70.0))
            .accessible_name("Command");
        panel.on(&ui.button("Pick…").on_hover_text("A program, or its source"), Action::Ask(Purpose::Program));
    });
    if let Some(compile) = &checking.compile {
        widgets::caption(ui, "Compile it first:");
        widgets::code(ui, "How to compile", compile);
    }
    sample(ui, panel);
    // They close for a run, to make room for its result.
    CollapsingHeader::new("Options").open(panel.editor.is_testing().then_some(false)).show(ui, |ui| options(ui, panel));
    ui.horizontal_wrapped(|ui| {
        panel.primary(ui, Command::Stress);
        panel.button(ui, Command::Rerun).on_hover_text(PanelContext::tip(ui, Command::Rerun));
    });
    if panel.editor.is_testing() {
        ui.weak("Running… If a maze fails, shrinking it takes up to 15 seconds more.");
    } else if let Some(report) = &checking.report {
        ui.separator();
        result(ui, panel, report);
    }
}

fn sample(ui: &mut Ui, panel: &mut PanelContext) {
    let name = |sample: &Sample| match sample {
        Sample::OpenMaze => "the open maze".into(),
        Sample::Poj => "POJ 3984's".into(),
        Sample::File(path) => crate::excerpt::excerpt(&MazeSource::file(path).name()),
    };
    ui.horizontal(|ui| {
        ui.label("Input like");
        let sample = &mut panel.settings.stress.sample;
        let picked = matches!(sample, Sample::File(_)).then(|| sample.clone());
        widgets::choice(ui, "Input like", sample, [Sample::OpenMaze, Sample::Poj].into_iter().chain(picked), name)
            .on_hover_text("The layout, symbols and header that your program reads");
        panel.on(&ui.button("File…").on_hover_text("A judge's sample input"), Action::Ask(Purpose::Sample));
    });
}

fn options(ui: &mut Ui, panel: &mut PanelContext) {
    answer::demands(ui, panel);
    let stress = &mut panel.settings.stress;
    ui.checkbox(&mut stress.unique, "Only mazes with one shortest path");
    ui.checkbox(&mut stress.unsolvable, "Mazes with no path too");
    ui.checkbox(&mut stress.outer_wall, "Always an outer wall");
    Grid::new("stress").num_columns(2).show(ui, |ui| {
        field(ui, "Largest", |ui| {
            let [rows, cols] = &mut stress.max_size;
            ui.add(DragValue::new(rows).range(1..=Size::MAX_SIDE)).accessible_name("Most rows");
            ui.label("x");
            ui.add(DragValue::new(cols).range(1..=Size::MAX_SIDE)).accessible_name("Most columns");
        });
        field(ui, "Tests", |ui| ui.add(DragValue::new(&mut stress.runs).range(1..=1_000_000)));
        field(ui, "Time limit", |ui| {
            ui.add(DragValue::new(&mut stress.seconds).range(0.05..=600.0).speed(0.05).suffix(" s"))
        });
        field(ui, "Seed", |ui| {
            ui.add(TextEdit::singleline(&mut stress.seed).hint_text("new each time").desired_width(110.0))
        });
    });
    let write = ui.add_enabled(!panel.editor.is_testing(), Button::new("Write the Tests to a Folder…"));
    panel.on(&write.on_hover_text("Numbered .in and .out files; no program is run"), Action::Ask(Purpose::TestFolder));
}

fn result(ui: &mut Ui, panel: &mut PanelContext, report: &Report) {
    match report {
        Report::Passed(text) => {
            widgets::outcome(ui, true, "Done");
            ui.label(text);
        }
        Report::Problem(text) => widgets::problem(ui, text),
        Report::Rerun(trial) => {
            diagnosis(ui, panel, trial);
            if !panel.editor.shows_reported_maze() {
                ui.weak("The maze has changed since this run.");
            }
            transcript(ui, trial);
        }
        Report::Found(finding) => {
            diagnosis(ui, panel, &finding.trial);
            ui.weak(finding.describe(Audience::window(panel.settings.notation)));
            if let Some(caveat) = finding.caveat {
                ui.weak(caveat.describe(Audience::window(panel.settings.notation)));
            }
            if !panel.editor.shows_reported_maze() {
                panel.button(ui, Command::OpenFinding);
            }
            transcript(ui, &finding.trial);
        }
    }
}

fn diagnosis(ui: &mut Ui, panel: &PanelContext, trial: &Trial) {
    answer::explain(
        ui,
        !trial.has_failed(),
        &Ruling::of_run(&trial.diagnosis, Audience::window(panel.settings.notation)),
    );
    if let Some(verdict) = panel.editor.shown_verdict() {
        answer::legend(ui, verdict);
    }
}

fn transcript(ui: &mut Ui, trial: &Trial) {
    let input = (trial.maze.size().cells() <= MOST_SHOWN_CELLS).then(|| trial.input());

    let errors = Some(trial.errors.as_str()).filter(|errors| !errors.is_empty());
    for (title, text) in [("Its errors", errors), ("Its output", Some(&trial.output)), ("Its input", input.as_deref())]
    {
        if let Some(text) = text {
            widgets::caption(ui, title);
            widgets::code(ui, title, &first_lines(text, SHOWN_LINES));
        }
    }
}
