//! One byte for each cell, for the costs and items that only some mazes have.
//!
//! As in [`super::Grid`], rows are kept in shared bands that are copied when first written. A band that holds only the
//! default is not kept at all, so a layer costs nothing until it is used.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Area, Grid, Pos, Size};

const BAND_ROWS: u32 = 32;
/// A band with at most this many non-default cells keeps a list of them.
const MAX_SPARSE_CELLS: usize = 256;

/// A value that fits in a byte. Its default must map to the byte 0.
pub trait CellValue: Copy + Default + PartialEq {
    fn to_byte(self) -> u8;
    fn from_byte(byte: u8) -> Self;
}

#[derive(Clone)]
struct Band {
    bytes: Vec<u8>,
    /// The indices of the non-default cells, if there are few. With it, a zoomed-out view need not read every cell.
    sparse_cells: OnceLock<Option<Vec<usize>>>,
}

impl PartialEq for Band {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for Band {}

impl Band {
    fn non_default_cells(&self) -> impl Iterator<Item = usize> {
        const CHUNK: usize = 64;
        let chunks = self.bytes.chunks(CHUNK).enumerate().filter(|(_, chunk)| !is_blank(chunk));
        chunks.flat_map(|(index, chunk)| (index * CHUNK..).zip(chunk).filter(|(_, byte)| **byte != 0).map(|(at, _)| at))
    }

    fn sparse_cells(&self) -> Option<&[usize]> {
        let list = || {
            Some(self.non_default_cells().take(MAX_SPARSE_CELLS + 1).collect::<Vec<_>>())
                .filter(|few| few.len() <= MAX_SPARSE_CELLS)
        };
        self.sparse_cells.get_or_init(list).as_deref()
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.chunks(1024).all(|chunk| chunk.iter().fold(0, |any, byte| any | byte) == 0)
}

#[derive(Clone, PartialEq, Eq)]
pub struct Layer<T> {
    size: Size,
    bands: Vec<Option<Arc<Band>>>,
    value: PhantomData<T>,
}

/// The bands in which another layer of the same size differs.
pub struct LayerPatch(Vec<(usize, Option<Arc<Band>>)>);

impl LayerPatch {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|entry| size_of_val(entry) + entry.1.as_ref().map_or(0, |band| band.bytes.len())).sum()
    }
}

impl<T: CellValue> Layer<T> {
    pub fn new(size: Size) -> Self {
        Self { size, bands: vec![None; size.rows().div_ceil(BAND_ROWS) as usize], value: PhantomData }
    }

    /// Builds a layer by passing each row to `write` as zeroed bytes.
    pub fn from_rows(size: Size, write: impl FnMut(u32, &mut [u8])) -> Self {
        let mut layer = Self::new(size);
        layer.edit_rows(0..size.rows(), write);
        layer
    }

    pub fn is_blank(&self) -> bool {
        self.bands.iter().all(Option::is_none)
    }

    pub fn bytes(&self) -> usize {
        self.bands.iter().flatten().map(|band| band.bytes.len()).sum()
    }

    /// The bytes of a row, or `None` if its whole band is blank.
    #[inline]
    pub fn row(&self, row: u32) -> Option<&[u8]> {
        let width = self.size.cols() as usize;
        let band = self.bands[(row / BAND_ROWS) as usize].as_ref()?;
        Some(&band.bytes[(row % BAND_ROWS) as usize * width..][..width])
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        T::from_byte(self.row(pos.row).map_or(0, |row| row[pos.col as usize]))
    }

    pub fn set(&mut self, pos: Pos, value: T) {
        if self.get(pos) != value {
            self.fill(Area::between(pos, pos), value);
        }
    }

    pub fn fill(&mut self, area: Area, value: T) {
        if value != T::default() || !self.is_blank_in(area.rows()) {
            self.edit_rows(area.rows(), |_, row| row[columns(area)].fill(value.to_byte()));
        }
    }

    /// Fills the cells of `area` that are not walls.
    pub fn fill_floor(&mut self, area: Area, value: T, walls: &Grid) {
        self.edit_rows(area.rows(), |row, bytes| {
            for col in area.cols().filter(|&col| !walls.get(Pos::new(row, col))) {
                bytes[col as usize] = value.to_byte();
            }
        });
    }

    fn is_blank_in(&self, mut rows: Range<u32>) -> bool {
        rows.all(|row| self.row(row).is_none())
    }

