//! The four-neighbour solver that settles up to 64 cells at a time.
//!
//! **Why it is right.** Every move goes one step toward the goal or one step away, as the crow walks on a grid.
//! So a route to a cell is as long as a number fixed by that cell, plus twice its *detours*, the moves it made away
//! (Hadlock, 1977). Fewest detours is fewest steps, and moves toward the goal are free. The search has three parts.
//!
//! 1. **Settle** the cells in layers of 0, 1, 2, ... detours. A layer is all that its seeds reach by free moves, a
//!    few shifts for a whole tile. The unsettled neighbours of a layer seed the next. Stop after the goal's layer.
//! 2. **Mark** the cells on shortest paths, by flooding back from the goal along moves that are *tight*: that lead
//!    to a cell one step further from the start. Neighbours differ by exactly one step, so a move toward the goal is
//!    tight if it stays in its layer, and a move away if it changes layer. One bit a cell, odd or even, tells which.
//! 3. **Walk** from the start, always by the first tight move in the user's order that stays on marked cells. That
//!    gives the first of the shortest paths in that order, which is the one a queue BFS finds.
//!
//! On open ground the walk reaches the goal with no marks to guide it. No earlier move was passed over on the way,
//! so that is the same path, and it is tried before marking.

use std::collections::VecDeque;

use super::Outcome;
use super::tile::{self, Movers};
use crate::maze::{Dir, Grid, Maze, Order, Path, Pos};
use crate::progress::{Cancelled, Progress};

/// The flood gives up once its layers average fewer cells than this, as they do in corridors...
const THIN_LAYER_CELLS: usize = 400;
/// ...but not in its first layers, which are small in any maze.
const TRIAL_LAYERS: usize = 256;

/// `None` if the maze is mostly corridors, which are quicker a cell at a time.
pub fn solve(maze: &Maze, order: Order, progress: &Progress) -> Result<Option<Outcome>, Cancelled> {
    let mut flood = Flood::new(maze);
    let (start, goal) = (flood.locate(maze.start), flood.locate(maze.goal));
    let mut seeds = VecDeque::from([start]);
    let (mut detours, mut settled) = (0, 0);
    loop {
        settled += flood.settle_layer(&mut seeds, detours % 2);
        let is_last = flood.tiles[goal.tile as usize].settled() & goal.cells != 0;
        flood.take_waiting(&mut seeds);
        if is_last {
            break;
        } else if seeds.is_empty() {
            return Ok(Some(Outcome::CutOff(flood.settled_cells(maze))));
        }
        detours += 1;
        if detours > TRIAL_LAYERS + settled / THIN_LAYER_CELLS {
            return Ok(None);
        }
        progress.report(settled, maze.size().cells())?;
    }
    let path = flood.walk(maze, order, Tile::settled).or_else(|| {
        flood.mark_shortest_paths(goal);
        flood.walk(maze, order, |tile| tile.marked)
    });
    Ok(path.map(Outcome::Path))
}

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The cells that may be in an even and in an odd layer: walls are in neither, and unsettled cells in both.
    may_be: [u64; 2],
    /// While settling, the seeds of the next layer. Afterwards, the cells on shortest paths.
    marked: u64,
}

impl Tile {
    fn unsettled(self) -> u64 {
        self.may_be[0] & self.may_be[1]
    }

    fn settled(self) -> u64 {
        self.may_be[0] ^ self.may_be[1]
    }

