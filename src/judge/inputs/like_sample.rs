//! Plain mazes in the layout of a sample, one to a run.

use super::cases::{Cases, random_maze};
use super::promises::Promises;
use super::source::{Inputs, Test, Tests};
use crate::generate::Random;
use crate::maze::{Area, End, Maze, Size};
use crate::problem::Case;
use crate::progress::Progress;
use crate::search::SolveError;

impl Promises {
    pub fn test_of(&self, maze: Maze) -> Test {
        Test { text: self.dialect.to_text(&maze), cases: vec![Case::new(maze, 0)] }
    }
}

impl Inputs for Promises {
    fn tests(&self, seed: u64, _: usize, progress: &Progress) -> Result<Tests<'_>, SolveError> {
        let mut cases = Cases::new(self, seed, progress)?;
        Ok(Box::new(move |_, progress| Ok(cases.next(progress)?.map(|case| (case.kind, self.test_of(case.maze))))))
    }

    fn random_case(&self, most: Size, random: &mut Random, progress: &Progress) -> Result<Option<Case>, SolveError> {
        Ok(random_maze(self, most, random, progress)?.map(|maze| Case::new(maze, 0)))
    }

    fn legal(&self, mut cases: Vec<Case>, progress: &Progress) -> Result<Option<Test>, SolveError> {
        Ok(self.made_legal(cases.swap_remove(0).maze, progress)?.map(|maze| self.test_of(maze)))
    }

    fn sizes(&self) -> [Size; 2] {
        [self.nearest_size(1, 1), self.largest()]
    }

    fn allows_size(&self, size: Size) -> bool {
        self.nearest_size(size.rows(), size.cols()) == size
    }

    fn end_moves(&self, end: End) -> bool {
        self.is_movable(end)
    }

    fn interior(&self, size: Size) -> Option<Area> {
        self.inside(size)
    }
}
