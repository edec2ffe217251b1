//! How a file is read: its text beside a live preview, with each symbol's role and the size open to change.

use eframe::egui::{Button, Grid, Label, RichText, ScrollArea, TextStyle, Ui, vec2};

use super::Dialog;
use super::size::SizeFields;
use crate::editor::{Action, Derived, Editor, MazeSource, OpenError, Opened, Replacement};
use crate::format::{ReadError, ReadOptions, Role, SymbolUse};
use crate::gui::canvas::MazePainter;
use crate::gui::panel::PanelContext;
use crate::gui::{theme, widgets};
use crate::maze::{End, Size};
use crate::progress::Progress;
use crate::render::Scene;
use crate::words::{Audience, Describe, dialect_summary, grouped, role_name, sentence, symbol_name};

const BOX_HEIGHT: f32 = 210.0;
const SHOWN_COLUMNS: usize = 300;
const MOST_SYMBOLS: usize = 40;
const ROLES: [Role; 4] = [Role::Wall, Role::Floor, Role::Mark(End::Start), Role::Mark(End::Goal)];

pub struct ReadingForm {
    source: MazeSource,
    options: ReadOptions,
    index: usize,
    lines: Vec<String>,
    size: SizeFields,
    /// As last read, so that they stay while a reading is under way or has failed.
    symbols: Vec<SymbolUse>,
    reading: Derived<ReadOptions, Result<Opened, OpenError>>,
    /// The line of the error that the text was last scrolled to.
    shown_line: Option<usize>,
    maze_painter: MazePainter,
}

impl ReadingForm {
    pub fn new(source: MazeSource, options: ReadOptions, editor: &Editor) -> Self {
        let document = editor.document();
        let is_open = document.origin.source.as_ref() == Some(&source);
        let size = options.size.or(is_open.then(|| document.maze().size())).unwrap_or(Size::clamped(5, 5));
        let text = source.head().unwrap_or_else(|| "(not text)".into()).replace("\r\n", "\n");
        let shown =
            |line: &str| line.chars().take(SHOWN_COLUMNS).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let lines = text.trim_end().split(['\n', '\r']).map(shown).collect();
        let (index, (symbols, reading, shown_line, maze_painter)) =
            (if is_open { document.origin.index } else { 0 }, Default::default());
        Self { source, options, index, lines, size: SizeFields::of(size), symbols, reading, shown_line, maze_painter }
    }

    fn read(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let work = || {
            let (source, options, index, rules) =
                (self.source.clone(), self.options.clone(), self.index, panel.settings.rules);
            move |progress: &Progress| Ok(source.open(&options, index, rules, progress))
        };
        if let Err(panicked) = self.reading.update(Some(self.options.clone()), panel.editor.workers(), true, work) {
            widgets::problem(ui, &panicked.to_string());
        }
        match self.reading.value().map(|reading| &**reading) {
            Some(Ok(Opened { symbols, .. }) | Err(OpenError::Read(ReadError { symbols, .. })))
                if !symbols.is_empty() =>
            {
                self.symbols.clone_from(symbols);
            }
            _ => {}
        }
    }

    fn text(&mut self, ui: &mut Ui, bad_line: Option<usize>) {
        widgets::well(ui).show(ui, |ui| {
            let (height, digits) = (ui.text_style_height(&TextStyle::Monospace), self.lines.len().to_string().len());
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = height;
            let mut area =
                ScrollArea::both().id_salt("text").max_height(BOX_HEIGHT - 12.0).min_scrolled_height(BOX_HEIGHT - 12.0);
            if let Some(line) = bad_line
                .filter(|_| !ui.is_sizing_pass() && std::mem::replace(&mut self.shown_line, bad_line) != bad_line)
            {
                area = area.vertical_scroll_offset(line.saturating_sub(5) as f32 * height);
            }
            area.auto_shrink(false).show_rows(ui, height, self.lines.len(), |ui, rows| {
                for (number, line) in (rows.start + 1..).zip(&self.lines[rows]) {
                    let mut text = RichText::new(line).monospace();
                    if Some(number) == bad_line {
                        text = text.color(ui.visuals().error_fg_color).underline();
                    }
                    ui.horizontal(|ui| {
                        ui.label(RichText::new(format!("{number:>digits$}")).monospace().weak());
                        ui.add(Label::new(text).extend());
                    });
                }
            });
        });
    }