    pub fn edit_rows(&mut self, rows: Range<u32>, mut edit: impl FnMut(u32, &mut [u8])) {
        let width = self.size.cols() as usize;
        for index in rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS) {
            let top = index * BAND_ROWS;
            let height = BAND_ROWS.min(self.size.rows() - top) as usize;
            let slot = &mut self.bands[index as usize];
            let blank = || Arc::new(Band { bytes: vec![0; height * width], sparse_cells: OnceLock::new() });
            let band = Arc::make_mut(slot.get_or_insert_with(blank));
            band.sparse_cells = OnceLock::new();
            let mut is_written_blank = true;
            for (row, bytes) in (top..).zip(band.bytes.chunks_mut(width)).filter(|(row, _)| rows.contains(row)) {
                edit(row, bytes);
                is_written_blank = is_written_blank && is_blank(bytes);
            }
            if is_written_blank && is_blank(&band.bytes) {
                *slot = None;
            }
        }
    }

    /// Copies the cells of `area` in `source` so that its top left lands on `to`. It must fit.
    pub fn copy_from(&mut self, source: &Self, area: Area, to: Pos) {
        let target = Area::at(to, area.size());
        if source.is_blank_in(area.rows()) {
            return self.fill(target, T::default());
        }
        self.edit_rows(target.rows(), |row, bytes| match source.row(row - to.row + area.first.row) {
            Some(from) => bytes[columns(target)].copy_from_slice(&from[columns(area)]),
            None => bytes[columns(target)].fill(0),
        });
    }

    /// A layer of `size` in which each cell is copied from the position that `origin` gives for it.
    pub fn rearranged(&self, size: Size, origin: impl Fn(Pos) -> Pos) -> Self {
        if self.is_blank() {
            return Self::new(size);
        }
        Self::from_rows(size, |row, bytes| {
            for (col, byte) in (0..).zip(bytes) {
                *byte = self.get(origin(Pos::new(row, col))).to_byte();
            }
        })
    }

    /// The cells that do not hold the default, in reading order.
    pub fn non_default_cells(&self) -> impl Iterator<Item = (Pos, T)> {
        self.cells_in_bands(0..self.size.rows(), |band| match band.sparse_cells() {
            Some(few) => Box::new(few.iter().copied()),
            None => Box::new(band.non_default_cells()),
        })
    }

    /// The non-default cells of the sparse bands that overlap `rows`. Fuller bands are skipped, so this is fast at any
    /// size.
    pub fn sparse_cells(&self, rows: Range<u32>) -> impl Iterator<Item = (Pos, T)> {
        self.cells_in_bands(rows, |band| Box::new(band.sparse_cells().unwrap_or_default().iter().copied()))
    }

    fn cells_in_bands<'a>(
        &'a self,
        rows: Range<u32>,
        list: impl Fn(&'a Band) -> Box<dyn Iterator<Item = usize> + 'a>,
    ) -> impl Iterator<Item = (Pos, T)> {
        let indices = rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS);
        let bands = indices.filter_map(|index| Some((index * BAND_ROWS, self.bands[index as usize].as_deref()?)));
        bands.flat_map(move |(top, band)| {
            list(band).map(move |at| (self.size.pos(at).moved(top as i32, 0), T::from_byte(band.bytes[at])))
        })
    }

    /// What turns this layer into `other`, which has its size.
    pub fn patch_to(&self, other: &Self) -> LayerPatch {
        let differing = self.bands.iter().zip(&other.bands).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
        LayerPatch(differing.map(|(index, (_, theirs))| (index, theirs.clone())).collect())
    }

    /// Applies `patch`, and turns it into the patch that undoes the change.
    pub fn apply(&mut self, patch: &mut LayerPatch) {
        for (index, band) in &mut patch.0 {
            std::mem::swap(&mut self.bands[*index], band);
        }
    }
}

fn columns(area: Area) -> Range<usize> {
    area.first.col as usize..area.last.col as usize + 1
}

impl<T: CellValue + fmt::Debug> fmt::Debug for Layer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.non_default_cells().map(|(pos, value)| ((pos.row, pos.col), value))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Cost;

    #[test]
    fn a_layer_that_is_cleared_equals_a_new_one_and_a_patch_leads_there_and_back() {
        let (size, area) = (Size::clamped(70, 40), Area::between(Pos::new(30, 5), Pos::new(66, 30)));
        let (blank, mut layer) = (Layer::new(size), Layer::new(size));
        layer.fill(area, Cost(0));
        assert!(layer.non_default_cells().eq(area.cells().map(|pos| (pos, Cost(0)))));
        // Only the middle band is too full to be listed.
        assert_eq!(layer.sparse_cells(0..70).count(), (2 + 3) * 26);
        let (filled, mut patch) = (layer.clone(), layer.patch_to(&blank));
        layer.apply(&mut patch);
        assert!(layer.is_blank());
        layer.apply(&mut patch);
        assert_eq!(layer, filled);
        layer.fill(area, Cost::FLOOR);
        assert_eq!(layer, blank);
    }
}
