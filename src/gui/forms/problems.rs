//! File > Problem: the built-in problems as a list to search, with each one's sentence and sample.

use std::sync::Arc;

use eframe::egui::{Align, Button, Key, Layout, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use super::dialog::{Dialog, DialogFrame};
use crate::editor::{Action, Editor, FilePurpose, Replacement};
use crate::gui::controls::input;
use crate::gui::panel::PanelContext;
use crate::gui::widgets;
use crate::i18n::{capitalised, join_with_commas, problem_about, problem_keywords, problem_title, tr};
use crate::problem::{Problem, built_in, matches_query};

const LIST_HEIGHT: f32 = 330.0;

pub struct ProblemsForm {
    /// Every problem, with the keywords by which it is searched.
    all: Vec<(Arc<Problem>, String)>,
    query: String,
    chosen: Option<Arc<Problem>>,
    /// The window has no maze of the user's yet, so the sample is what they most likely want.
    prefers_sample: bool,
}

impl ProblemsForm {
    pub fn new(editor: &Editor) -> Self {
        let own = editor.problem().filter(|own| !built_in().contains(own));
        let with_keywords =
            |problem: &Arc<Problem>| (Arc::clone(problem), join_with_commas(&problem_keywords(problem)));
        Self {
            all: own.into_iter().chain(built_in()).map(with_keywords).collect(),
            query: String::new(),
            chosen: editor.problem().cloned(),
            prefers_sample: editor.is_on_initial_maze(),
        }
    }

    fn list(&mut self, ui: &mut Ui, is_new: bool) {
        // The arrow keys are read before the search field, which would consume them.
        let [up, down] =
            [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let edit = TextEdit::singleline(&mut self.query).hint_text(tr!("problems-search-hint"));
        let field = ui.add(input(edit.desired_width(f32::INFINITY))).accessible_name(tr!("problems-search"));
        if is_new {
            field.request_focus();
        }
        let is_match = |(problem, keywords): &&(Arc<Problem>, String)| matches_query(problem, &self.query, keywords);
        let matching: Vec<&Arc<Problem>> = self.all.iter().filter(is_match).map(|(problem, _)| problem).collect();
        let index = matching.iter().position(|&problem| Some(problem) == self.chosen.as_ref()).unwrap_or(0);
        let index = (index + usize::from(down)).saturating_sub(up.into()).min(matching.len().saturating_sub(1));
        self.chosen = matching.get(index).copied().cloned();
        widgets::sunken_frame(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list =
                ScrollArea::vertical().id_salt("problems").max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
            list.auto_shrink(false).show(ui, |ui| {
                for (each, &problem) in matching.iter().enumerate() {
                    let row = ui.add(
                        Button::selectable(each == index, problem_title(problem)).truncate().min_size(vec2(0.0, 22.0)),
                    );
                    if each == index && (is_new || up || down || field.changed()) {
                        row.scroll_to_me(None);
                    }
                    if row.clicked() {
                        self.chosen = Some(Arc::clone(problem));
                    }
                }
                if matching.is_empty() {
                    ui.weak(tr!("problems-none-match"));
                }
            });
        });
    }

    fn details(&self, ui: &mut Ui, problem: &Arc<Problem>) {
        ui.label(widgets::subheading(problem_title(problem)));
        ui.label(problem_about(problem));
        if let Some((_, keywords)) = self.all.iter().find(|(each, _)| each == problem) {
            ui.weak(capitalised(keywords));
        }
        let texts = problem.samples.iter().flat_map(|sample| [&sample.test.text].into_iter().chain(&sample.output));
        for (text, name) in texts.zip([tr!("problems-input"), tr!("problems-output")]) {
            widgets::caption(ui, &name);
            widgets::code(ui, &name, text.trim_end());
        }
    }

    /// The actions for the chosen problem, each with its label. Enter takes the first.
    fn actions(&self) -> Vec<(String, Action)> {
        let Some(problem) = &self.chosen else { return Vec::new() };
        let mut actions = vec![(tr!("problems-use"), Action::SetProblem(Some(Arc::clone(problem))))];
        actions.extend(Replacement::sample_of(problem).map(|sample| (tr!("problems-open-sample"), sample.into())));
        if self.prefers_sample {
            actions.reverse();
        }
        actions
    }
}

impl Dialog for ProblemsForm {
    fn frame(&self) -> DialogFrame {
        let verb = self.actions().into_iter().next().map_or_else(|| tr!("problems-use"), |(label, _)| label);
        DialogFrame { title: tr!("problems-title"), accept: Some(verb), width: 720.0 }
    }

    fn fields(&mut self, ui: &mut Ui, _: &mut PanelContext, is_new: bool) -> Option<Action> {
        ui.columns_const(|[left, right]| {
            self.list(left, is_new);
            if let Some(problem) = &self.chosen {
                let details = ScrollArea::vertical().id_salt("details").max_height(LIST_HEIGHT + 40.0);
                details.show(right, |ui| ui.with_layout(Layout::top_down(Align::Min), |ui| self.details(ui, problem)));
            }
        });
        self.actions().into_iter().next().map(|(_, action)| action)
    }

    fn other_buttons(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        for (label, action) in self.actions().into_iter().skip(1) {
            panel.on(&ui.add(Button::new(label).min_size(widgets::DIALOG_BUTTON)), action);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let button = ui.add(Button::new(tr!("problems-from-file")).min_size(widgets::DIALOG_BUTTON));
            panel.on(&button.on_hover_text(tr!("problems-from-file-tip")), Action::AskForFile(FilePurpose::Problem));
        });
    }
}