    fn roles(&mut self, ui: &mut Ui) {
        let mut changed = None;
        Grid::new("symbols").num_columns(3).show(ui, |ui| {
            for (index, symbol) in self.symbols.iter().take(MOST_SYMBOLS).enumerate() {
                let mut role = symbol.role;
                ui.monospace(symbol_name(&symbol.symbol));
                widgets::choice(ui, &format!("Role of {}", symbol_name(&symbol.symbol)), &mut role, ROLES, |role| {
                    role_name(*role)
                });
                ui.weak(format!("x {}", grouped(symbol.count)));
                ui.end_row();
                changed = changed.or((role != symbol.role).then_some((index, role)));
            }
        });
        let Some((index, role)) = changed else { return };
        let before = self.symbols[index].role;
        // Of just two plain symbols one is the wall, so a change swaps them. A mark, too, belongs to one symbol.
        let is_plain = |role| matches!(role, Role::Wall | Role::Floor);
        let swaps = is_plain(before) && self.symbols.iter().filter(|symbol| is_plain(symbol.role)).count() == 2;
        for other in self.symbols.iter_mut().filter(|other| other.role == role && (swaps || !is_plain(role))) {
            other.role = if is_plain(role) { before } else { Role::Floor };
        }
        self.symbols[index].role = role;
        self.accept_roles();
    }

    fn accept_roles(&mut self) {
        self.options.roles = self.symbols.iter().map(|symbol| (symbol.symbol.clone(), symbol.role)).collect();
    }

    fn size(&mut self, ui: &mut Ui) {
        let mut is_given = self.options.size.is_some();
        ui.checkbox(&mut is_given, "Set the size").on_hover_text("Read symbols as scanf would, ignoring line breaks");
        if is_given {
            Grid::new("size").num_columns(2).show(ui, |ui| self.size.show(ui, false));
        }
        self.options.size = is_given.then(|| self.size.checked(ui).or(self.options.size)).flatten();
        let untouched = self.options.untouched();
        if ui.add_enabled(self.options != untouched, Button::new("Undo My Changes")).clicked() {
            self.options = untouched;
        }
    }
}

impl Dialog for ReadingForm {
    fn title(&self) -> String {
        format!("How to read {}", self.source.name())
    }

    fn width(&self) -> f32 {
        680.0
    }

    fn verb(&self) -> Option<&'static str> {
        Some("Open")
    }

    fn fields(&mut self, ui: &mut Ui, panel: &PanelContext, _: bool) -> Option<Action> {
        self.read(ui, panel);
        let (reading, before) = (self.reading.value().cloned(), self.options.clone());
        let (opened, error) =
            reading.as_deref().map_or((None, None), |result| (result.as_ref().ok(), result.as_ref().err()));
        ui.columns_const(|[left, right]| {
            self.text(
                left,
                error.and_then(|error| if let OpenError::Read(error) = error { Some(error.place?.line) } else { None }),
            );
            let scene = opened.map(|opened| Scene::new(&opened.maze, theme::palette(right), panel.settings.notation));
            self.maze_painter.preview(right, vec2(right.available_width(), BOX_HEIGHT), scene.as_ref(), false);
        });
        if let Some(Opened { maze, origin, .. }) = opened {
            ui.label(dialect_summary(&origin.dialect, maze.size()));
            origin
                .notes
                .iter()
                .take(10)
                .for_each(|note| drop(ui.weak(sentence(&note.describe(Audience::window(panel.settings.notation))))));
        } else if let Some(error) = error {
            widgets::problem(ui, &error.cause(panel.settings.notation));
            if matches!(error, OpenError::Read(error) if !error.symbols.is_empty())
                && self.options.roles.is_empty()
                && ui.button("Use the Roles Below").clicked()
            {
                self.accept_roles();
            }
        } else {
            ui.weak("Reading…");
        }
        ui.separator();
        ui.columns_const(|[left, right]| {
            self.roles(left);
            right.vertical(|ui| self.size(ui));
        });
        if self.options != before {
            ui.ctx().request_repaint();
        }
        opened.map(|_| Replacement::Open { source: self.source.clone(), options: before, index: self.index }.into())
    }
}
