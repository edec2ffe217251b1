//! Export Picture, with a live preview.

use eframe::egui::{DragValue, Grid, TextEdit, Ui, Vec2};

use super::dialog::Dialog;
use crate::editor::{Action, Derived, Editor, Revision};
use crate::gui::canvas::MazePainter;
use crate::gui::controls::{check, choice, input};
use crate::gui::panel::PanelContext;
use crate::gui::widgets::{self, field};
use crate::named::Named;
use crate::progress::Progress;
use crate::render::picture::{Overlays, Paper, Picture, PictureError, PictureKind, PictureOptions};
use crate::search::step::Algorithm;
use crate::words::{Describe, algorithm_label, paper_label, tr};

/// The revision, whether the path and the distances are wanted, and which search is animated.
type OverlaysWanted = (Revision, [bool; 2], Option<Algorithm>);

pub struct PictureForm {
    options: PictureOptions,
    overlays: Derived<OverlaysWanted, Result<Overlays, PictureError>>,
    maze_painter: MazePainter,
}

impl PictureForm {
    pub fn new(editor: &Editor) -> Self {
        let options = PictureOptions { cell: None, title: String::new(), ..editor.settings().picture.clone() };
        Self { options, overlays: Derived::default(), maze_painter: MazePainter::default() }
    }

    /// `cell` is the size that suits the maze.
    fn options(&mut self, ui: &mut Ui, cell: u32) {
        let options = &mut self.options;
        ui.horizontal(|ui| {
            for &kind in PictureKind::ALL {
                ui.selectable_value(&mut options.kind, kind, kind.name().to_uppercase());
            }
        });
        ui.add(check(&mut options.path, tr!("picture-path")));
        ui.add_enabled(options.path, check(&mut options.labels, tr!("picture-labels")));
        ui.add(check(&mut options.rulers, tr!("picture-rulers")));
        ui.add(check(&mut options.distances, tr!("picture-distances")));
        ui.add(check(&mut options.grid_lines, tr!("picture-grid-lines")));
        ui.add(check(&mut options.print, tr!("picture-print")));
        if options.kind == PictureKind::Pdf {
            ui.add_enabled(options.path, check(&mut options.answer_page, tr!("picture-answer-page")));
        }
        Grid::new("picture").num_columns(2).show(ui, |ui| {
            field(ui, &tr!("picture-heading"), |ui| {
                ui.add(input(
                    TextEdit::singleline(&mut options.title).hint_text(tr!("picture-no-heading")).desired_width(190.0),
                ))
            });
            if options.kind == PictureKind::Pdf {
                let papers = Paper::ALL.iter().copied();
                field(ui, &tr!("picture-paper"), |ui| {
                    choice(ui, &tr!("picture-paper"), &mut options.paper, papers, |paper| paper_label(*paper))
                });
                return;
            }
            let mut pixels = options.cell.unwrap_or(cell);
            if field(ui, &tr!("picture-cell"), |ui| {
                ui.add(input(
                    DragValue::new(&mut pixels).range(1..=1000).speed(0.2).suffix(tr!("picture-pixels-suffix")),
                ))
            })
            .changed()
            {
                options.cell = Some(pixels);
            }
            if options.kind == PictureKind::Gif {
                field(ui, &tr!("picture-search"), |ui| {
                    choice(
                        ui,
                        &tr!("picture-search"),
                        &mut options.algorithm,
                        Algorithm::ALL.iter().copied(),
                        |search| algorithm_label(*search),
                    )
                });
            }
        });
    }

    fn refusal(&mut self, ui: &mut Ui, error: PictureError, panel: &PanelContext) {
        widgets::problem(ui, &error.describe(panel.audience()));
        if let PictureError::TooManyPixels { fitting_cell: cell, .. } | PictureError::CellTooSmall { least: cell, .. } =
            error
            && ui.button(tr!("remedy-cell-size", pixels = cell)).clicked()
        {
            self.options.cell = Some(cell);
        }
    }

    fn preview(&mut self, ui: &mut Ui, panel: &PanelContext, picture: Option<&Picture>) {
        let animated = (self.options.kind == PictureKind::Gif).then_some(self.options.algorithm);
        let key = picture
            .map(|_| (panel.editor.document().revision(), [self.options.path, self.options.distances], animated));
        let work = |_: &_| {
            let picture = picture.cloned();
            move |progress: &Progress| picture.ok_or(crate::progress::Cancelled)?.work_out(progress)
        };
        if let Err(failure) = self.overlays.update(key, panel.editor.workers(), true, work) {
            widgets::problem(ui, &failure.describe(panel.audience()));
        }
        let overlays = self.overlays.value().map(|overlays| overlays.as_ref().as_ref());
        if let Some(Err(error)) = overlays {
            widgets::problem(ui, &error.describe(panel.audience()));
        }
        let scene = picture.zip(overlays.and_then(Result::ok)).map(|(picture, overlays)| picture.scene_with(overlays));
        let has_rulers = self.options.rulers && picture.is_some_and(|picture| !picture.is_bare());
        self.maze_painter.preview(ui, Vec2::splat(ui.available_width()), scene.as_ref(), has_rulers);
    }
}

impl Dialog for PictureForm {
    fn title(&self) -> String {
        tr!("picture-title")
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn verb(&self) -> Option<String> {
        Some(tr!("picture-verb"))
    }

    fn fields(&mut self, ui: &mut Ui, panel: &PanelContext, _: bool) -> Option<Action> {
        let (maze, settings) = (panel.editor.viewed(), &panel.settings);
        let plan = |options: &PictureOptions| {
            Picture::plan(maze.clone(), panel.editor.rules(), settings.notation, options.clone())
        };
        ui.columns_const(|[left, right]| {
            let fields = |ui: &mut Ui| {
                self.options(ui, plan(&self.options).map_or(1, |picture| picture.cell()));
                plan(&self.options).inspect_err(|&error| self.refusal(ui, error, panel)).ok()
            };
            let picture = left.vertical(fields).inner;
            self.preview(right, panel, picture.as_ref());
            let [width, height] = picture?.pixels();
            if self.options.kind != PictureKind::Pdf {
                widgets::caption(right, tr!("picture-extent", width = width, height = height));
            }
            Some(Action::ExportPicture(self.options.clone()))
        })
    }
}
