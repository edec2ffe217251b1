//! What the tools paint with, and what that does to a cell.

use crate::maze::{Aim, Area, Cost, End, Item, Letter, Maze, Pos};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumIter)]
pub enum Paint {
    #[default]
    Wall,
    Cost,
    Start,
    Goal,
    Key,
    Door,
    Portal,
    Fire,
}

/// The chosen paint, with the cost and letter that some paints need. Both are kept while another paint is chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink {
    pub paint: Paint,
    pub cost: Cost,
    pub letter: Letter,
}

/// What a stroke leaves on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellEdit {
    /// Plain floor, with no item and the default cost.
    Floor,
    Wall,
    Cost(Cost),
    Item(Option<Item>),
}

impl Default for Ink {
    fn default() -> Self {
        Self { paint: Paint::default(), cost: Cost(5), letter: Letter::default() }
    }
}

impl Paint {
    pub fn has_letter(self) -> bool {
        matches!(self, Self::Key | Self::Door | Self::Portal)
    }
}

impl Ink {
    pub fn cell_edit(self) -> CellEdit {
        CellEdit::Item(Some(match self.paint {
            Paint::Wall => return CellEdit::Wall,
            Paint::Cost => return CellEdit::Cost(self.cost),
            Paint::Start => Item::End(End::Start),
            Paint::Goal => Item::End(End::Goal),
            Paint::Key => Item::Key(self.letter),
            Paint::Door => Item::Door(self.letter),
            Paint::Portal => Item::Portal(self.letter),
            Paint::Fire => Item::Fire,
        }))
    }
}

impl CellEdit {
    /// The edit that a click on `pos` makes: this one, or its removal if the cell has it already.
    pub(super) fn toggled(self, maze: &Maze, pos: Pos) -> Self {
        match self {
            Self::Wall if maze.walls.get(pos) => Self::Floor,
            Self::Cost(cost) if maze.costs.get(pos) == cost => Self::Cost(Cost::FLOOR),
            Self::Item(item) if maze.items.get(pos) == item => Self::Item(None),
            _ => self,
        }
    }

    /// Paints `area`. A cost leaves walls as they are. If the only start or goal is painted over, `fix_up_ends` clears
    /// its cell afterwards.
    pub(super) fn apply(self, maze: &mut Maze, area: Area) {
        match self {
            Self::Cost(cost) => maze.costs.fill_floor(area, cost, &maze.walls),
            Self::Floor | Self::Wall => {
                move_ends_off(maze, area, None);
                maze.walls.fill(area, self == Self::Wall);
                maze.items.fill(area, None);
                maze.costs.fill(area, Cost::FLOOR);
            }
            Self::Item(None) => maze.items.fill(area, None),
            Self::Item(item) => {
                if item == Some(Item::End(End::Goal)) && maze.rules.aim != Aim::Goal {
                    (maze.rules.aim, maze.goal) = (Aim::Goal, area.first);
                }
                move_ends_off(maze, area, item);
                maze.walls.fill(area, false);
                maze.items.fill(area, item);
            }
        }
    }
}

/// If the first start or goal is about to be painted over, an extra one outside `area` becomes the first.
pub(super) fn move_ends_off(maze: &mut Maze, area: Area, painted: Option<Item>) {
    for &end in maze.marked_ends() {
        if area.contains(maze.end(end))
            && painted != Some(Item::End(end))
            && let Some(other) = maze.ends(end).into_iter().find(|&pos| !area.contains(pos))
        {
            maze.items.set(other, None);
            maze.set_end(end, other);
        }
    }
}
