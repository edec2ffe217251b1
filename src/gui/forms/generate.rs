//! Generate, with a live preview.

use std::sync::Arc;

use eframe::egui::{Grid, Slider, Ui, Vec2};

use super::dialog::{Dialog, DialogFrame};
use super::seed::SeedField;
use super::size::SizeFields;
use crate::editor::{Action, Derived, Replacement};
use crate::generate::{Generator, Recipe, fresh_seed};
use crate::gui::canvas::MazePainter;
use crate::gui::controls::{checkbox, dropdown, slider};
use crate::gui::panel::PanelContext;
use crate::gui::{theme, widgets};
use crate::i18n::{Describe, Explained, generator_label, problem_title, sentence, size_error, tr};
use crate::judge::{NoLegalInput, default_recipe, legal_case};
use crate::maze::{Maze, Size};
use crate::named::Named;
use crate::problem::Problem;
use crate::progress::Progress;
use crate::render::Scene;

/// The preview of a larger maze would be an even grey, and slow.
const MAX_PREVIEWED_CELLS: usize = 1 << 20;

pub struct GenerateForm {
    kind: Generator,
    size: SizeFields,
    density: u8,
    has_terrain: bool,
    has_thin_walls: bool,
    seed: SeedField,
    /// The window's problem, and whether to generate an input of it.
    problem: Option<(Arc<Problem>, bool)>,
    preview: Derived<(Recipe, bool), Result<Maze, NoLegalInput>>,
    maze_painter: MazePainter,
}

impl GenerateForm {
    pub fn new(problem: Option<&Arc<Problem>>) -> Self {
        let plain = Recipe::new(Generator::Backtracker, Size::clamped(21, 31), 0);
        let Recipe { kind, size, .. } = problem.map_or(plain, |problem| default_recipe(problem, 0));
        let seed = SeedField::of(fresh_seed());
        let (preview, maze_painter) = (Derived::default(), MazePainter::default());
        Self {
            kind,
            size: SizeFields::of(size),
            problem: problem.map(|problem| (Arc::clone(problem), true)),
            density: Recipe::DEFAULT_DENSITY,
            has_terrain: false,
            has_thin_walls: false,
            seed,
            preview,
            maze_painter,
        }
    }

    fn wanted_problem(&self) -> Option<Arc<Problem>> {
        self.problem.clone().and_then(|(problem, is_wanted)| is_wanted.then_some(problem))
    }

    fn recipe(&mut self, ui: &mut Ui) -> Option<Recipe> {
        ui.spacing_mut().interact_size.x = 64.0;
        ui.spacing_mut().slider_width = 90.0;
        Grid::new("recipe").num_columns(2).show(ui, |ui| {
            widgets::field(ui, &tr!("generate-kind"), |ui| {
                dropdown(ui, &tr!("generate-kind"), &mut self.kind, Generator::ALL, generator_label)
            });
            self.size.show(ui, false);
            self.seed.show(ui);
            if self.kind.has_density() {
                widgets::field(ui, &tr!("generate-walls"), |ui| {
                    ui.add(slider(Slider::new(&mut self.density, 0..=100).suffix("%")))
                });
            }
        });
        if let Some((problem, is_wanted)) = &mut self.problem {
            ui.add(checkbox(is_wanted, tr!("generate-input", title = problem_title(problem))));
        }
        let may_be_thin = self.wanted_problem().is_none() && self.kind.has_corridors();
        if may_be_thin {
            ui.add(checkbox(&mut self.has_thin_walls, tr!("generate-thin-walls")));
        }
        let has_thin_walls = may_be_thin && self.has_thin_walls;
        if self.wanted_problem().is_none() && !has_thin_walls {
            ui.add(checkbox(&mut self.has_terrain, tr!("generate-terrain")));
        }
        ui.weak(sentence(&self.kind.explanation()));
        let seed = self.seed.checked(ui);
        let recipe = Recipe {
            kind: self.kind,
            size: self.size.checked(ui)?,
            seed: seed?,
            density: self.density,
            has_terrain: self.has_terrain,
            has_thin_walls,
        };
        recipe.stored_size().inspect_err(|&error| widgets::error_label(ui, &size_error(error))).ok().map(|_| recipe)
    }

    fn preview(&mut self, ui: &mut Ui, panel: &PanelContext, recipe: Option<Recipe>) {
        let smaller = |size: Size| Size::clamped(size.rows().min(141), size.cols().min(141));
        let shown = recipe.map(|recipe| {
            // Each thin wall is drawn as a separate line, so the limit is lower for them.
            if recipe.size.cells() > if recipe.has_thin_walls { MAX_PREVIEWED_CELLS / 16 } else { MAX_PREVIEWED_CELLS }
            {
                Recipe { size: smaller(recipe.size), ..recipe }
            } else {
                recipe
            }
        });
        let problem = self.wanted_problem();
        let key = shown.map(|recipe| (recipe, problem.is_some()));
        let work = |&(recipe, _): &(Recipe, bool)| {
            move |progress: &Progress| {
                if let Some(problem) = problem {
                    return Ok(legal_case(&problem, recipe, progress)?.map(|case| case.maze));
                }
                let maze = recipe.generate(progress)?;
                Ok(Ok(recipe.has_thin_walls.then(|| maze.in_rooms()).flatten().unwrap_or(maze)))
            }
        };
        if let Err(failure) = self.preview.update(key, &panel.editor.jobs.workers, true, work) {
            widgets::error_label(ui, &failure.describe(panel.audience()));
        }
        let made = self.preview.value().map(|made| &**made);
        if let Some(Err(error)) = made {
            return widgets::error_label(ui, &error.describe(panel.audience()));
        }
        let scene = made
            .and_then(|made| made.as_ref().ok())
            .map(|maze| Scene { grid_lines: false, ..Scene::new(maze, theme::palette(ui), panel.editor.notation()) });
        self.maze_painter.preview(ui, Vec2::splat(ui.available_width()), scene.as_ref());
        if let Some(sample) = shown.filter(|_| shown != recipe) {
            widgets::caption(ui, tr!("generate-sample", size = sample.size));
        }
    }
}

impl Dialog for GenerateForm {
    fn frame(&self) -> DialogFrame {
        DialogFrame { title: tr!("generate-title"), accept: Some(tr!("generate-verb")), width: 600.0 }
    }

    fn fields(&mut self, ui: &mut Ui, panel: &mut PanelContext, _: bool) -> Option<Action> {
        ui.columns_const(|[left, right]| {
            let recipe = left.vertical(|ui| self.recipe(ui)).inner;
            self.preview(right, panel, recipe);
            let recipe = recipe.filter(|_| self.preview.value().is_none_or(|made| made.is_ok()))?;
            let as_input = |problem| Replacement::GenerateInput(problem, recipe);
            Some(self.wanted_problem().map_or(Replacement::Generate(recipe), as_input).into())
        })
    }
}
