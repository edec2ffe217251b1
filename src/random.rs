//! Random numbers that are the same on every platform and in every release.
//!
//! Only `ChaCha8`'s raw stream is taken from a crate. Libraries are free to change how they turn it into ranges.

use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`, for a bound of at most 2^32.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low) as usize + 1) as u32
    }

    /// Picks an index, each as likely as its weight. It is 0 if all the weights are 0.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let drawn = self.below(weights.iter().sum());
        let totals = weights.iter().scan(0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        totals.take_while(|&total| total <= drawn).count() % weights.len().max(1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}

/// A seed that is short enough to copy by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
