//! The queue BFS for eight neighbours, which looks at all of them at once.
//!
//! **Why it is right.** It takes and adds the same cells in the same order as the textbook. The 3 x 3 *window* of
//! unseen cells around one is nine bits, and a table lists the moves for each window in the order of the rules.

use super::packed_queue::CELLS_BETWEEN_REPORTS;
use crate::maze::{Dir, Grid, Maze, Path, Pos, Rules};
use crate::progress::{Cancelled, Progress};
use crate::search::Outcome;

const WINDOWS: usize = 1 << 9;
/// A queued cell is its index, with the move that led to it in this many bits below.
const MOVE_BITS: u32 = 3;

/// One bit a cell, with closed cells all round so that no move needs a bounds check of its own.
#[derive(Clone)]
struct Floor {
    bytes: Vec<u8>,
    row_bytes: usize,
}

impl Floor {
    fn new(walls: &Grid) -> Self {
        let (size, row_bytes) = (walls.size(), walls.words_per_row() * 8 + 1);
        let floor = walls.inverted();
        let mut bytes = vec![0; (size.rows() as usize + 2) * row_bytes + 2];
        for (row, out) in (0..size.rows()).zip(bytes[row_bytes + 1..].chunks_mut(row_bytes)) {
            out.as_chunks_mut().0.iter_mut().zip(floor.row(row)).for_each(|(out, word)| *out = word.to_le_bytes());
        }
        Self { bytes, row_bytes }
    }

    fn index(&self, pos: Pos) -> usize {
        ((pos.row as usize + 1) * self.row_bytes + 1) * 8 + pos.col as usize
    }

    /// What a move adds to an index, with wrapping.
    fn offset(&self, dir: Dir) -> usize {
        (dir.delta().0 as isize * self.row_bytes as isize * 8 + dir.delta().1 as isize) as usize
    }

    #[inline]
    fn has(&self, cell: usize) -> bool {
        self.bytes[cell / 8] >> (cell % 8) & 1 == 1
    }

    /// The first of the two bytes that hold each row of a cell's window, and where in them it is.
    #[inline]
    fn locate(&self, cell: usize) -> ([usize; 3], usize) {
        let middle = (cell - 1) / 8;
        ([middle - self.row_bytes, middle, middle + self.row_bytes], (cell - 1) % 8)
    }

    #[inline]
    fn window(&self, cell: usize) -> usize {
        let (rows, shift) = self.locate(cell);
        let bits = |at: usize| {
            usize::from(self.bytes[at..].first_chunk().map_or(0, |&pair| u16::from_le_bytes(pair))) >> shift & 7
        };
        bits(rows[0]) | bits(rows[1]) << 3 | bits(rows[2]) << 6
    }

    /// Takes the cells of `allowed` out of a cell's window, and returns those that were there.
    #[inline]
    fn take(&mut self, cell: usize, allowed: usize) -> usize {
        let ([top, ..], shift) = self.locate(cell);
        // These fit the narrow types, which lets the compiler check the bounds once for all three rows.
        let (top, row_bytes) = (top as u32 as usize, usize::from(self.row_bytes as u16));
        let block = &mut self.bytes[top..top + 2 * row_bytes + 2];
        let mut take_row = |at: usize, allowed: usize| {
            let (bits, mask) = (u16::from_le_bytes([block[at], block[at + 1]]), ((allowed & 7) << shift) as u16);
            [block[at], block[at + 1]] = (bits & !mask).to_le_bytes();
            usize::from(bits & mask)
        };
        (take_row(0, allowed) | take_row(row_bytes, allowed >> 3) << 3 | take_row(2 * row_bytes, allowed >> 6) << 6)
            >> shift
    }

    /// The floor of `walls` that the search has taken.
    fn taken_cells(&self, walls: &Grid) -> Grid {
        let mut taken = walls.clone();
        for row in 0..walls.size().rows() {
            let left = self.bytes[self.index(Pos::new(row, 0)) / 8..].as_chunks().0;
            taken.edit_row(row, |words| {
                words.iter_mut().zip(left).for_each(|(word, &left)| *word = !(*word | u64::from_le_bytes(left)));
            });
        }
        taken
    }
}

fn bit_of((rows, cols): (i32, i32)) -> usize {
    1 << (3 * (rows + 1) + cols + 1)
}

/// For each window, what its moves add to a queued cell, and how many they are.
fn moves_by_window(floor: &Floor, rules: Rules) -> Box<[([u32; 8], u32); WINDOWS]> {
    Box::new(std::array::from_fn(|window| {
        let (mut moves, mut count) = ([0; 8], 0);
        for dir in rules.dirs().filter(|dir| window & bit_of(dir.delta()) != 0) {
            moves[count as usize] = (floor.offset(dir) as u32) << MOVE_BITS | dir as u32;
            count += 1;
        }
        (moves, count)
    }))
}