    fn odd(self) -> u64 {
        self.may_be[1]
    }
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
struct Patch {
    tile: u32,
    cells: u64,
}

struct Flood {
    /// In reading order, with walled tiles all round so that every tile in use has four neighbours.
    tiles: Vec<Tile>,
    stride: u32,
    /// For each row of tiles, the cells that near the goal by going down and by going up.
    vertical: Vec<[u64; 2]>,
    /// For each column of tiles, the same for left and right.
    horizontal: Vec<[u64; 2]>,
    /// The tiles that hold seeds of the next layer.
    waiting: Vec<u32>,
}

impl Flood {
    fn new(maze: &Maze) -> Self {
        let (size, goal) = (maze.size(), maze.goal);
        let (rows, cols) = (size.rows().div_ceil(8), size.cols().div_ceil(8));
        let stride = cols + 1;
        let mut tiles = Vec::with_capacity(((rows + 2) * stride) as usize);
        tiles.resize(stride as usize, Tile::default());
        for top in (0..size.rows()).step_by(8) {
            let words: [&[u64]; 8] =
                std::array::from_fn(|down| maze.walls.row((top + down as u32).min(size.rows() - 1)));
            let inside = tile::top_rows(size.rows() - top);
            let first = tiles.len();
            for word in 0..maze.walls.words_per_row() {
                let walls = tile::transpose_bytes(words.map(|row| row[word]));
                tiles.extend(walls.map(|walls| Tile { may_be: [!walls & inside; 2], marked: 0 }));
            }
            tiles.truncate(first + cols as usize);
            let last = &mut tiles[first + cols as usize - 1];
            last.may_be = [last.unsettled() & tile::left_columns(size.cols() - (cols - 1) * 8); 2];
            tiles.push(Tile::default());
        }
        tiles.resize(((rows + 2) * stride) as usize, Tile::default());
        let before = |line: u32, tile: u32| line.saturating_sub(tile * 8);
        let down_up = |row| [tile::top_rows(before(goal.row + 8, row)), !tile::top_rows(before(goal.row + 9, row))];
        let left_right =
            |col| [!tile::left_columns(before(goal.col + 1, col)), tile::left_columns(before(goal.col, col))];
        let (vertical, horizontal) = ((0..=rows).map(down_up).collect(), (0..cols).map(left_right).collect());
        Self { tiles, stride, vertical, horizontal, waiting: Vec::new() }
    }

    fn locate(&self, pos: Pos) -> Patch {
        Patch { tile: (pos.row / 8 + 1) * self.stride + pos.col / 8, cells: 1 << (pos.row % 8 * 8 + pos.col % 8) }
    }

    #[inline]
    fn beside(&self, tile: u32, dir: Dir) -> u32 {
        [tile + self.stride, tile - 1, tile + 1, tile - self.stride][dir as usize]
    }

    #[inline]
    fn toward_goal(&self, tile: u32) -> Movers {
        let [down, up] = self.vertical[(tile / self.stride) as usize];
        let [left, right] = self.horizontal[(tile % self.stride) as usize];
        [down, left, right, up]
    }

    /// Settles all that `seeds` reach by free moves, and returns how many cells that is.
    fn settle_layer(&mut self, seeds: &mut VecDeque<Patch>, parity: usize) -> usize {
        const ALL: u64 = !0;
        let mut settled = 0;
        while let Some(Patch { tile, cells }) = seeds.pop_front() {
            let seed = Patch { tile, cells: cells & self.tiles[tile as usize].unsettled() };
            if seed.cells == 0 {
                continue;
            }
            // Most tiles lie wholly in one quarter around the goal. Spelt out, each gets code with half the shifts.
            let layer = match self.toward_goal(tile) {
                [ALL, 0, ALL, 0] => self.settle(seed, [ALL, 0, ALL, 0], parity, seeds),
                [ALL, ALL, 0, 0] => self.settle(seed, [ALL, ALL, 0, 0], parity, seeds),
                [0, 0, ALL, ALL] => self.settle(seed, [0, 0, ALL, ALL], parity, seeds),
                [0, ALL, 0, ALL] => self.settle(seed, [0, ALL, 0, ALL], parity, seeds),
                free => self.settle(seed, free, parity, seeds),
            };
            settled += layer.count_ones() as usize;
        }
        settled
    }

    /// Settles what the seed reaches in its tile and returns it, and seeds the tiles around.
    #[expect(clippy::inline_always, reason = "each caller needs a copy made for its constants")]
    #[inline(always)]
    fn settle(
        &mut self,
        Patch { tile, cells }: Patch,
        free: Movers,
        parity: usize,
        seeds: &mut VecDeque<Patch>,
    ) -> u64 {
        let unsettled = self.tiles[tile as usize].unsettled();
        let layer = tile::spread(cells, free, unsettled);
        self.tiles[tile as usize].may_be[1 - parity] &= !layer;
        let mut around = 0;
        for dir in Dir::STRAIGHT {
            around |= tile::moved_within(layer, dir);
            let next = self.beside(tile, dir);
            let entered = tile::moved_across(layer, dir) & self.tiles[next as usize].unsettled();
            if entered == 0 {
                continue;
            }
            // The cells on one edge of a tile all go the same way: toward the goal, or away.
            if tile::moved_across(free[dir as usize], dir) == 0 {
                self.seed_next_layer(next, entered);
            } else if layer == !0 && matches!(dir, Dir::Left | Dir::Right) {
                // Any order is right, and on open ground the rest of the row is nearest in memory.
                seeds.push_front(Patch { tile: next, cells: entered });
            } else {
                seeds.push_back(Patch { tile: next, cells: entered });
            }
        }
        self.seed_next_layer(tile, around & unsettled & !layer);
        layer
    }

