//! The programs to beat under other rules, each as a careful competitor writes it for that rule alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNSEEN: u32 = u32::MAX;
const FOUR: [(i32, i32); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];
const EIGHT: [(i32, i32); 8] = [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];

struct Board {
    symbols: Vec<u8>,
    rows: i32,
    cols: i32,
}

/// Reads a packed grid, and prints its answer from corner to corner. With `keys`, the aim is to take them all.
pub fn solve_file(rule: &str, file: &str) {
    let bytes = std::fs::read(file).unwrap();
    let cols = bytes.iter().position(|&byte| byte == b'\n').unwrap();
    let mut symbols = Vec::with_capacity(bytes.len());
    bytes.chunks(cols + 1).for_each(|line| symbols.extend_from_slice(&line[..cols]));
    let board = Board { rows: (symbols.len() / cols) as i32, cols: cols as i32, symbols };
    let answer = match rule {
        "eight" => board.bfs(EIGHT, 1, |_, symbol| (symbol == b'0').then_some(0), |cell, _| cell == board.last()),
        "wall" => {
            let enter = |broken, symbol| Some(broken + u32::from(symbol == b'1')).filter(|&broken| broken <= 1);
            board.bfs(FOUR, 2, enter, |cell, _| cell == board.last())
        }
        "keys" => {
            let all = (1 << board.symbols.iter().filter(|symbol| symbol.is_ascii_lowercase()).count()) - 1;
            board.bfs(FOUR, all + 1, with_keys, |_, keys| keys == all)
        }
        _ => board.dijkstra(),
    };
    println!("{}", answer.map_or(-1, i64::from));
}

fn with_keys(keys: u32, symbol: u8) -> Option<u32> {
    match symbol {
        b'1' => None,
        b'a'..=b'z' => Some(keys | 1 << (symbol - b'a')),
        b'A'..=b'Z' => (keys >> (symbol - b'A') & 1 == 1).then_some(keys),
        _ => Some(keys),
    }
}

impl Board {
    fn last(&self) -> u32 {
        self.symbols.len() as u32 - 1
    }

    #[inline]
    fn around<const MOVES: usize>(&self, cell: u32, moves: [(i32, i32); MOVES], mut visit: impl FnMut(u32)) {
        let (row, col) = (cell as i32 / self.cols, cell as i32 % self.cols);
        for (down, right) in moves {
            if (0..self.rows).contains(&(row + down)) && (0..self.cols).contains(&(col + right)) {
                visit(((row + down) * self.cols + col + right) as u32);
            }
        }
    }

    /// Over states of a cell and a layer. `enter` gives the layer after a symbol.
    fn bfs<const MOVES: usize>(
        &self,
        moves: [(i32, i32); MOVES],
        layers: u32,
        enter: impl Fn(u32, u8) -> Option<u32>,
        is_done: impl Fn(u32, u32) -> bool,
    ) -> Option<u32> {
        let index = |cell: u32, layer: u32| layer as usize * self.symbols.len() + cell as usize;
        let (mut steps, mut queue) = (vec![UNSEEN; index(0, layers)], VecDeque::from([(0, 0)]));
        steps[0] = 0;
        while let Some((cell, layer)) = queue.pop_front() {
            let here = steps[index(cell, layer)];
            if is_done(cell, layer) {
                return Some(here);
            }
            self.around(cell, moves, |next| {
                if let Some(layer) = enter(layer, self.symbols[next as usize])
                    && steps[index(next, layer)] == UNSEEN
                {
                    steps[index(next, layer)] = here + 1;
                    queue.push_back((next, layer));
                }
            });
        }
        None
    }

    fn dijkstra(&self) -> Option<u32> {
        let (mut costs, mut heap) = (vec![UNSEEN; self.symbols.len()], BinaryHeap::from([Reverse((0, 0))]));
        costs[0] = 0;
        while let Some(Reverse((cost, cell))) = heap.pop() {
            if cell == self.last() {
                return Some(cost);
            } else if cost > costs[cell as usize] {
                continue;
            }
            self.around(cell, FOUR, |next| {
                let total = cost + u32::from(self.symbols[next as usize] - b'0');
                if total < costs[next as usize] {
                    costs[next as usize] = total;
                    heap.push(Reverse((total, next)));
                }
            });
        }
        None
    }
}
