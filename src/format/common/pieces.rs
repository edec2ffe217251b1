//! The connected pieces of a mask or a grid.

use std::ops::Range;

use crate::format::Crop;
use crate::maze::Grid;

#[derive(Debug, Clone)]
pub struct ConnectedPiece {
    pub bounds: Crop,
    pub pixels: u32,
}

/// Where two pixels must touch to be of one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Side,
    Corner,
}

/// `runs` are stretches with their rows, in reading order. Working on those needs no label for each pixel.
pub fn pieces(runs: impl Iterator<Item = (u32, Range<u32>)>, touch: Touch) -> Vec<ConnectedPiece> {
    let reach = u32::from(touch == Touch::Corner);
    let mut sets = DisjointSets::default();
    let (mut above, mut own) = (Vec::<(Range<u32>, usize)>::new(), Vec::new());
    let (mut row, mut passed) = (0, 0);
    for (y, run) in runs {
        if y != row {
            std::mem::swap(&mut above, &mut own);
            own.clear();
            above.retain(|_| y == row + 1);
            (row, passed) = (y, 0);
        }
        passed += above[passed..].iter().take_while(|(other, _)| other.end + reach <= run.start).count();
        let touched = above[passed..].iter().take_while(|(other, _)| other.start < run.end + reach);
        let piece = ConnectedPiece { pixels: run.len() as u32, bounds: Crop { x: run.clone(), y: y..y + 1 } };
        own.push((run.clone(), sets.add(piece, touched.map(|(_, index)| *index))));
    }
    sets.0.into_iter().zip(0..).filter(|((parent, _), index)| parent == index).map(|((_, piece), _)| piece).collect()
}

/// A union-find structure: each entry is the index of a piece's parent, and the piece.
#[derive(Default)]
struct DisjointSets(Vec<(usize, ConnectedPiece)>);

impl DisjointSets {
    fn root(&mut self, mut index: usize) -> usize {
        while self.0[index].0 != index {
            self.0[index].0 = self.0[self.0[index].0].0;
            index = self.0[index].0;
        }
        index
    }

    /// Adds a piece, joins it to those that it touches, and returns the index of the whole.
    fn add(&mut self, piece: ConnectedPiece, mut touched: impl Iterator<Item = usize>) -> usize {
        let Some(root) = touched.next().map(|first| self.root(first)) else {
            self.0.push((self.0.len(), piece));
            return self.0.len() - 1;
        };
        self.grow(root, &piece);
        for other in touched {
            let other = self.root(other);
            if other != root {
                self.0[other].0 = root;
                self.grow(root, &self.0[other].1.clone());
            }
        }
        root
    }

    fn grow(&mut self, root: usize, by: &ConnectedPiece) {
        let own = &mut self.0[root].1;
        *own = ConnectedPiece { bounds: own.bounds.clone().joined(&by.bounds), pixels: own.pixels + by.pixels };
    }
}

pub fn pieces_of_grid(grid: &Grid, touch: Touch) -> Vec<ConnectedPiece> {
    pieces((0..grid.size().rows()).flat_map(|row| grid.runs(row).map(move |run| (row, run))), touch)
}

/// The share of the set cells that are in the largest piece, in which one can walk from any to any other.
pub fn joined_share(grid: &Grid) -> f32 {
    let largest = pieces_of_grid(grid, Touch::Side).iter().map(|piece| piece.pixels).max().unwrap_or(0);
    largest as f32 / grid.count().max(1) as f32
}