    #[inline]
    fn seed_next_layer(&mut self, tile: u32, cells: u64) {
        let marked = &mut self.tiles[tile as usize].marked;
        if *marked == 0 && cells != 0 {
            self.waiting.push(tile);
        }
        *marked |= cells;
    }

    fn take_waiting(&mut self, seeds: &mut VecDeque<Patch>) {
        let take = |tile: u32| Patch { tile, cells: std::mem::take(&mut self.tiles[tile as usize].marked) };
        seeds.extend(self.waiting.drain(..).map(take));
    }

    /// For each direction, the settled cells whose neighbour that way is settled and one step nearer the start.
    #[inline]
    fn toward_start(&self, tile: u32) -> Movers {
        let (here, mut movers) = (self.tiles[tile as usize], self.toward_goal(tile));
        for dir in Dir::STRAIGHT {
            let (there, back) = (self.tiles[self.beside(tile, dir) as usize], dir.opposite());
            let neighbours =
                |plane: fn(Tile) -> u64| tile::moved_within(plane(here), back) | tile::moved_across(plane(there), back);
            let changes_layer = here.odd() ^ neighbours(Tile::odd);
            movers[dir as usize] = here.settled() & neighbours(Tile::settled) & !(changes_layer ^ movers[dir as usize]);
        }
        movers
    }

    fn mark_shortest_paths(&mut self, goal: Patch) {
        let mut seeds = VecDeque::from([goal]);
        while let Some(Patch { tile, cells }) = seeds.pop_front() {
            let unmarked = !self.tiles[tile as usize].marked;
            if cells & unmarked == 0 {
                continue;
            }
            let back = self.toward_start(tile);
            let found = tile::spread(cells & unmarked, back, unmarked);
            self.tiles[tile as usize].marked |= found;
            for dir in Dir::STRAIGHT {
                let next = self.beside(tile, dir);
                let cells = tile::moved_across(found & back[dir as usize], dir) & !self.tiles[next as usize].marked;
                if cells != 0 {
                    seeds.push_back(Patch { tile: next, cells });
                }
            }
        }
    }

    /// Keeps to the cells that `allowed` gives. `None` at a dead end.
    fn walk(&self, maze: &Maze, order: Order, allowed: impl Fn(Tile) -> u64) -> Option<Path> {
        let (mut at, mut moves) = (maze.start, Vec::new());
        let leads_on = |at: Pos, dir: Dir| {
            maze.size().contains(at.step(dir)) && {
                let Patch { tile, cells } = self.locate(at.step(dir));
                allowed(self.tiles[tile as usize]) & cells != 0
                    && self.toward_start(tile)[dir.opposite() as usize] & cells != 0
            }
        };
        while at != maze.goal {
            let dir = order.dirs().into_iter().find(|&dir| leads_on(at, dir))?;
            moves.push(dir);
            at = at.step(dir);
        }
        Some(Path::from_moves(maze.start, &moves))
    }

    fn settled_cells(&self, maze: &Maze) -> Grid {
        let mut settled = Grid::new(maze.size());
        for (top, tiles) in (0..maze.size().rows()).step_by(8).zip(self.tiles.chunks(self.stride as usize).skip(1)) {
            let eight = |tiles: &[Tile]| std::array::from_fn(|index| tiles.get(index).map_or(0, |tile| tile.settled()));
            let blocks: Vec<[u64; 8]> = tiles.chunks(8).map(eight).map(tile::transpose_bytes).collect();
            for row in top..(top + 8).min(maze.size().rows()) {
                settled.edit_row(row, |words| {
                    words.iter_mut().zip(&blocks).for_each(|(word, block)| *word = block[row as usize % 8]);
                });
            }
        }
        settled
    }
}
