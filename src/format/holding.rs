//! Whether a dialect can hold a maze, and what writing it would lose.

use super::dialect::{Dialect, Shape};
use super::ends::infer;
use super::header::Field;
use super::{Loss, Misfit, read_one};
use crate::maze::{End, Maze, Pos};
use crate::progress::Progress;

/// Larger mazes in a plain layout are not read back: what makes a reading ambiguous is being tiny or drawn in spaces.
const READ_BACK_CELLS: usize = 1 << 16;

impl Dialect {
    pub fn writes_marks(&self, maze: &Maze) -> bool {
        !self.is_picture() && self.marks_for(maze) != [None; 2]
    }

    pub fn losses(&self, maze: &Maze) -> Vec<Loss> {
        let mut losses = match self.ends_when_read(maze) {
            Err(why) => return vec![Loss::Grid(why)],
            Ok(ends) => {
                let moved = End::BOTH.into_iter().filter(|&end| ends[end as usize] != maze.end(end));
                moved.map(|end| Loss::End(end, maze.end(end))).collect::<Vec<_>>()
            }
        };
        if self.writes_marks(maze) && !self.had_marks {
            let marks = self.marks.iter().zip(self.marks_for(maze)).filter_map(|(mark, at)| at.map(|_| mark.trim()));
            losses.push(Loss::FirstMarks(marks.map(String::from).collect()));
        }
        if self.size_in_text.is_some_and(|size| size != [maze.size().rows(), maze.size().cols()]) {
            losses.push(Loss::StaleSize);
        }
        losses.extend(self.extras.iter().cloned().map(Loss::Drops));
        losses
    }

    fn ends_when_read(&self, maze: &Maze) -> Result<[Pos; 2], Misfit> {
        let size = maze.size();
        if self.is_read_only {
            return Err(Misfit::NotWritten(self.family));
        } else if self.is_square_only() && size.rows() != size.cols() {
            return Err(Misfit::NotSquare(size));
        }
        let is_plain = match self.shape {
            Shape::Picture { scale } => {
                let [rows, cols] = [size.rows(), size.cols()].map(|side| side as usize * scale as usize);
                return crate::maze::Size::new(rows, cols)
                    .map(|_| [maze.start, maze.goal])
                    .map_err(Misfit::TooManyPixels);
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
            Shape::Rows => !self.floor.trim().is_empty() && self.wall.is_ascii(),
        };
        if is_plain && size.cells() > READ_BACK_CELLS {
            let in_header = self.header.places(End::Start);
            return Ok(if in_header { [maze.start, maze.goal] } else { infer(&maze.walls, self.marks_for(maze)).0 });
        }
        let (options, index) = self.rereading(size);
        let text = self.to_text(maze);
        let bytes = self.encoding.encode(&text);
        let contents = read_one(&bytes, &options, index, &Progress::default());
        let contents = contents.map_err(|error| Misfit::WouldBeRefused(error.fault))?;
        match contents.mazes.first().filter(|_| index < contents.count).map(|reading| &reading.maze) {
            Some(again) if again.walls == maze.walls => Ok([again.start, again.goal]),
            Some(again) if again.size() != size => Err(Misfit::WouldOpenAs(again.size())),
            _ => Err(Misfit::WouldOpenDifferently),
        }
    }
}
