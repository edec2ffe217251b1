//! Reading a judge's input strictly.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub type Limits = RangeInclusive<usize>;

pub struct Input(VecDeque<String>);

/// Symbols as bytes, or numbers as they are.
#[derive(Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i32>,
}

impl Input {
    pub fn read() -> Self {
        Self(std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn word(&mut self) -> String {
        self.0.pop_front().expect("the input ends early")
    }

    pub fn number(&mut self, limits: Limits) -> usize {
        let number = self.word().parse().unwrap();
        assert!(limits.contains(&number), "{number} is not in {limits:?}");
        number
    }

    /// Rows and columns.
    pub fn size(&mut self, limits: Limits) -> [usize; 2] {
        [self.number(limits.clone()), self.number(limits)]
    }

    pub fn columns_first(&mut self, limits: Limits) -> [usize; 2] {
        let [cols, rows] = self.size(limits);
        [rows, cols]
    }

    pub fn cell(&mut self, [rows, cols]: [usize; 2], base: usize) -> usize {
        (self.number(base..=rows - 1 + base) - base) * cols + self.number(base..=cols - 1 + base) - base
    }

    pub fn packed(&mut self, [rows, cols]: [usize; 2], symbols: &str) -> Grid {
        let grid = Grid::of((0..rows).map(|_| self.word().bytes().map(i32::from).collect()));
        assert!(grid.cols == cols && grid.cells.iter().all(|&cell| symbols.contains(cell as u8 as char)));
        grid
    }

    pub fn packed_to_the_end(&mut self, symbols: &str) -> Grid {
        self.packed([self.0.len(), self.0[0].len()], symbols)
    }

    pub fn spaced(&mut self, [rows, cols]: [usize; 2], values: RangeInclusive<i32>) -> Grid {
        let cells: Vec<i32> = (0..rows * cols).map(|_| self.word().parse().unwrap()).collect();
        assert!(cells.iter().all(|cell| values.contains(cell)));
        Grid { rows, cols, cells }
    }

    pub fn json_numbers(&mut self, sides: Limits, values: RangeInclusive<i32>) -> Grid {
        let word = self.word();
        let rows = word.strip_prefix("[[").unwrap().strip_suffix("]]").unwrap().split("],[");
        let grid = Grid::of(rows.map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()));
        assert!(grid.cells.iter().all(|cell| values.contains(cell)));
        grid.within(sides)
    }

    /// `between` is what stands between two rows.
    pub fn json_symbols(&mut self, sides: Limits, between: &str, symbols: &str) -> Grid {
        let row = |row: &str| row.bytes().filter(|byte| !b"[],\"".contains(byte)).map(i32::from).collect();
        let grid = Grid::of(self.word().split(between).map(row));
        assert!(grid.cells.iter().all(|&cell| symbols.contains(cell as u8 as char)));
        grid.within(sides)
    }

    pub fn json_cell(&mut self, grid: &Grid) -> usize {
        Self(self.word().trim_matches(['[', ']']).split(',').map(String::from).collect()).cell(grid.size(), 0)
    }
}

impl Grid {
    fn of(rows: impl Iterator<Item = Vec<i32>>) -> Self {
        let rows: Vec<Vec<i32>> = rows.collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        Self { rows: rows.len(), cols: rows[0].len(), cells: rows.concat() }
    }

    pub fn empty([rows, cols]: [usize; 2]) -> Self {
        Self { rows, cols, cells: vec![0; rows * cols] }
    }

    fn within(self, sides: Limits) -> Self {
        assert!(sides.contains(&self.rows) && sides.contains(&self.cols));
        self
    }

    pub fn size(&self) -> [usize; 2] {
        [self.rows, self.cols]
    }

    pub fn all(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == i32::from(symbol)).collect()
    }

    pub fn some(&self, symbol: u8) -> Vec<usize> {
        Some(self.all(symbol)).filter(|cells| !cells.is_empty()).expect("a symbol is missing")
    }

    pub fn one(&self, symbol: u8) -> Vec<usize> {
        Some(self.all(symbol)).filter(|cells| cells.len() == 1).expect("a symbol must occur once")
    }

    pub fn is_border(&self, cell: usize) -> bool {
        [0, self.rows - 1].contains(&(cell / self.cols)) || [0, self.cols - 1].contains(&(cell % self.cols))
    }

    pub fn border(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.is_border(cell)).collect()
    }
}