/// The neighbours that a move may go to if it cuts no corner, given the window of floor.
fn clear_of_corners(floor: usize) -> usize {
    let is_clear = |&(rows, cols): &(i32, i32)| floor & bit_of((rows, 0)) != 0 && floor & bit_of((0, cols)) != 0;
    Dir::NEIGHBOURS.map(Dir::delta).into_iter().filter(is_clear).map(bit_of).sum()
}

pub fn solve(maze: &Maze, progress: &Progress) -> Result<Outcome, Cancelled> {
    let unseen = Floor::new(&maze.walls);
    if maze.rules.corner_cutting {
        return search(maze, unseen, |_| WINDOWS - 1, progress);
    }
    let (floor, allowed): (_, [usize; WINDOWS]) = (unseen.clone(), std::array::from_fn(clear_of_corners));
    search(maze, unseen, |cell| allowed[floor.window(cell)], progress)
}

fn search(
    maze: &Maze,
    mut unseen: Floor,
    allowed_around: impl Fn(usize) -> usize,
    progress: &Progress,
) -> Result<Outcome, Cancelled> {
    let moves = moves_by_window(&unseen, maze.rules);
    // The move into each cell that was taken from the queue, two to a byte.
    let mut arrivals = vec![0_u8; unseen.bytes.len() * 4];
    let mut record = |entry: u32| {
        let cell = (entry >> MOVE_BITS) as usize;
        arrivals[cell / 2] |= (entry as u8 & 7) << (cell % 2 * 4);
        cell
    };
    let (start, goal) = (unseen.index(maze.start), unseen.index(maze.goal));
    unseen.take(start, bit_of((0, 0)));

    // The queue is two lists: the `count` cells that are `steps` from the start, and those one step further.
    let (mut layer, mut next) = (vec![(start as u32) << MOVE_BITS], Vec::new());
    let (mut count, mut steps, mut taken, mut next_report) = (1, 0, 0, 0);
    while unseen.has(goal) {
        if count == 0 {
            return Ok(Outcome::Unreachable(unseen.taken_cells(&maze.walls)));
        } else if next.len() < 8 * count {
            next.resize(16 * count, 0);
        }
        // Down a straight corridor the next cell can be guessed, so the processor need not wait for the table.
        if count == 1 && steps > 0 {
            let dir = Dir::NEIGHBOURS[layer[0] as usize % 8];
            let (ahead, offset) = (bit_of(dir.delta()), (unseen.offset(dir) as u32) << MOVE_BITS);
            let is_corridor = |unseen: &Floor, cell| unseen.window(cell) & allowed_around(cell) == ahead;
            let cell_of = |entry: u32| (entry >> MOVE_BITS) as usize;
            let mut entry = layer[0];
            while is_corridor(&unseen, cell_of(entry)) && cell_of(entry.wrapping_add(offset)) != goal {
                record(entry);
                entry = entry.wrapping_add(offset);
                unseen.take(cell_of(entry), bit_of((0, 0)));
                (steps, taken) = (steps + 1, taken + 1);
            }
            layer[0] = entry;
        }
        let mut added = 0;
        for &entry in &layer[..count] {
            let cell = record(entry);
            let (moves, found) = &moves[unseen.take(cell, allowed_around(cell)) % WINDOWS];
            // Writing all eight and counting only the true ones leaves no branch to mispredict.
            next[added..added + 8]
                .copy_from_slice(&moves.map(|offset| offset.wrapping_add((cell as u32) << MOVE_BITS)));
            added += *found as usize;
        }
        std::mem::swap(&mut layer, &mut next);
        (taken, count, steps) = (taken + count, added, steps + 1);
        if taken > next_report {
            next_report = taken + CELLS_BETWEEN_REPORTS;
            progress.report(taken, maze.size().cells())?;
        }
    }
    for &entry in &layer[..count] {
        record(entry);
    }
    let (mut path, mut cell) = (Path::with_length(maze.start, steps, true), goal);
    let offsets = Dir::NEIGHBOURS.map(|dir| unseen.offset(dir));
    for step in (0..steps).rev() {
        let arrival = usize::from(arrivals[cell / 2] >> (cell % 2 * 4) & 7);
        path.set_moves(step..step + 1, Dir::NEIGHBOURS[arrival]);
        cell = cell.wrapping_sub(offsets[arrival]);
    }
    Ok(Outcome::Path(path))
}
