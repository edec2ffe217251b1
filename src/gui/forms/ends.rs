//! The reading dialog's fields for a start and a goal of the user's own.

use eframe::egui::{DragValue, Ui};

use crate::format::{ReadOptions, Role};
use crate::gui::controls::{checkbox, input};
use crate::i18n::{axes, tr};
use crate::maze::{End, Maze, Pos, Size, block_of, room_of, rooms_in};

/// The numbers as they are typed, kept while an end is switched off.
pub struct EndFields {
    typed: [[i64; 2]; 2],
    /// The end that the next click on a picture places.
    pub next: End,
}

impl EndFields {
    /// `maze` is what the file was last read as.
    pub fn new(options: &ReadOptions, maze: Option<&Maze>) -> Self {
        let as_read = |end| options.notation.printed(maze.map_or(Pos::ORIGIN, |maze| maze.end(end)).signed());
        Self {
            typed: End::BOTH.map(|end| options.ends[end as usize].unwrap_or_else(|| as_read(end))),
            next: End::Start,
        }
    }

    /// Places the start and the goal in turn.
    pub fn click(&mut self, cell: Pos, options: &mut ReadOptions) {
        self.typed[self.next as usize] = options.notation.printed(cell.signed());
        self.switch_on(self.next, options);
        self.next = self.next.other();
    }

    /// Sets `end` from the typed numbers, in place of any symbol that was named as this end.
    pub fn switch_on(&self, end: End, options: &mut ReadOptions) {
        options.ends[end as usize] = Some(self.typed[end as usize]);
        options.roles.retain(|(_, role)| *role != Role::Mark(end));
    }

    /// If the maze will open in rooms, `blocks` is its size in blocks, and the fields count rooms.
    pub fn show(&mut self, ui: &mut Ui, options: &mut ReadOptions, blocks: Option<Size>) {
        for end in End::BOTH {
            let (typed, notation) = (&mut self.typed[end as usize], options.notation);
            let in_rooms =
                |blocks| notation.printed(room_of(Size::nearest(blocks, notation.row_col(*typed)), blocks).signed());
            let before = blocks.map_or(*typed, in_rooms);
            let mut shown = before;
            let mut is_given = options.ends[end as usize].is_some();
            let mut names = [tr!("reading-end-row", end = end), tr!("reading-end-column", end = end)];
            if options.notation.column_first {
                names.reverse();
            }
            ui.horizontal(|ui| {
                ui.add(checkbox(&mut is_given, tr!("reading-set-end", end = end)));
                if is_given {
                    for (number, name) in shown.iter_mut().zip(names) {
                        ui.add(input(DragValue::new(number).speed(0.2))).accessible_name(name);
                    }
                    ui.weak(axes(options.notation));
                }
            });
            if shown != before {
                let in_blocks =
                    |blocks| notation.printed(block_of(rooms_in(blocks).nearest(notation.row_col(shown))).signed());
                *typed = blocks.map_or(shown, in_blocks);
            }
            options.ends[end as usize] = is_given.then_some(*typed);
        }
    }
}
