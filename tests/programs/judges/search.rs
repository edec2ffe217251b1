//! One textbook search over cells and layers, with the bugs that students write into it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::has_bug;
use crate::input::Grid;

pub const FOUR: &[[i32; 2]] = &[[1, 0], [0, -1], [0, 1], [-1, 0]];
pub const EIGHT: &[[i32; 2]] = &[[1, 0], [0, -1], [0, 1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
pub const KNIGHT: &[[i32; 2]] = &[[1, 2], [2, 1], [-1, 2], [2, -1], [1, -2], [-2, 1], [-1, -2], [-2, -1]];
pub const NEVER: u32 = u32::MAX;
/// The layer of a start that faces no way.
pub const NO_WAY: usize = 4;

#[derive(Clone, Copy)]
pub enum Rule {
    Plain,
    /// What it costs to enter a cell with this value.
    Costs(fn(i32) -> u32),
    Break(usize),
    /// So many kinds.
    Keys(usize),
    Turns {
        turn: u32,
        step: u32,
        facing: usize,
    },
    Slide,
    ForcedPortals,
    OptionalPortals,
    /// From cells with this symbol.
    Fire(u8),
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub grid: &'a Grid,
    pub wall: Option<i32>,
    pub moves: &'a [[i32; 2]],
    pub rule: Rule,
}

/// A state is its layer times the cells, plus its cell.
pub struct Reached {
    pub cost: Vec<u32>,
    cells: usize,
}

impl Reached {
    pub fn least(&self, goals: &[usize]) -> Option<u32> {
        let layers = self.cost.chunks(self.cells);
        layers.flat_map(|layer| goals.iter().map(|&goal| layer[goal])).min().filter(|&cost| cost != NEVER)
    }

    pub fn least_in_last_layer(&self) -> Option<u32> {
        self.cost[self.cost.len() - self.cells..].iter().copied().min().filter(|&cost| cost != NEVER)
    }
}

impl Search<'_> {
    pub fn is_wall(self, cell: usize) -> bool {
        Some(self.grid.cells[cell]) == self.wall
    }

    pub fn step(self, cell: usize, [down, right]: [i32; 2]) -> Option<usize> {
        let (rows, cols) = (self.grid.rows as i32, self.grid.cols as i32);
        let (row, col) = (cell as i32 / cols + down, cell as i32 % cols + right);
        let is_forgotten = has_bug("never-up") && down < 0 || has_bug("seven-jumps") && [down, right] == [-2, -1];
        let most_rows = if has_bug("columns-bound-rows") { rows.min(cols) } else { rows };
        let is_inside = (0..most_rows).contains(&row) && ((0..cols).contains(&col) || has_bug("wraps") && col == cols);
        let next = (row * cols + col) as usize;
        (is_inside && !is_forgotten && next < self.grid.cells.len()).then_some(next)
    }

    pub fn from(self, starts: &[usize]) -> Reached {
        let cells = self.grid.cells.len();
        let (layers, first) = match self.rule {
            Rule::Break(most) => (most + 1, 0),
            Rule::Keys(kinds) => (1 << kinds, 0),
            Rule::Turns { facing, .. } => (NO_WAY + 1, facing),
            _ => (1, 0),
        };
        let fire = if let Rule::Fire(symbol) = self.rule { self.fire(symbol) } else { Vec::new() };
        let starts = &starts[..if has_bug("first-start-only") { starts.len().min(1) } else { starts.len() }];
        let mut queue: BinaryHeap<_> = starts.iter().map(|start| Reverse((0, first * cells + start))).collect();
        let (mut cost, mut is_marked) = (vec![NEVER; layers * cells], vec![false; cells]);
        for &start in starts {
            cost[first * cells + start] = 0;
            is_marked[start] = true;
        }
        let mut portals: Vec<Vec<usize>> = vec![Vec::new(); 128];
        if matches!(self.rule, Rule::ForcedPortals | Rule::OptionalPortals) {
            for cell in 0..cells {
                let symbol = self.grid.cells[cell] as u8;
                let is_forced = matches!(self.rule, Rule::ForcedPortals);
                if if is_forced { symbol.is_ascii_uppercase() } else { symbol.is_ascii_lowercase() } {
                    portals[usize::from(symbol)].push(cell);
                }
            }
        }
        while let Some(Reverse((so_far, state))) = queue.pop() {
            if so_far > cost[state] {
                continue;
            }
            for (cell, layer, price) in self.hops(state % cells, state / cells, &mut portals) {
                let (next, total) = (layer * cells + cell, so_far + price);
                let burns = fire.get(cell).is_some_and(|&at| at < total || at == total && !has_bug("ties-with-fire"));
                if total < cost[next] && !burns && !(has_bug("marks-cells") && is_marked[cell]) {
                    (cost[next], is_marked[cell]) = (total, true);
                    queue.push(Reverse((total, next)));
                }
            }
        }
        Reached { cost, cells }
    }

    fn fire(self, symbol: u8) -> Vec<u32> {
        let mut fires = self.grid.all(symbol);
        fires.truncate(if has_bug("first-fire-only") { 1 } else { fires.len() });
        Self { rule: Rule::Plain, ..self }.from(&fires).cost
    }

    /// Each is a cell, a layer and a price.
    fn hops(self, cell: usize, layer: usize, portals: &mut [Vec<usize>]) -> Vec<(usize, usize, u32)> {
        let mut hops: Vec<_> = (0..self.moves.len()).filter_map(|way| self.hop(cell, layer, way, portals)).collect();
        if let Rule::OptionalPortals = self.rule {
            let mut twins = std::mem::take(&mut portals[self.grid.cells[cell] as usize]);
            twins.truncate(if has_bug("two-of-a-letter") { 2 } else { twins.len() });
            hops.extend(twins.into_iter().map(|twin| (twin, 0, 1)));
        }
        hops
    }

    fn hop(self, cell: usize, layer: usize, way: usize, portals: &[Vec<usize>]) -> Option<(usize, usize, u32)> {
        let next = self.step(cell, self.moves[way])?;
        let symbol = self.grid.cells[next] as u8;
        match self.rule {
            Rule::Break(most) if self.is_wall(next) => {
                let is_allowed = layer < most || has_bug("one-wall-more") && layer == most && self.is_wall(cell);
                is_allowed.then_some((next, most.min(layer + 1), 1))
            }
            _ if self.is_wall(next) => None,
            Rule::Costs(price) => Some((next, 0, price(self.grid.cells[next]))),
            Rule::Keys(kinds) => {
                let bit = |first: u8| symbol.checked_sub(first).filter(|&kind| usize::from(kind) < kinds);
                let is_locked = bit(b'A').is_some_and(|kind| layer >> kind & 1 == 0);
                let is_open = !is_locked || has_bug("any-key-opens") && layer != 0;
                let key = bit(b'a').map_or(0, |kind| 1 << kind);
                is_open.then_some((next, if has_bug("key-toggles") { layer ^ key } else { layer | key }, 1))
            }
            Rule::Turns { turn, step, .. } => {
                let is_about = layer + way == 3 && step > 0 && !has_bug("about-turn-is-one");
                let turns = u32::from(layer != way && layer != NO_WAY) + u32::from(is_about);
                Some((next, way, step + turn * turns))
            }
            Rule::Slide => {
                let ahead = |&cell: &usize| self.step(cell, self.moves[way]).filter(|&next| !self.is_wall(next));
                let (rolled, stop) = std::iter::successors(Some(cell), ahead).enumerate().last()?;
                Some((stop, 0, rolled as u32))
            }
            Rule::ForcedPortals => {
                let twin = portals[usize::from(symbol)].iter().copied().find(|&twin| twin != next);
                Some((twin.filter(|&twin| twin > next || !has_bug("one-way-portals")).unwrap_or(next), 0, 1))
            }
            _ => Some((next, layer, 1)),
        }
    }

    /// The alphabetically first shortest one, by the distances from its end.
    pub fn route(self, start: usize, to_end: &[u32]) -> Vec<(char, usize)> {
        let mut ways: Vec<_> = "DLRU".chars().zip(FOUR).collect();
        if has_bug("right-before-left") {
            ways.swap(1, 2);
        }
        let nearer = |&(_, cell): &(char, usize)| {
            let mut hops = ways.iter().filter_map(|&(letter, &way)| Some((letter, self.step(cell, way)?)));
            hops.find(|&(_, next)| Some(to_end[next]) == to_end[cell].checked_sub(1))
        };
        std::iter::successors(Some((' ', start)), nearer).collect()
    }
}
