//! The cell values of an `.xlsx` or `.ods` workbook, as text with tabs, which is then read like any other.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataType, Dimensions, Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::ods_size;
use crate::format::{ReadError, ReadFault};
use crate::progress::Progress;

/// The limit counts cells from `A1` to the last filled row and column, in all sheets together. calamine takes about 60
/// bytes for each.
const MAX_CELLS: usize = 1 << 22;
/// The limit applies to the unpacked archive, and again to the values.
const MAX_BYTES: usize = 1 << 28;
/// A longer text that only one cell has is not a symbol of a maze.
const MAX_LONE_SYMBOL_CHARS: usize = 3;
const ODS_CONTENT: &str = "content.xml";

/// Both `.xlsx` and `.ods` files are ZIP archives.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Returns the values as text. The first sheet's rows are on the lines of the same numbers, and each later sheet
/// follows under its name.
pub fn text(bytes: &[u8], progress: &Progress) -> Result<String, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive, progress)?;
    let mut text = SheetText::default();
    if let Ok(content) = archive.by_name(ODS_CONTENT) {
        let ods = ods_size::of(io::BufReader::new(content)).map_err(damaged)?;
        if ods.cells > MAX_CELLS || ods.bytes > MAX_BYTES {
            return Err(too_large());
        }
        add_ods(bytes, &ods.merged, &mut text)?;
    } else {
        add_xlsx(bytes, &mut text, progress)?;
    }
    Ok(text.text)
}

/// The sizes that an archive states need not be true, so it is unpacked to count.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>, progress: &Progress) -> Result<(), ReadError> {
    let mut left = MAX_BYTES as u64;
    for index in 0..archive.len() {
        progress.check()?;
        let mut entry = archive.by_index(index).map_err(damaged)?.take(left + 1);
        let size = io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// `merged` has the merged ranges of each sheet.
fn add_ods(bytes: &[u8], merged: &[Vec<Dimensions>], text: &mut SheetText) -> Result<(), ReadError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    for (index, name) in shown_sheets(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let cell =
            |(row, col, value): (usize, usize, &Data)| SheetCell::new(top + row as u32, left + col as u32, value);
        let cells = range.used_cells().filter_map(cell).collect();
        text.add_sheet(&name, fill_merged_cells(cells, merged.get(index).map_or(&[], Vec::as_slice))?)?;
    }
    Ok(())
}

/// The sheets are read cell by cell, as calamine would otherwise fill in all the empty ones before their number is
/// known.
fn add_xlsx(bytes: &[u8], text: &mut SheetText, progress: &Progress) -> Result<(), ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for (_, name) in shown_sheets(workbook.sheets_metadata()) {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let (mut cells, mut bytes, mut valueless) = (Vec::new(), 0, BTreeSet::new());
        while let Some(next) = reader.next_cell().map_err(damaged)? {
            progress.check()?;
            let (row, col) = next.get_position();
            if next.get_value().is_empty() && valueless.len() < MAX_CELLS {
                valueless.insert((row, col));
            }
            let Some(cell) = SheetCell::new(row, col, &next.get_value().clone().into()) else { continue };
            bytes += cell.value.len();
            cells.push(cell);
            if cells.len() > MAX_CELLS || bytes > MAX_BYTES {
                return Err(too_large());
            }
        }
        drop(reader);
        if !valueless.is_empty() {
            cells.extend(formulas_without_values(&mut workbook, &name, &valueless, progress)?);
        }
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        text.add_sheet(&name, fill_merged_cells(cells, &merged)?)?;
    }
    Ok(())
}

/// The index and name of each sheet that the user sees on opening the workbook.
fn shown_sheets(sheets: &[Sheet]) -> Vec<(usize, String)> {
    let is_shown = |sheet: &Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    let shown = sheets.iter().enumerate().filter(|(_, sheet)| is_shown(sheet));
    shown.map(|(index, sheet)| (index, sheet.name.clone())).collect()
}

