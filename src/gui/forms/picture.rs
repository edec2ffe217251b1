//! Export Picture, with a live preview.

use clap::ValueEnum;
use eframe::egui::{Checkbox, DragValue, Grid, TextEdit, Ui, Vec2};

use super::Dialog;
use crate::editor::{Action, Derived, Editor, Revision};
use crate::gui::canvas::Easel;
use crate::gui::desk::Desk;
use crate::gui::widgets::{self, choice, field};
use crate::progress::Progress;
use crate::render::picture::{Findings, Kind, Options, Paper, Picture};
use crate::search::step::Algorithm;
use crate::words::{capitalised, grouped, value_name};

pub struct PictureForm {
    options: Options,
    /// The key says whether the path and the distances are wanted.
    findings: Derived<(Revision, [bool; 2]), Findings>,
    easel: Easel,
}

impl PictureForm {
    pub fn new(editor: &Editor) -> Self {
        let options = Options { cell: None, title: String::new(), ..editor.settings().picture.clone() };
        Self { options, findings: Derived::default(), easel: Easel::default() }
    }

    /// `cell` is the size that suits the maze.
    fn options(&mut self, ui: &mut Ui, cell: u32) {
        let options = &mut self.options;
        ui.horizontal(|ui| {
            for &kind in Kind::value_variants() {
                ui.selectable_value(&mut options.kind, kind, value_name(&kind).to_uppercase());
            }
        });
        ui.checkbox(&mut options.path, "Path");
        ui.add_enabled(options.path, Checkbox::new(&mut options.labels, "Coordinate labels"));
        ui.checkbox(&mut options.rulers, "Rulers");
        ui.checkbox(&mut options.distances, "Distances");
        ui.checkbox(&mut options.grid_lines, "Grid lines");
        ui.checkbox(&mut options.print, "Black and white, for print");
        if options.kind == Kind::Pdf {
            ui.add_enabled(
                options.path,
                Checkbox::new(&mut options.answer_page, "Puzzle first, answer on the next page"),
            );
        }
        Grid::new("picture").num_columns(2).show(ui, |ui| {
            field(ui, "Title", |ui| {
                ui.add(TextEdit::singleline(&mut options.title).hint_text("none").desired_width(190.0).margin(4))
            });
            if options.kind == Kind::Pdf {
                let papers = Paper::value_variants().iter().copied();
                field(ui, "Paper", |ui| {
                    choice(ui, "Paper", &mut options.paper, papers, |paper| capitalised(&value_name(paper)))
                });
                return;
            }
            let mut pixels = options.cell.unwrap_or(cell);
            if field(ui, "Cell", |ui| ui.add(DragValue::new(&mut pixels).range(1..=1000).speed(0.2).suffix(" px")))
                .changed()
            {
                options.cell = Some(pixels);
            }
            if options.kind == Kind::Gif {
                field(ui, "Search", |ui| {
                    choice(ui, "Search", &mut options.algorithm, Algorithm::ALL, |search| search.name().into())
                });
            }
        });
    }

    fn preview(&mut self, ui: &mut Ui, desk: &Desk, picture: Option<&Picture>) {
        let key = picture.map(|_| (desk.editor.document().revision(), [self.options.path, self.options.distances]));
        let work = || {
            let picture = picture.cloned();
            move |progress: &Progress| picture.ok_or(crate::progress::Cancelled)?.work_out(progress)
        };
        if let Err(panicked) = self.findings.keep_up(key, desk.editor.workers(), true, work) {
            widgets::problem(ui, &panicked.to_string());
        }
        let scene = picture.zip(self.findings.value()).map(|(picture, findings)| picture.scene_with(findings));
        let has_rulers = self.options.rulers && picture.is_some_and(|picture| !picture.is_bare());
        self.easel.preview(ui, Vec2::splat(ui.available_width()), scene.as_ref(), has_rulers);
    }
}

impl Dialog for PictureForm {
    fn title(&self) -> String {
        "Export a picture".into()
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn verb(&self) -> Option<&'static str> {
        Some("Export…")
    }

    fn fields(&mut self, ui: &mut Ui, desk: &Desk, _: bool) -> Option<Action> {
        let (maze, settings) = (desk.editor.document().maze(), &desk.settings);
        let plan = |options: &Options| Picture::plan(maze.clone(), settings.rules, settings.notation, options.clone());
        ui.columns_const(|[left, right]| {
            let fields = |ui: &mut Ui| {
                self.options(ui, plan(&self.options).map_or(1, |picture| picture.cell()));
                plan(&self.options).inspect_err(|why| widgets::problem(ui, why)).ok()
            };
            let picture = left.vertical(fields).inner;
            self.preview(right, desk, picture.as_ref());
            let [width, height] = picture?.pixels().map(grouped);
            if self.options.kind != Kind::Pdf {
                widgets::caption(right, format!("{width} x {height} pixels"));
            }
            Some(Action::ExportPicture(self.options.clone()))
        })
    }
}
