//! A maze's cells from their symbols, in reading order, by a legend. Format 2 and a problem's input both use it.

use super::contents::CellContents;
use crate::maze::{CellValue, Cells, Cost, End, Grid, Item, Pos, Size};

pub enum SymbolFault {
    NotInLegend,
    /// A further start or goal shares its cell with a wall or an item.
    Crowded,
}

pub struct CellsBuilder<L> {
    legend: L,
    /// What the legend has said of each ASCII character so far.
    ascii: [Option<CellContents>; 128],
    cells: Cells,
    first_marks: [Option<Pos>; 2],
    row: u32,
    /// The cells of that row that have been pushed so far.
    contents: Vec<CellContents>,
}

impl<L: Fn(&str) -> Option<CellContents>> CellsBuilder<L> {
    pub fn new(size: Size, legend: L) -> Self {
        let cells = Grid::new(size).into();
        Self { legend, ascii: [None; 128], cells, first_marks: [None; 2], row: 0, contents: Vec::new() }
    }

    /// Adds the next cell. The caller must not push more cells than the size has.
    #[inline]
    pub fn push(&mut self, symbol: &str) -> Result<(), SymbolFault> {
        let contents = if let &[byte] = symbol.as_bytes() {
            let known = &mut self.ascii[usize::from(byte)];
            *known = known.or_else(|| (self.legend)(symbol));
            *known
        } else {
            (self.legend)(symbol)
        };
        let mut contents = contents.ok_or(SymbolFault::NotInLegend)?;
        let pos = Pos::new(self.row, self.contents.len() as u32);
        for end in End::BOTH {
            let is_further = contents.is_end[end as usize] && *self.first_marks[end as usize].get_or_insert(pos) != pos;
            if is_further && (contents.is_wall || contents.item.replace(Item::End(end)).is_some()) {
                return Err(SymbolFault::Crowded);
            }
        }
        self.contents.push(contents);
        if pos.col == self.cells.size().last().col {
            self.end_row();
        }
        Ok(())
    }

    fn end_row(&mut self) {
        let Self { cells, row, contents, .. } = self;
        cells.walls.edit_row(*row, |words| {
            for (col, cell) in contents.iter().enumerate() {
                words[col / 64] |= u64::from(cell.is_wall) << (col % 64);
            }
        });
        let fill = |bytes: &mut [u8], byte: fn(&CellContents) -> u8| {
            bytes.iter_mut().zip(contents.iter()).for_each(|(out, cell)| *out = byte(cell));
        };
        if contents.iter().any(|cell| cell.item.is_some()) {
            cells.items.edit_rows(*row..*row + 1, |_, bytes| fill(bytes, |cell| cell.item.to_byte()));
        }
        if contents.iter().any(|cell| cell.cost != Cost::FLOOR) {
            cells.costs.edit_rows(*row..*row + 1, |_, bytes| fill(bytes, |cell| cell.cost.to_byte()));
        }
        contents.clear();
        *row += 1;
    }

    /// Returns the cells, and the first mark of each end that has one.
    pub fn finish(self) -> (Cells, [Option<Pos>; 2]) {
        (self.cells, self.first_marks)
    }
}
