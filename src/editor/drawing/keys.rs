//! Editing by keyboard, at the cell cursor.

use super::{Editor, Pointer, Tool};
use crate::editor::Effect;
use crate::maze::{Area, Dir, End, Pos};

impl Editor {
    fn put_cursor(&mut self, pos: Pos) {
        if self.document.maze().size().contains(pos) {
            self.drawing.cursor = pos;
        }
        self.drawing.shows_cursor = true;
        self.effects.push(Effect::Follow(self.drawing.cursor));
    }

    pub(in crate::editor) fn go_to(&mut self, pos: Pos) {
        self.put_cursor(pos);
        self.effects.push(Effect::Reveal(self.drawing.cursor));
    }

    pub(in crate::editor) fn arrow(&mut self, dir: Dir) {
        if !self.nudge(dir) {
            self.put_cursor(self.drawing.cursor.step(dir));
        }
    }

    /// The cursor is the corner that moves.
    pub(in crate::editor) fn extend_selection(&mut self, dir: Dir) {
        let cursor = self.drawing.cursor;
        let Area { first, last } = self.drawing.selection.unwrap_or(Area::between(cursor, cursor));
        let ordered = |at: u32, first: u32, last: u32| if at == first { [last, first] } else { [first, last] };
        let (rows, cols) = (ordered(cursor.row, first.row, last.row), ordered(cursor.col, first.col, last.col));
        self.drawing.pick(Tool::Select);
        self.drawing.cursor = Pos::new(rows[1], cols[1]);
        self.put_cursor(self.drawing.cursor.step(dir));
        self.drawing.selection = Some(Area::between(Pos::new(rows[0], cols[0]), self.drawing.cursor));
    }

    pub(in crate::editor) fn write_at_cursor(&mut self, is_wall: bool) {
        let (mut maze, cursor) = (self.document.maze().clone(), self.drawing.cursor);
        self.put_cursor(cursor);
        if let Some(end) = maze.end_at(cursor).filter(|_| is_wall && self.drawing.selection.is_none()) {
            return self.say(format!("the {} cannot be painted over", end.name()));
        }
        maze.walls.fill(self.drawing.selection.unwrap_or(Area::between(cursor, cursor)), is_wall);
        self.commit(maze);
    }

    pub(in crate::editor) fn place_at_cursor(&mut self, end: End) {
        let (mut maze, cursor) = (self.document.maze().clone(), self.drawing.cursor);
        self.put_cursor(cursor);
        if maze.end(end.other()) == cursor && maze.size().cells() > 1 {
            return self.say(format!("the {} cannot be put on the {}", end.name(), end.other().name()));
        }
        maze.walls.set(cursor, false);
        maze.set_end(end, cursor);
        self.commit(maze);
    }

    pub(in crate::editor) fn click_at_cursor(&mut self) {
        let (cursor, shows_cursor) = (self.drawing.cursor, self.drawing.shows_cursor);
        self.point(Pointer::Press { spot: cursor.spot(), erases: false, shift: false, mark: None });
        self.point(Pointer::Release);
        self.drawing.shows_cursor = shows_cursor;
    }
}
