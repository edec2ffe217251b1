//! The mazes that are like a sample: edge cases from small to large, then seeded random ones.

use super::promises::Promises;
use super::source::CaseKind;
use crate::generate::{Generator, Random, Recipe, scatter};
use crate::maze::{Grid, Maze, Path, Pos, Size};
use crate::progress::{Cancelled, Progress};
use crate::search::solve_plain;

pub struct Case {
    pub kind: CaseKind,
    pub maze: Maze,
}

/// Whether a cell is a wall, given the last cell of the grid.
pub type Pattern = fn(Pos, Pos) -> bool;

pub const PATTERNS: [(CaseKind, Pattern); 6] = [
    (CaseKind::Open, |_, _| false),
    (CaseKind::TwoPathsThatTie, |pos, last| (1..last.row).contains(&pos.row) && (1..last.col).contains(&pos.col)),
    (CaseKind::LongestGoingLeft, |pos, last| is_baffle(pos.row, pos.col, last.col)),
    (CaseKind::LongestGoingUp, |pos, last| is_baffle(pos.col, pos.row, last.row)),
    (CaseKind::WallDownTheMiddle, |pos, last| pos.col == last.col.div_ceil(2)),
    (CaseKind::AllWalls, |_, _| true),
];
const LARGEST: u32 = u32::MAX;
const SIZES: [[u32; 2]; 15] = [
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
    [1, 5],
    [5, 1],
    [3, 3],
    [3, 7],
    [7, 3],
    [5, 5],
    [1, LARGEST],
    [LARGEST, 1],
    [5, LARGEST],
    [LARGEST, 5],
    [LARGEST, LARGEST],
];

/// Every second line is a wall, with its gap at alternate ends.
fn is_baffle(line: u32, along: u32, last: u32) -> bool {
    line % 2 == 1 && along != if line % 4 == 1 { last } else { 0 }
}

pub struct Cases<'a> {
    promises: &'a Promises,
    edges: std::vec::IntoIter<Case>,
    random: Random,
    drawn: u32,
}

impl<'a> Cases<'a> {
    pub fn new(promises: &'a Promises, seed: u64, progress: &Progress) -> Result<Self, Cancelled> {
        let mut edges = Vec::<Case>::new();
        let margin = 2 * u32::from(promises.options.outer_wall);
        let mut sizes = SIZES
            .map(|[rows, cols]| promises.nearest_size(rows.saturating_add(margin), cols.saturating_add(margin)))
            .to_vec();
        sizes.dedup();
        for size in sizes {
            for ((kind, is_wall), backwards) in
                PATTERNS.into_iter().flat_map(|pattern| [(pattern, false), (pattern, true)])
            {
                let pattern = |size: Size| {
                    let [start, goal] = if backwards { [size.last(), Pos::ORIGIN] } else { [Pos::ORIGIN, size.last()] };
                    Ok(Maze::new(Grid::from_fn(size, |pos| is_wall(pos, size.last())), start, goal))
                };
                let maze = promises
                    .framed(size, pattern)?
                    .map(|maze| promises.made_legal(maze, progress))
                    .transpose()?
                    .flatten();
                let maze = maze.filter(|maze| edges.iter().all(|edge| edge.maze != *maze));
                edges.extend(maze.map(|maze| Case { kind, maze }));
            }
        }
        Ok(Self { promises, edges: edges.into_iter(), random: Random::new(seed), drawn: 0 })
    }

    /// `None` if no maze can be made that keeps the promises.
    pub fn next(&mut self, progress: &Progress) -> Result<Option<Case>, Cancelled> {
        if let Some(edge) = self.edges.next() {
            return Ok(Some(edge));
        }
        for _ in 0..1000 {
            self.drawn += 1;
            // Most are small, which is quick and finds most bugs.
            let most = match self.drawn % 10 {
                0 => self.promises.largest(),
                1..=3 => self.promises.nearest_size(16, 16),
                _ => self.promises.nearest_size(7, 7),
            };
            if let Some(maze) = random_maze(self.promises, most, &mut self.random, progress)? {
                return Ok(Some(Case { kind: CaseKind::Random, maze }));
            }
        }
        Ok(None)
    }
}

/// A maze of at most the size `most`, unless this draw breaks a promise.
pub fn random_maze(
    promises: &Promises,
    most: Size,
    random: &mut Random,
    progress: &Progress,
) -> Result<Option<Maze>, Cancelled> {
    let size = promises.nearest_size(random.between(1, most.rows()), random.between(1, most.cols()));
    // Few small mazes wind, so take the longest path of several.
    let draws = if size.cells() <= 100 && random.percent(40) { 12 } else { 1 };
    let mut longest = None;
    for _ in 0..draws {
        let maze = promises.framed(size, |size| random_pattern(size, random, progress))?;
        let Some(maze) = maze.map(|maze| promises.made_legal(maze, progress)).transpose()?.flatten() else { continue };
        let steps = solve_plain(&maze, promises.rules, progress)?.path().map(Path::steps);
        longest = longest.filter(|(best, _)| *best >= steps).or(Some((steps, maze)));
    }
    Ok(longest.map(|(_, maze)| maze))
}

fn random_pattern(size: Size, random: &mut Random, progress: &Progress) -> Result<Maze, Cancelled> {
    let mut maze = match [Generator::Backtracker, Generator::Braid].get(random.below(8)) {
        Some(&kind) => Recipe::new(kind, size, random.below(1 << 30) as u64).generate(progress)?,
        None => Maze::corner_to_corner(scatter(size, random.between(5, 45) as u8, random)),
    };
    [maze.start, maze.goal] = [(); 2].map(|()| size.pos(random.below(size.cells())));
    Ok(maze)
}
