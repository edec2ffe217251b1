//! Whether a dialect can hold a maze, and what writing it would lose.

use super::dialect::{Dialect, Shape};
use super::ends::infer;
use super::header::Field;
use super::{Feature, Loss, Misfit, read_one};
use crate::maze::{Cells, Cost, End, Item, Maze, Pos, SpecialRules};
use crate::progress::Progress;

/// Larger mazes in a plain layout are not read back: what makes a reading ambiguous is being tiny or drawn in spaces.
const READ_BACK_CELLS: usize = 1 << 16;

impl Dialect {
    pub fn writes_marks(&self, maze: &Maze) -> bool {
        !self.is_picture() && self.shape != Shape::FormatTwo && self.marks_for(maze) != [None; 2]
    }

    /// One that has moved, where a judge's input has no mark or number to say so.
    pub fn unstated_end(&self, maze: &Maze) -> Option<End> {
        let needs_mark = |&end: &End| !self.states(end) && self.marks_for(maze)[end as usize].is_some();
        End::BOTH.into_iter().find(needs_mark).filter(|_| self.writes_marks(maze))
    }

    /// Whether the maze has items, costs or rules that only Format 2 could write. It is quick, and reads nothing back.
    pub fn needs_format_two(&self, maze: &Maze) -> bool {
        let has_new_rules = ![SpecialRules::default(), self.unsaved_rules].contains(&maze.special);
        self.shape != Shape::FormatTwo && !maze.is_bare() && (has_new_rules || self.lacking(maze).is_some())
    }

    pub fn losses(&self, maze: &Maze) -> Vec<Loss> {
        let maze = &maze.clone().normalised();
        let again = match self.when_read(maze) {
            Err(why) => return vec![Loss::Grid(why)],
            Ok(again) => again,
        };
        let mut losses = Vec::new();
        for &end in maze.marked_ends() {
            let (ends, ends_again) = (maze.ends(end), again.ends(end));
            if ends_again != ends {
                losses.push(if ends.len() > 1 { Loss::FurtherEnds(end) } else { Loss::End(end, maze.end(end)) });
            }
        }
        let has_rules = maze.special != SpecialRules::default();
        if has_rules && ![again.special, self.unsaved_rules].contains(&maze.special) {
            losses.push(Loss::Rules);
        }
        if self.writes_marks(maze) && !self.had_marks {
            let marks = self.marks.iter().zip(self.marks_for(maze)).filter_map(|(mark, at)| at.map(|_| mark.trim()));
            losses.push(Loss::FirstMarks(marks.map(String::from).collect()));
        }
        if self.had_only_costs && maze.walls.count() > 0 {
            losses.push(Loss::FirstWalls(self.wall.clone()));
        }
        if self.size_in_text.is_some_and(|size| size != [maze.size().rows(), maze.size().cols()]) {
            losses.push(Loss::StaleSize);
        }
        losses.extend(self.extras.iter().cloned().map(Loss::Drops));
        losses
    }

    /// Something that a cell has and that there is no symbol for.
    fn lacking(&self, maze: &Maze) -> Option<Feature> {
        let has_symbol = |item, cost| self.shape == Shape::Rows && self.symbol_for(item, cost).is_some();
        let of_item = |(_, item): (Pos, Option<Item>)| match item? {
            _ if has_symbol(item, Cost::FLOOR) => None,
            Item::End(_) => None,
            Item::Fire => Some(Feature::Fire),
            Item::Key(_) | Item::Door(_) => Some(Feature::Keys),
            Item::Portal(_) => Some(Feature::Portals),
        };
        let marks = self.marks_for(maze);
        let is_spelt: [bool; 256] = std::array::from_fn(|cost| has_symbol(None, Cost(cost as u8)));
        let is_lost = |(pos, cost): (Pos, Cost)| {
            !is_spelt[usize::from(cost.0)] || maze.items.get(pos).is_some() || marks.contains(&Some(pos))
        };
        maze.items
            .set_cells()
            .find_map(of_item)
            .or_else(|| maze.costs.set_cells().any(is_lost).then_some(Feature::Costs))
    }

    /// The maze as it would open again, if its grid would.
    fn when_read(&self, maze: &Maze) -> Result<Maze, Misfit> {
        let size = maze.size();
        if self.shape == Shape::FormatTwo {
            return Ok(maze.clone());
        } else if self.is_read_only {
            return Err(Misfit::NotWritten(self.family));
        } else if let Some(feature) = (!maze.is_bare()).then(|| self.lacking(maze)).flatten() {
            return Err(Misfit::Lacks(feature));
        } else if self.is_square_only() && size.rows() != size.cols() {
            return Err(Misfit::NotSquare(size));
        }
        let is_plain = match self.shape {
            Shape::Picture { scale } => {
                let [rows, cols] = [size.rows(), size.cols()].map(|side| side as usize * scale as usize);
                return crate::maze::Size::new(rows, cols).map(|_| maze.bare()).map_err(Misfit::TooManyPixels);
            }
            Shape::Thin { .. } => {
                let is_cell = |pos: &Pos| pos.row % 2 == 1 && pos.col % 2 == 1;
                if size.area().cells().filter(is_cell).any(|pos| maze.walls.get(pos)) {
                    return Err(Misfit::WallInRoom);
                }
                false
            }
            // Ends are known to count from 0 only while one of them has a 0.
            Shape::Rows if self.header.has(Field::RowFromZero(End::Start)) || self.has_written_ends => false,
            Shape::Rows | Shape::FormatTwo => maze.is_bare() && !self.floor.trim().is_empty() && self.wall.is_ascii(),
        };
        if is_plain && size.cells() > READ_BACK_CELLS {
            let in_header = self.header.places(End::Start);
            let [start, goal] =
                if in_header { [maze.start, maze.goal] } else { infer(&maze.walls, self.marks_for(maze)).0 };
            return Ok(Maze::new(maze.walls.clone(), start, goal));
        }
        let (options, index) = self.rereading(size);
        let text = self.to_text(maze);
        let bytes = self.encoding.encode(&text);
        let contents = read_one(&bytes, &options, index, &Progress::default());
        let contents = contents.map_err(|error| Misfit::WouldBeRefused(error.fault))?;
        match contents.mazes.first().filter(|_| index < contents.count).map(|reading| &reading.maze) {
            Some(again) if without_further_ends(again) == without_further_ends(maze) => Ok(again.clone()),
            Some(again) if again.size() != size => Err(Misfit::WouldOpenAs(again.size())),
            _ => Err(Misfit::WouldOpenDifferently),
        }
    }
}

fn without_further_ends(maze: &Maze) -> Cells {
    let mut maze = maze.clone();
    for end in End::BOTH {
        maze.remove_further(end);
    }
    maze.cells()
}
