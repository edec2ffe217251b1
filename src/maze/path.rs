//! A path as its first cell and packed moves: two bits each, or four where there may be diagonals.

use std::ops::Range;

use super::{Dir, Pos};

#[derive(Debug, Clone)]
pub struct Path {
    start: Pos,
    steps: usize,
    bits_per_move: usize,
    words: Vec<u64>,
}

impl Path {
    /// A path of known length whose moves are given afterwards, by [`Self::write`], in any order.
    pub fn blank(start: Pos, steps: usize, diagonals: bool) -> Self {
        let bits_per_move = if diagonals { 4 } else { 2 };
        Self { start, steps, bits_per_move, words: vec![0; (steps * bits_per_move).div_ceil(64)] }
    }

    pub fn from_moves(start: Pos, moves: &[Dir]) -> Self {
        let mut path = Self::blank(start, moves.len(), moves.iter().any(|dir| dir.is_diagonal()));
        for (index, &dir) in moves.iter().enumerate() {
            path.write(index..index + 1, dir);
        }
        path
    }

    /// The path along `cells`, each of which is a neighbour of the one before.
    pub fn through(start: Pos, cells: &[Pos]) -> Self {
        let moves: Vec<Dir> = cells.windows(2).filter_map(|pair| Dir::between(pair[0], pair[1])).collect();
        Self::from_moves(start, &moves)
    }

    /// Gives a direction to moves that have not been written yet.
    #[inline]
    pub fn write(&mut self, moves: Range<usize>, dir: Dir) {
        let repeated = dir as u64 * if self.bits_per_move == 2 { 0x5555_5555_5555_5555 } else { 0x1111_1111_1111_1111 };
        let mut bit = moves.start * self.bits_per_move;
        let end = moves.end * self.bits_per_move;
        while bit < end {
            let count = (64 - bit % 64).min(end - bit);
            self.words[bit / 64] |= repeated >> (64 - count) << (bit % 64);
            bit += count;
        }
    }

    pub fn start(&self) -> Pos {
        self.start
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn move_at(&self, index: usize) -> Dir {
        let bit = index * self.bits_per_move;
        Dir::ALL[(self.words[bit / 64] >> (bit % 64)) as usize & ((1 << self.bits_per_move) - 1) & 7]
    }

    pub fn moves(&self) -> impl Iterator<Item = Dir> {
        (0..self.steps).map(|index| self.move_at(index))
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.cells_from(0, self.start)
    }

    /// The cells from number `index` on, given that this one is at `pos`.
    pub fn cells_from(&self, index: usize, pos: Pos) -> impl Iterator<Item = Pos> {
        let rest = (index..self.steps).scan(pos, |pos, index| {
            *pos = pos.step(self.move_at(index));
            Some(*pos)
        });
        std::iter::once(pos).chain(rest)
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves().eq(other.moves())
    }
}
