//! A block of cells held above the maze: a selection that is being moved, or something pasted.

use super::{Editor, Tool, Transform, settle_marks};
use crate::maze::{Area, Dir, End, Grid, Maze, Pos, Spot};

/// Walls, and the marks that are on them.
#[derive(Debug, Clone)]
pub struct Block {
    pub walls: Grid,
    pub marks: [Option<Pos>; 2],
}

impl Block {
    pub fn of(maze: &Maze, area: Area) -> Self {
        let relative =
            |pos: Pos| area.contains(pos).then(|| Pos::new(pos.row - area.first.row, pos.col - area.first.col));
        Self { walls: maze.walls.cropped(area), marks: [maze.start, maze.goal].map(relative) }
    }

    /// What falls off the grid is left out.
    pub fn put(&self, maze: &mut Maze, at: Pos) {
        maze.walls.stamp(&self.walls, at);
        for (end, mark) in End::BOTH.into_iter().zip(self.marks) {
            let pos = mark.map(|mark| Pos::new(at.row + mark.row, at.col + mark.col));
            maze.set_end(end, pos.filter(|&pos| maze.size().contains(pos)).unwrap_or(maze.end(end)));
        }
    }
}

#[derive(Clone)]
pub struct Lifted {
    block: Block,
    /// The maze without the block.
    under: Maze,
    at: Pos,
}

impl Lifted {
    pub fn over(under: Maze, block: Block, at: Spot) -> Self {
        let mut lifted = Self { block, under, at: Pos::ORIGIN };
        lifted.move_to(at);
        lifted
    }

    pub fn from_selection(maze: &Maze, area: Area) -> Self {
        let mut under = maze.clone();
        under.walls.fill(area, false);
        Self { block: Block::of(maze, area), under, at: area.first }
    }

    /// It stays on the grid, as far as it fits.
    pub fn move_to(&mut self, [row, col]: Spot) {
        let (size, block) = (self.under.size(), self.block.walls.size());
        let within = |at: i64, side: u32, length: u32| at.clamp(0, side.saturating_sub(length).into()) as u32;
        self.at = Pos::new(within(row, size.rows(), block.rows()), within(col, size.cols(), block.cols()));
    }

    fn shift(&mut self, dir: Dir) {
        self.move_to([
            i64::from(self.at.row) + i64::from(dir.delta().0),
            i64::from(self.at.col) + i64::from(dir.delta().1),
        ]);
    }

    pub fn area(&self) -> Area {
        let whole = self.under.size().area();
        Area::at(self.at, self.block.walls.size()).overlap(whole).unwrap_or(whole)
    }

    pub fn is_whole(&self) -> bool {
        self.area().size() == self.block.walls.size()
    }

    /// Changes the block where it is. `false` if the transform is not one for a block.
    pub fn turn(&mut self, transform: Transform) -> bool {
        let Some(block) = transform.turned(&self.block) else { return false };
        self.block = block;
        self.move_to(self.at.spot());
        true
    }

    pub fn placed(&self) -> Maze {
        let mut maze = self.under.clone();
        self.block.put(&mut maze, self.at);
        maze
    }
}

impl Editor {
    pub(super) fn lift(&self, area: Area) -> Lifted {
        match &self.drawing.moved {
            Some((lifted, revision)) if *revision == self.document.revision() && lifted.area() == area => {
                lifted.clone()
            }
            _ => Lifted::from_selection(self.document.maze(), area),
        }
    }

    fn put_down(&mut self, lifted: Lifted) {
        self.commit(lifted.placed());
        self.drawing.selection = Some(lifted.area());
        self.drawing.moved = Some((lifted, self.document.revision()));
    }

    /// Moves the floating block or else the selection. `false` if there is neither.
    pub(super) fn nudge(&mut self, dir: Dir) -> bool {
        if self.drawing.floating.is_some() {
            self.change_floating(|lifted| lifted.shift(dir));
        } else if let Some(area) = self.drawing.selection.filter(|_| self.is_editable() && self.drawing.drag.is_none())
        {
            let mut lifted = self.lift(area);
            lifted.shift(dir);
            self.put_down(lifted);
        }
        self.drawing.floating.is_some() || self.drawing.selection.is_some()
    }

    pub(super) fn float(&mut self, block: Block) {
        let drawing = &mut self.drawing;
        let at = drawing.selection.map(|area| area.first).or(drawing.hovered).unwrap_or(drawing.cursor);
        drawing.pick(Tool::Select);
        let lifted = Lifted::over(self.document.maze().clone(), block, at.spot());
        let fit = if lifted.is_whole() { "" } else { " It is larger than the maze, so a part is left out." };
        (drawing.floating, drawing.selection) = (Some(lifted), None);
        self.change_floating(|_| ());
        self.say(format!("Click or press Enter to place the block, or Esc to drop it.{fit}"));
    }

    fn change_floating(&mut self, change: impl FnOnce(&mut Lifted)) {
        let Some(lifted) = &mut self.drawing.floating else { return };
        change(lifted);
        let mut maze = lifted.placed();
        settle_marks(self.document.maze(), &mut maze);
        self.drawing.preview(maze);
    }

    pub(super) fn centre_floating_on(&mut self, pos: Pos) {
        self.change_floating(|lifted| {
            let size = lifted.block.walls.size();
            lifted.move_to([
                i64::from(pos.row) - i64::from((size.rows() - 1) / 2),
                i64::from(pos.col) - i64::from((size.cols() - 1) / 2),
            ]);
        });
    }

    pub(super) fn transform_floating(&mut self, transform: Transform) -> bool {
        let mut is_turned = false;
        self.change_floating(|lifted| is_turned = lifted.turn(transform));
        is_turned
    }

    pub(super) fn place_floating(&mut self) {
        if let Some(lifted) = self.drawing.floating.take() {
            self.put_down(lifted);
        }
    }

    pub(in crate::editor) fn select_all(&mut self) {
        self.drawing.pick(Tool::Select);
        self.drawing.selection = Some(self.document.maze().size().area());
    }
}
