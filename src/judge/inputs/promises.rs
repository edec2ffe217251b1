//! What a judge's input promises about its mazes, as far as a sample shows it.

use super::options::InputOptions;
use crate::format::Dialect;
use crate::generate::{keep_one_shortest_path, open_a_path, remove_loops};
use crate::judge::{CheckRemedy, StressError};
use crate::maze::SpecialRules;
use crate::maze::{Area, End, Grid, Maze, Pos, Rules, Size};
use crate::progress::{Cancelled, Progress};
use crate::search::{count_plain_paths, solve_plain};

/// The largest maze that a program is given.
pub const MOST_CELLS: usize = 1 << 24;

/// Why a failure may not be the program's fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Caveat {
    SampleHasOuterWall,
}

impl Caveat {
    pub fn remedy(self) -> CheckRemedy {
        match self {
            Self::SampleHasOuterWall => CheckRemedy::OuterWall,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Promises {
    pub dialect: Dialect,
    pub options: InputOptions,
    pub(super) rules: Rules,
    sample: Maze,
    moves: [bool; 2],
}

impl Promises {
    /// With no sample the input is POJ 3984's: Format 1, of this size.
    pub fn plain_size() -> Size {
        Size::clamped(5, 5)
    }

    pub fn new(sample: &Maze, dialect: &Dialect, mut options: InputOptions, rules: Rules) -> Result<Self, StressError> {
        if !is_plain_with_one_start(sample) {
            return Err(StressError::NotPlain);
        } else if !dialect.is_cell_by_cell() {
            return Err(StressError::SampleNotCells);
        } else if dialect.has_unread_numbers() {
            return Err(StressError::SampleHasUnreadNumbers);
        }
        let moves = End::BOTH.map(|end| dialect.states(end));
        let is_placed_by_wall = |end: End| !moves[end as usize] && sample.end(end) != end.corner(sample.size());
        options.outer_wall |= has_outer_wall(sample) && End::BOTH.into_iter().any(is_placed_by_wall);
        let promises = Self { dialect: dialect.as_judge_input(), options, rules, sample: sample.bare(), moves };
        let largest = promises.largest();
        if largest.cells() > MOST_CELLS {
            Err(StressError::TooLarge { size: largest, most_cells: MOST_CELLS })
        } else if promises.with_wall_and_ends(Maze::open(largest)).is_none() {
            Err(StressError::NoRoomForEnds { size: largest })
        } else {
            Ok(promises)
        }
    }

    /// Whether the input can say what a maze is, which a program needs to stand a chance on it.
    pub fn admit(&self, maze: &Maze) -> Result<(), StressError> {
        let size = maze.size();
        if !is_plain_with_one_start(maze) {
            return Err(StressError::NotPlain);
        } else if !self.size_varies() && size != self.sample.size() {
            return Err(StressError::SizeIsFixed { input: self.sample.size(), maze: size });
        } else if self.dialect.is_square_only() && size.rows() != size.cols() {
            return Err(StressError::NotSquare { maze: size });
        }
        let untold =
            End::BOTH.into_iter().find(|&end| !self.is_movable(end) && maze.end(end) != self.anchored(end, size));
        untold.map_or(Ok(()), |end| Err(StressError::EndIsFixed(end)))
    }

    pub fn size_varies(&self) -> bool {
        self.dialect.states_size()
    }

    pub(super) fn is_movable(&self, end: End) -> bool {
        self.moves[end as usize]
    }

    pub(super) fn largest(&self) -> Size {
        self.nearest_size(u32::MAX, u32::MAX)
    }

    /// The size nearest to `rows` x `cols` that the input can have.
    pub(super) fn nearest_size(&self, rows: u32, cols: u32) -> Size {
        let least = self.options.min_size.unwrap_or(Size::clamped(1, 1));
        let usual = InputOptions::usual_max_size();
        let most = self
            .options
            .max_size
            .unwrap_or(Size::clamped(usual.rows().max(least.rows()), usual.cols().max(least.cols())));
        let (rows, cols) = (rows.max(least.rows()).min(most.rows()), cols.max(least.cols()).min(most.cols()));
        let side = rows.max(cols).min(most.rows()).min(most.cols());
        if !self.size_varies() {
            self.sample.size()
        } else if self.dialect.is_square_only() {
            Size::clamped(side, side)
        } else {
            Size::clamped(rows, cols)
        }
    }

    /// The cells that a pattern may use.
    pub(super) fn inside(&self, size: Size) -> Option<Area> {
        if !self.options.outer_wall {
            return Some(size.area());
        }
        (size.rows() > 2 && size.cols() > 2).then(|| Area::between(Pos::new(1, 1), size.last().moved(-1, -1)))
    }

    /// Gives a maze the sample's outer wall and fixed ends. `None` if it is too small for them.
    pub(super) fn with_wall_and_ends(&self, mut maze: Maze) -> Option<Maze> {
        let (size, interior) = (maze.size(), self.inside(maze.size())?);
        if self.options.outer_wall {
            size.area().border().for_each(|pos| maze.walls.set(pos, true));
        }
        for end in End::BOTH {
            let wanted = maze.end(end);
            let inside = Pos::new(
                wanted.row.clamp(interior.first.row, interior.last.row),
                wanted.col.clamp(interior.first.col, interior.last.col),
            );
            let pos = if self.is_movable(end) { inside } else { self.anchored(end, size) };
            maze.set_end(end, pos);
            maze.walls.set(pos, false);
        }
        let may_coincide =
            interior.size().cells() == 1 && !End::BOTH.into_iter().any(|end| self.dialect.is_marked(end));
        (maze.start != maze.goal || may_coincide).then_some(maze)
    }

    /// An end that does not move keeps its distance from the sample's nearer edges.
    fn anchored(&self, end: End, size: Size) -> Pos {
        let (pos, was) = (self.sample.end(end), self.sample.size());
        let along = |at: u32, was: u32, is: u32| {
            let is_far = if 2 * at + 1 == was { end == End::Goal } else { 2 * at >= was };
            i64::from(at) + if is_far { i64::from(is) - i64::from(was) } else { 0 }
        };
        size.nearest([along(pos.row, was.rows(), size.rows()), along(pos.col, was.cols(), size.cols())])
    }

    /// Gives a maze its outer wall and ends, and changes as few walls as it takes to keep the promises.
    pub(super) fn made_legal(&self, maze: Maze, progress: &Progress) -> Result<Option<Maze>, Cancelled> {
        let Some(mut maze) = self.with_wall_and_ends(maze) else { return Ok(None) };
        if !self.options.unsolvable {
            open_a_path(&mut maze, self.rules, progress)?;
        }
        if self.options.unique {
            keep_one_shortest_path(&mut maze, self.rules, progress)?;
        }
        if self.options.keeps_to_samples {
            remove_loops(&mut maze, progress)?;
        }
        Ok(self.are_kept_by(&maze, progress)?.then_some(maze))
    }

    pub fn are_kept_by(&self, maze: &Maze, progress: &Progress) -> Result<bool, Cancelled> {
        Ok(match solve_plain(maze, self.rules, progress)?.path() {
            _ if self.with_wall_and_ends(maze.clone()).as_ref() != Some(maze) => false,
            None => self.options.unsolvable,
            Some(_) => !self.options.unique || count_plain_paths(maze, self.rules, progress)?.is_one(),
        })
    }

    /// For a failure that a promise which the user has not made would rule out.
    pub fn caveat(&self) -> Option<Caveat> {
        (has_outer_wall(&self.sample) && !self.options.outer_wall).then_some(Caveat::SampleHasOuterWall)
    }

    /// A pattern set into a maze of `size`, inside the outer wall if there is one.
    pub(super) fn framed(
        &self,
        size: Size,
        pattern: impl FnOnce(Size) -> Result<Maze, Cancelled>,
    ) -> Result<Option<Maze>, Cancelled> {
        let Some(interior) = self.inside(size) else { return Ok(None) };
        let (inner, mut walls) = (pattern(interior.size())?, Grid::new(size));
        walls.copy_from(&inner.walls, inner.size().area(), interior.first);
        let [start, goal] =
            [inner.start, inner.goal].map(|pos| pos.moved(interior.first.row as i32, interior.first.col as i32));
        Ok(Some(Maze::new(walls, start, goal)))
    }
}

/// The tests have one goal, however many the sample has.
fn is_plain_with_one_start(maze: &Maze) -> bool {
    maze.is_plain() && maze.special == SpecialRules::default() && maze.ends(End::Start).len() == 1
}

pub fn has_outer_wall(maze: &Maze) -> bool {
    let size = maze.size();
    size.rows() > 2
        && size.cols() > 2
        && size.area().border().all(|pos| maze.walls.get(pos) || maze.end_at(pos).is_some())
}
