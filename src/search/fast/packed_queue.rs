//! The queue BFS for four neighbours, packed into one bit a cell for "not seen yet" and two for the move.
//!
//! **Why it is right.** It takes and adds the same cells in the same order as the textbook. Its one shortcut is for a
//! queue of a single cell in a straight corridor. Nothing else can happen until the corridor opens, so the search goes
//! straight to its end, and every path found later runs through it.

use crate::maze::{Dir, Grid, Maze, Path, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::Outcome;

const NEIGHBOURS: usize = 4;
/// Shorter corridors are not worth recording.
const MIN_CORRIDOR: usize = 16;
pub const CELLS_BETWEEN_REPORTS: usize = 1 << 16;

/// A queued cell: its index in [`Unseen`], and in the low three bits the move that led to it.
#[derive(Clone, Copy, Default)]
struct QueuedCell(u32);

impl QueuedCell {
    fn new(cell: usize, dir: Dir) -> Self {
        Self((cell as u32) << 3 | dir as u32)
    }

    fn cell(self) -> usize {
        self.0 as usize >> 3
    }

    fn dir(self) -> Dir {
        Dir::ALL[self.0 as usize & 7]
    }
}

/// The floor that has not been seen, with closed cells all round so that no move needs a bounds check of its own.
struct Unseen {
    words: Vec<u64>,
    stride: usize,
}

impl Unseen {
    fn new(walls: &Grid) -> Self {
        let size = walls.size();
        let (full_words, spare) = (size.cols() as usize / 64, size.cols() % 64);
        let mut words = Vec::with_capacity((size.rows() as usize + 2) * (full_words + 1) + 1);
        words.resize(full_words + 2, 0);
        for row in 0..size.rows() {
            let (full, rest) = walls.row(row).split_at(full_words);
            words.extend(full.iter().map(|word| !word));
            words.push(rest.first().map_or(0, |word| !word & ((1 << spare) - 1)));
        }
        words.resize(words.len() + full_words + 1, 0);
        Self { words, stride: (full_words + 1) * 64 }
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.row as usize + 1) * self.stride + 64 + pos.col as usize
    }

    /// What a move adds to an index, with wrapping.
    fn offset(&self, dir: Dir) -> usize {
        let (rows, cols) = dir.delta();
        (rows as isize * self.stride as isize + cols as isize) as usize
    }

    #[inline]
    fn has(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    fn take(&mut self, cell: usize) -> bool {
        let (word, bit) = (&mut self.words[cell / 64], 1 << (cell % 64));
        let was_unseen = *word & bit != 0;
        *word &= !bit;
        was_unseen
    }

    /// How many moves on from `from` are forced, because they go straight on with nothing open to either side.
    fn corridor(&self, from: QueuedCell, goal: usize) -> usize {
        let ahead = self.offset(from.dir());
        let side = if from.dir().delta().0 == 0 { self.stride } else { 1 };
        let (mut cell, mut length) = (from.cell(), 0);
        while cell != goal && self.has(cell.wrapping_add(ahead)) && !self.has(cell + side) && !self.has(cell - side) {
            cell = cell.wrapping_add(ahead);
            length += 1;
        }
        length
    }

    fn seen_floor(&self, walls: &Grid) -> Grid {
        let mut seen = walls.clone();
        for row in 0..walls.size().rows() {
            let unseen = &self.words[self.index(Pos::new(row, 0)) / 64..];
            seen.edit_row(row, |words| {
                words.iter_mut().zip(unseen).for_each(|(word, unseen)| *word = !(*word | unseen));
            });
        }
        seen
    }
}

/// The move into each cell taken from the queue, in two bits.
struct Arrivals {
    words: Vec<u64>,
    /// The last cell and the length of each corridor that was skipped, in order.
    runs: Vec<(QueuedCell, u32)>,
}

impl Arrivals {
    const BITS: usize = 2;

    #[inline]
    fn record(&mut self, entry: QueuedCell) {
        let bit = entry.cell() * Self::BITS;
        self.words[bit / 64] |= (entry.dir() as u64) << (bit % 64);
    }

    fn trace_back(mut self, maze: &Maze, unseen: &Unseen, mut steps: usize) -> Path {
        let mut path = Path::with_length(maze.start, steps, false);
        let offsets = Dir::STRAIGHT.map(|dir| unseen.offset(dir));
        let mut cell = unseen.index(maze.goal);
        while steps > 0 {
            let bit = cell * Self::BITS;
            let (dir, length) = match self.runs.pop_if(|(last, _)| last.cell() == cell) {
                Some((last, length)) => (last.dir(), length as usize),
                None => (Dir::ALL[(self.words[bit / 64] >> (bit % 64)) as usize % NEIGHBOURS], 1),
            };
            path.set_moves(steps - length..steps, dir);
            steps -= length;
            cell = cell.wrapping_sub(offsets[dir as usize].wrapping_mul(length));
        }
        path
    }
}

pub fn solve(maze: &Maze, progress: &Progress) -> Result<Outcome, Cancelled> {
    let mut unseen = Unseen::new(&maze.walls);
    let mut arrivals = Arrivals { words: vec![0; unseen.words.len() * Arrivals::BITS], runs: Vec::new() };
    let moves = maze.rules.order.dirs().map(|dir| (dir, unseen.offset(dir)));
    let (start, goal) = (unseen.index(maze.start), unseen.index(maze.goal));
    unseen.take(start);

    // The queue is two lists: the `count` cells that are `steps` from the start, and those one step further.
    let (mut layer, mut next) = (vec![QueuedCell::new(start, Dir::Down)], Vec::new());
    let (mut count, mut steps) = (1, 0);
    let mut taken = 0;
    let mut next_report = 0;
    let mut next_corridor_test = 0;
    while unseen.has(goal) {
        if count == 0 {
            return Ok(Outcome::Unreachable(unseen.seen_floor(&maze.walls)));
        }
        if count == 1 && steps > next_corridor_test {
            let length = unseen.corridor(layer[0], goal);
            next_corridor_test = steps + length;
            if length >= MIN_CORRIDOR {
                arrivals.record(layer[0]);
                layer[0] = skip_corridor(&mut unseen, layer[0], length);
                arrivals.runs.push((layer[0], length as u32));
                (steps, taken) = (steps + length, taken + length);
                continue;
            }
        }
        let mut added = 0;
        for &entry in &layer[..count] {
            arrivals.record(entry);
            if next.len() < added + NEIGHBOURS {
                next.resize(added * 2 + NEIGHBOURS, QueuedCell::default());
            }
            // Writing every neighbour and counting only the new ones leaves no branch to mispredict.
            for (dir, offset) in moves {
                let cell = entry.cell().wrapping_add(offset);
                next[added] = QueuedCell::new(cell, dir);
                added += usize::from(unseen.take(cell));
            }
        }
        std::mem::swap(&mut layer, &mut next);
        (taken, count, steps) = (taken + count, added, steps + 1);
        if taken > next_report {
            next_report = taken + CELLS_BETWEEN_REPORTS;
            progress.report(taken, maze.size().cells())?;
        }
    }
    layer[..count].iter().for_each(|&entry| arrivals.record(entry));
    Ok(Outcome::Path(arrivals.trace_back(maze, &unseen, steps)))
}

/// Marks the next `length` cells straight on from `from` as seen, and returns the last.
fn skip_corridor(unseen: &mut Unseen, from: QueuedCell, length: usize) -> QueuedCell {
    let (ahead, mut cell) = (unseen.offset(from.dir()), from.cell());
    for _ in 0..length {
        cell = cell.wrapping_add(ahead);
        unseen.take(cell);
    }
    QueuedCell::new(cell, from.dir())
}