/// A merged cell has its value all over, unless that is a caption: a long text that no other cell has.
fn fill_merged_cells(cells: Vec<SheetCell>, merged: &[Dimensions]) -> Result<Vec<SheetCell>, ReadError> {
    if merged.is_empty() {
        return Ok(cells);
    }
    let at: HashMap<(usize, usize), &str> = cells.iter().map(|cell| ((cell.row, cell.col), &*cell.value)).collect();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for cell in &cells {
        *uses.entry(&cell.value).or_default() += 1;
    }
    let is_symbol = |value: &&str| value.chars().count() <= MAX_LONE_SYMBOL_CHARS || uses[value] > 1;
    let (mut copies, mut bytes) = (Vec::new(), 0);
    for &Dimensions { start: (top, left), end: (bottom, right) } in merged {
        let Some(value) = at.get(&(top as usize, left as usize)).copied().filter(is_symbol) else { continue };
        for (row, col) in (top..=bottom).flat_map(|row| (left..=right).map(move |col| (row, col))) {
            bytes += value.len();
            copies.push(SheetCell { row: row as usize, col: col as usize, value: value.into() });
            if copies.len() > MAX_CELLS || bytes > MAX_BYTES {
                return Err(too_large());
            }
        }
    }
    // Of two cells at one place the first is kept, so a merged cell covers whatever is under it.
    Ok(copies.into_iter().chain(cells).collect())
}

/// A script may write a formula and no value for it. As `=`, such a cell is refused, and not taken for an empty one.
fn formulas_without_values(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    valueless: &BTreeSet<(u32, u32)>,
    progress: &Progress,
) -> Result<Vec<SheetCell>, ReadError> {
    let (mut reader, mut cells) = (workbook.worksheet_cells_reader(sheet).map_err(damaged)?, Vec::new());
    while let Some(next) = reader.next_formula().map_err(damaged)? {
        progress.check()?;
        let (row, col) = next.get_position();
        if !next.get_value().is_empty() && valueless.contains(&(row, col)) && cells.len() < MAX_CELLS {
            cells.extend(SheetCell::new(row, col, &Data::String("=".into())));
        }
    }
    Ok(cells)
}

struct SheetCell {
    row: usize,
    col: usize,
    value: String,
}

impl SheetCell {
    /// Returns `None` if the cell shows nothing.
    fn new(row: u32, col: u32, value: &Data) -> Option<Self> {
        let value = on_one_line(&value.to_string());
        (!value.trim().is_empty()).then_some(Self { row: row as usize, col: col as usize, value })
    }
}

fn on_one_line(value: &str) -> String {
    value.replace(char::is_control, " ")
}

#[derive(Default)]
struct SheetText {
    text: String,
    cells: usize,
}

impl SheetText {
    fn add_sheet(&mut self, name: &str, mut cells: Vec<SheetCell>) -> Result<(), ReadError> {
        cells.sort_by_key(|cell| (cell.row, cell.col));
        cells.dedup_by_key(|cell| (cell.row, cell.col));
        let height = cells.last().map_or(0, |cell| cell.row + 1);
        let width = cells.iter().map(|cell| cell.col + 1).max().unwrap_or(0);
        self.cells = self.cells.saturating_add(height.saturating_mul(width));
        if self.cells > MAX_CELLS || self.text.len() > MAX_BYTES {
            return Err(too_large());
        } else if !self.text.is_empty() && height > 0 {
            self.text.extend(["\nSheet \"", &on_one_line(name), "\"\n"]);
        }
        let mut cells = cells.into_iter().peekable();
        for row in 0..height {
            for col in 0..width {
                self.text.extend(cells.next_if(|cell| (cell.row, cell.col) == (row, col)).map(|cell| cell.value));
                self.text.push(if col + 1 < width { '\t' } else { '\n' });
            }
        }
        Ok(())
    }
}

fn damaged(error: impl Display) -> ReadError {
    ReadFault::DamagedSpreadsheet { detail: error.to_string() }.into()
}

fn too_large() -> ReadError {
    ReadFault::SpreadsheetTooLarge { max_cells: MAX_CELLS, max_mebibytes: MAX_BYTES >> 20 }.into()
}
