//! The canvas: the maze, with whatever the open tab has to show on it.

mod camera;
mod convert;
mod input;
mod original;
mod overlay;
mod paint;

use eframe::egui::{EventFilter, Key, Memory, Rect, Role, Sense, Ui, WidgetInfo, vec2};

pub use camera::Camera;
pub use convert::frame as frame_of;
pub use original::OriginalPainter;
pub use paint::{MazePainter, paint_figures};

use super::focus::canvas_id;
use super::panel::PanelContext;
use super::theme;
use crate::editor::{Editor, Solution, Tab};
use crate::format;
use crate::maze::{Area, Pos, is_room};
use crate::maze::{Cost, Item};
use crate::render::{Claim, RULER_HEIGHT, Scene, SearchView, View, ruler_width};
use crate::words::{role_name, tr};

/// The side panel's handle reaches this far into the canvas.
const HANDLE: f32 = 6.0;

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    /// The cell that the pointer is on in a panel's list.
    pub pointed: Option<Pos>,
    input: input::Input,
    maze_painter: MazePainter,
    underlay: OriginalPainter,
    overlay: overlay::Overlay,
    /// When the search reached its end, in egui's seconds.
    traced_since: Option<f64>,
}

/// A cell in words, such as `(0, 0) floor, start`.
pub fn describe(editor: &Editor, block: Pos) -> String {
    let (maze, pos) = (editor.viewed(), editor.viewed_cell(block));
    let cell = editor.settings().notation.label(pos);
    if editor.shows_rooms() && !is_room(block) {
        let is_wall = editor.shown().walls.get(block);
        return if is_wall { tr!("wall-beside", cell = cell) } else { tr!("opening-beside", cell = cell) };
    }
    let terrain = role_name(match maze.costs.get(pos) {
        _ if maze.walls.get(pos) => format::Role::Wall,
        Cost::FLOOR => format::Role::Floor,
        cost => format::Role::Cost(cost),
    });
    match maze.end_at(pos).map(Item::End).or(maze.items.get(pos)) {
        Some(item) => tr!("cell-with-mark", cell = cell, terrain = terrain, mark = role_name(item.into())),
        None => tr!("cell", cell = cell, terrain = terrain),
    }
}

impl Canvas {
    fn aim(&mut self, ui: &Ui, editor: &Editor) -> View {
        let (outer, size) = (ui.max_rect(), editor.viewed().size());
        let clip = Rect::from_min_max(outer.min + vec2(ruler_width(size), RULER_HEIGHT), outer.max - vec2(HANDLE, 0.0));
        self.camera.aim(size, clip, ui.pixels_per_point());
        self.camera.view()
    }

    /// `is_covered` is whether a menu or a dialog has the input.
    pub fn interact(&mut self, ui: &Ui, panel: &mut PanelContext, is_covered: bool) {
        let clip = convert::rect(self.aim(ui, panel.editor).clip);
        let response = ui.interact(clip, canvas_id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, tr!("maze-grid")));
        let is_free = ui.memory(Memory::focused).is_none() && !ui.input(|input| input.key_pressed(Key::Tab));
        if !is_covered && (is_free || response.is_pointer_button_down_on()) {
            response.request_focus();
        }
        let keeps = EventFilter { tab: false, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas_id(), keeps));
        self.input.read(ui, panel, &mut self.camera, if is_covered { Rect::NOTHING } else { clip });
    }

    pub fn paint(&mut self, ui: &Ui, editor: &Editor) {
        let (view, mut scene) = (self.aim(ui, editor), scene(ui, editor));
        scene.trail_from = self.trace_back(ui, editor);
        ui.painter().rect_filled(ui.max_rect(), 0, theme::colour(scene.palette.backdrop));
        let painter = ui.painter_at(convert::rect(view.clip));
        let blocks = input::block_view(editor, view);
        self.maze_painter.paint_cells(&painter, &scene, view);
        if let Some(original) = editor.original().filter(|_| editor.shows_original()) {
            self.underlay.paint_under(&painter, original, blocks);
        }
        paint_figures(&painter, scene.figures(view));
        self.overlay.paint(ui, &painter, editor, blocks, self.pointed.map(|pos| editor.block_of(pos)));
        paint::paint_figures(ui.painter(), scene.rulers(view));

        let cursor = editor.drawing().cursor;
        let cell = ui.interact(
            overlay::outline_of(Area::between(cursor, cursor), blocks),
            canvas_id().with("cursor"),
            Sense::hover(),
        );
        cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, describe(editor, cursor)));
        ui.ctx().accesskit_node_builder(canvas_id(), |node| node.set_active_descendant(cell.id.accesskit_id()));
    }

    /// How far the path is still to be traced back from the goal, at the end of a search.
    fn trace_back(&mut self, ui: &Ui, editor: &Editor) -> usize {
        let (now, trail) = (ui.input(|input| input.time), editor.stepper().trail());
        self.traced_since = trail.map(|_| self.traced_since.unwrap_or(now));
        let Some((steps, since)) = trail.map(|trail| trail.path.steps() as f64).zip(self.traced_since) else {
            return 0;
        };
        let left = (steps * (1.0 - (now - since) / (steps * 0.09).clamp(0.1, 1.2))) as usize;
        if left > 0 {
            ui.ctx().request_repaint();
        }
        left
    }
}

fn scene<'a>(ui: &Ui, editor: &'a Editor) -> Scene<'a> {
    let settings = editor.settings();
    let analysis = editor.analysis();
    let stepper = editor.stepper();
    let verdict = editor.shown_verdict();
    let mut scene = Scene::new(editor.viewed(), theme::palette(ui), settings.notation);
    (scene.labels, scene.grid_lines) = (settings.labels, settings.grid_lines);
    let solution = analysis.solution.value().map(|solution| &**solution);
    let shortest_cells = analysis.shortest_cells.value().map(|cells| &**cells);
    let blocking = analysis.blocking.value().map_or(&[][..], |walls| walls);
    match editor.tab() {
        Tab::Search => {
            let look = settings.search_look;
            scene.search = stepper.log().map(|log| SearchView {
                log,
                now: stepper.now(),
                plane: stepper.plane(),
                queue: stepper.queue(),
                look,
            });
            (scene.trail, scene.labels, scene.shade, scene.crossed) =
                (stepper.trail(), false, shortest_cells, blocking);
        }
        Tab::Check if verdict.is_none() && !analysis.is_live => {}
        Tab::Path | Tab::Check => {
            scene.trail = solution.and_then(Solution::trail);
            scene.shade =
                if let Some(Solution::None { reached, .. }) = solution { reached.as_ref() } else { shortest_cells };
            scene.crossed = blocking;
            scene.claim = verdict.map(|verdict| Claim { spots: &verdict.claimed, bad_step: verdict.bad_step });
            scene.labels &= verdict.is_none_or(|verdict| verdict.claimed.is_empty());
        }
    }
    scene
}
