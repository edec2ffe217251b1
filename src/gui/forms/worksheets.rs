//! Worksheets, with a preview of the first sheet and of the key.

use eframe::egui::{DragValue, Grid, TextEdit, Ui};

use super::dialog::{Dialog, DialogFrame};
use super::page_preview::{PagePreview, RenderedPages};
use super::seed::SeedField;
use super::size::SizeFields;
use crate::editor::{Action, Editor, FilePurpose, WorksheetRequest};
use crate::generate::{Assignment, AssignmentError, fresh_seed};
use crate::gui::controls::{checkbox, dropdown, input, radio};
use crate::gui::panel::PanelContext;
use crate::gui::widgets::{self, field};
use crate::i18n::{Describe, Explained, paper_label, tr};
use crate::named::Named;
use crate::progress::Progress;
use crate::render::picture::Paper;
use crate::search::ExerciseKind;

pub struct WorksheetsForm {
    request: WorksheetRequest,
    size: SizeFields,
    seed: SeedField,
    preview: PagePreview<WorksheetRequest, AssignmentError>,
}

impl WorksheetsForm {
    pub fn new(editor: &Editor) -> Self {
        let (size, seed, settings) = (ExerciseKind::default().default_size(), fresh_seed(), &editor.settings);
        let rules = editor.rules().over(editor.shown_blocks().rules);
        let request = WorksheetRequest {
            assignment: Assignment { question: ExerciseKind::default(), count: 30, size, steps: None, seed, rules },
            title: String::new(),
            paper: settings.picture.paper,
            notation: settings.notation,
            has_maze_files: false,
        };
        Self { request, size: SizeFields::of(size), seed: SeedField::of(seed), preview: PagePreview::default() }
    }

    /// Shows the options, and returns whether the seed and the size are valid.
    fn options(&mut self, ui: &mut Ui) -> bool {
        ui.spacing_mut().interact_size.x = 56.0;
        ui.label(widgets::subheading(tr!("worksheets-question")));
        let before = self.request.assignment.question;
        for &question in ExerciseKind::ALL {
            ui.add(radio(&mut self.request.assignment.question, question, question.explanation()));
        }
        let Assignment { question, size, .. } = self.request.assignment;
        if question != before && size == before.default_size() {
            self.size = SizeFields::of(question.default_size());
        }
        Grid::new("worksheets").num_columns(2).show(ui, |ui| {
            let count = DragValue::new(&mut self.request.assignment.count).speed(0.2);
            field(ui, &tr!("worksheets-count"), |ui| ui.add(input(count)));
            self.size.show(ui, false);
            self.steps(ui);
            let title = TextEdit::singleline(&mut self.request.title).hint_text(tr!("worksheets-usual-title"));
            field(ui, &tr!("picture-heading"), |ui| ui.add(input(title.desired_width(170.0))));
        });
        widgets::caption(ui, tr!("worksheets-about"));
        widgets::collapsible(ui, "worksheet options", tr!("search-more"), false, |ui| self.more_options(ui));
        let seed = self.seed.checked(ui);
        let Some((size, seed)) = self.size.checked(ui).zip(seed) else { return false };
        let assignment = &mut self.request.assignment;
        // A range that was chosen for one size seldom suits another.
        assignment.steps.take_if(|_| size != assignment.size);
        (assignment.size, assignment.seed) = (size, seed);
        true
    }

    fn steps(&mut self, ui: &mut Ui) {
        let assignment = &mut self.request.assignment;
        let before = assignment.steps.clone().or_else(|| assignment.default_steps().ok()).unwrap_or(0..=0);
        let (mut fewest, mut max) = before.clone().into_inner();
        field(ui, &tr!("worksheets-steps"), |ui| {
            let tip = tr!("worksheets-steps-tip");
            let number = |value| input(DragValue::new(value).speed(0.2).update_while_editing(false));
            ui.add(number(&mut fewest)).accessible_name(tr!("worksheets-fewest")).on_hover_text(&tip);
            ui.label("–");
            ui.add(number(&mut max)).accessible_name(tr!("worksheets-most")).on_hover_text(&tip);
        });
        if fewest != *before.start() {
            assignment.steps = Some(fewest..=max.max(fewest));
        } else if max != *before.end() {
            assignment.steps = Some(fewest.min(max)..=max);
        }
    }

    fn more_options(&mut self, ui: &mut Ui) {
        Grid::new("worksheet options").num_columns(2).show(ui, |ui| {
            field(ui, &tr!("picture-paper"), |ui| {
                dropdown(ui, &tr!("picture-paper"), &mut self.request.paper, Paper::ALL, paper_label)
            });
            self.seed.show(ui);
        });
        ui.add(checkbox(&mut self.request.has_maze_files, tr!("worksheets-maze-files")));
    }

    fn preview(&mut self, ui: &mut Ui, panel: &PanelContext, is_wanted: bool) {
        /// The first page of an answer key holds at most this many.
        const MAX_PREVIEWED_SHEETS: usize = 6;
        let mut first = self.request.clone();
        first.assignment.count = first.assignment.count.min(MAX_PREVIEWED_SHEETS);
        self.preview.show(ui, panel, is_wanted.then_some(first), |order| {
            let order = order.clone();
            move |progress: &Progress| {
                Ok(order.assignment.generate(progress)?.map(|set| {
                    let worksheets = order.worksheets(&set);
                    RenderedPages {
                        previews: worksheets.preview().unwrap_or_default(),
                        missing: worksheets.missing_characters(),
                    }
                }))
            }
        });
    }
}

impl Dialog for WorksheetsForm {
    fn frame(&self) -> DialogFrame {
        DialogFrame { title: tr!("worksheets-title"), accept: Some(tr!("worksheets-verb")), width: 660.0 }
    }

    fn fields(&mut self, ui: &mut Ui, panel: &mut PanelContext, _: bool) -> Option<Action> {
        ui.columns_const(|[left, right]| {
            let is_read = left.vertical(|ui| self.options(ui)).inner;
            let refusal = self.request.assignment.default_steps().err();
            let is_sound = is_read && refusal.is_none();
            right.vertical(|ui| {
                if let Some(error) = refusal {
                    widgets::error_label(ui, &error.describe(panel.audience()));
                }
                self.preview(ui, panel, is_sound);
            });
            (is_sound && !self.preview.is_refused())
                .then(|| Action::AskForFile(FilePurpose::Worksheets(self.request.clone().into())))
        })
    }
}
