//! How a file is read: its text beside a live preview, with each symbol's role, the size and the ends open to change.

use eframe::egui::{Button, Grid, Label, RichText, ScrollArea, TextStyle, Ui, vec2};

use super::dialog::Dialog;
use super::ends::EndFields;
use super::size::SizeFields;
use crate::editor::{Action, Derived, Editor, MazeSource, OpenError, Opened, Replacement};
use crate::format::{ReadError, ReadOptions, ReadRemedy, Role, SymbolUse};
use crate::gui::canvas::MazePainter;
use crate::gui::panel::PanelContext;
use crate::gui::{remedies, theme, widgets};
use crate::maze::{End, Size};
use crate::progress::Progress;
use crate::render::Scene;
use crate::words::{Describe, dialect_summary, role_name, sentence, symbol_name, tr};

const BOX_HEIGHT: f32 = 210.0;
const SHOWN_COLUMNS: usize = 300;
const MOST_SYMBOLS: usize = 40;
const MOST_NOTES: usize = 10;
const ROLES: [Role; 4] = [Role::Wall, Role::Floor, Role::Mark(End::Start), Role::Mark(End::Goal)];

pub struct ReadingForm {
    source: MazeSource,
    options: ReadOptions,
    index: usize,
    lines: Vec<String>,
    size: SizeFields,
    ends: EndFields,
    /// As last read, so that they stay while a reading is under way or has failed.
    symbols: Vec<SymbolUse>,
    reading: Derived<ReadOptions, Result<Opened, OpenError>>,
    /// The line of the error that the text was last scrolled to.
    shown_line: Option<usize>,
    maze_painter: MazePainter,
}

impl ReadingForm {
    pub fn new(source: MazeSource, mut options: ReadOptions, remedy: Option<ReadRemedy>, editor: &Editor) -> Self {
        options.follow_notation(editor.settings().notation);
        let document = editor.document();
        let is_open = document.origin.source.as_ref() == Some(&source);
        let size = options.size.or(is_open.then(|| document.maze().size())).unwrap_or(Size::clamped(5, 5));
        let text = source.head().unwrap_or_else(|| tr!("reading-not-text")).replace("\r\n", "\n");
        let shown =
            |line: &str| line.chars().take(SHOWN_COLUMNS).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let lines = text.trim_end().split(['\n', '\r']).map(shown).collect();
        let mut form = Self {
            index: if is_open { document.origin.index } else { 0 },
            size: SizeFields::of(size),
            ends: EndFields::new(&options, is_open.then(|| document.maze())),
            source,
            options,
            lines,
            symbols: Vec::new(),
            reading: Derived::default(),
            shown_line: None,
            maze_painter: MazePainter::default(),
        };
        // The roles are in view from the start.
        if let Some(remedy) = remedy.filter(|&remedy| remedy != ReadRemedy::NameRoles) {
            form.apply(remedy);
        }
        form
    }

    /// Switches on the control that settles a note or a refusal.
    fn apply(&mut self, remedy: ReadRemedy) {
        match remedy {
            ReadRemedy::NameRoles => self.accept_roles(),
            ReadRemedy::ZeroIsWall => self.options.make_zero_the_wall(),
            ReadRemedy::GiveSize => self.options.size = self.size.size().ok(),
            ReadRemedy::Place(end) => self.ends.switch_on(end, &mut self.options),
            ReadRemedy::PlaceEitherEnd => {
                for end in End::BOTH {
                    self.ends.switch_on(end, &mut self.options);
                }
            }
        }
    }

    fn refusal(&mut self, ui: &mut Ui, error: &OpenError, panel: &PanelContext) {
        widgets::problem(ui, &error.describe(panel.audience()));
        let OpenError::Read(error) = error else { return };
        let Some(remedy) = error.remedy else { return };
        let button = match remedy {
            ReadRemedy::NameRoles if self.options.roles.is_empty() => ui.button(tr!("reading-use-roles")),
            // Its control is on already.
            ReadRemedy::NameRoles => return,
            ReadRemedy::GiveSize if self.options.size.is_some() => return,
            _ => remedies::reading_button(ui, remedy),
        };
        if button.clicked() {
            self.apply(remedy);
        }
    }

    fn read(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let work = |options: &ReadOptions| {
            let source = self.source.clone();
            let options = options.clone();
            let index = self.index;
            let rules = panel.settings.rules;
            move |progress: &Progress| Ok(source.open(&options, index, rules, progress))
        };
        if let Err(failure) = self.reading.update(Some(self.options.clone()), panel.editor.workers(), true, work) {
            widgets::problem(ui, &failure.describe(panel.audience()));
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
            let height = ui.text_style_height(&TextStyle::Monospace);
            let digits = self.lines.len().to_string().len();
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
                widgets::choice(
                    ui,
                    &tr!("reading-role-of", symbol = symbol_name(&symbol.symbol)),
                    &mut role,
                    ROLES,
                    |role| role_name(*role),
                );
                ui.weak(tr!("reading-symbol-count", count = symbol.count));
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

    fn size_and_ends(&mut self, ui: &mut Ui) {
        let mut is_given = self.options.size.is_some();
        ui.checkbox(&mut is_given, tr!("reading-set-size")).on_hover_text(tr!("reading-set-size-tip"));
        if is_given {
            Grid::new("size").num_columns(2).show(ui, |ui| self.size.show(ui, false));
        }
        self.options.size = is_given.then(|| self.size.checked(ui).or(self.options.size)).flatten();
        self.ends.show(ui, &mut self.options);
        let untouched = self.options.untouched();
        if ui.add_enabled(self.options != untouched, Button::new(tr!("reading-undo"))).clicked() {
            self.options = untouched;
        }
    }
}

impl Dialog for ReadingForm {
    fn title(&self) -> String {
        tr!("reading-title", name = self.source.name())
    }

    fn width(&self) -> f32 {
        680.0
    }

    fn verb(&self) -> Option<String> {
        Some(tr!("reading-verb"))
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
            for note in origin.notes.iter().take(MOST_NOTES) {
                ui.weak(sentence(&note.describe(panel.audience())));
            }
        } else if let Some(error) = error {
            self.refusal(ui, error, panel);
        } else {
            ui.weak(tr!("reading-under-way"));
        }
        ui.separator();
        ui.columns_const(|[left, right]| {
            self.roles(left);
            right.vertical(|ui| self.size_and_ends(ui));
        });
        if self.options != before {
            ui.ctx().request_repaint();
        }
        opened.map(|_| Replacement::Open { source: self.source.clone(), options: before, index: self.index }.into())
    }
}
