//! How large an `.ods` workbook is once its repeats are written out, and which of its cells are merged.
//!
//! A few bytes can repeat a cell a billion times, and calamine writes them all out on opening, so the size is checked
//! first.

use std::io::BufRead;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

#[derive(Debug, Default)]
pub struct OdsSize {
    /// The cells are counted from `A1` to the last filled row and column of each sheet.
    pub cells: usize,
    /// The length of the filled cells' markup.
    pub bytes: usize,
    /// The merged ranges of each sheet, which calamine does not report.
    pub merged: Vec<Vec<Dimensions>>,
}

/// Where the reading has got to in one sheet.
#[derive(Default)]
struct SheetCursor {
    /// The count includes the row that is being read, and its repeats.
    rows: usize,
    row_repeats: usize,
    cols: usize,
    filled_rows: usize,
    filled_cols: usize,
}

pub fn of(content: impl BufRead) -> Result<OdsSize, quick_xml::Error> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let (mut ods, mut sheet, mut buffer) = (OdsSize::default(), SheetCursor::default(), Vec::new());
    let (mut in_earlier_sheets, mut copies) = (0_usize, 0_usize);
    loop {
        buffer.clear();
        let before = reader.buffer_position();
        match reader.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(ods),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    (in_earlier_sheets, sheet) = (ods.cells, SheetCursor::default());
                    ods.merged.push(Vec::new());
                }
                "table:table-row" => sheet.begin_row(repeats(&tag, "table:number-rows-repeated")),
                "table:table-cell" | "table:covered-table-cell" => {
                    let merged = sheet.merged_by(&tag);
                    copies = sheet.add_cell(&tag);
                    if let Some(own) = ods.merged.last_mut().filter(|_| copies > 0) {
                        own.extend(merged);
                    }
                }
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => copies = 0,
            _ => {}
        }
        let length = (reader.buffer_position() - before) as usize;
        ods.bytes = ods.bytes.saturating_add(length.saturating_mul(copies));
        ods.cells = in_earlier_sheets.saturating_add(sheet.filled_rows.saturating_mul(sheet.filled_cols));
    }
}

impl SheetCursor {
    fn begin_row(&mut self, repeats: usize) {
        self.rows = self.rows.saturating_add(repeats);
        self.row_repeats = repeats;
        self.cols = 0;
    }

    /// What the next cell covers with its repeats, if it is merged with others.
    fn merged_by(&self, tag: &BytesStart) -> Option<Dimensions> {
        let spans = ["table:number-rows-spanned", "table:number-columns-spanned"].map(|name| repeats(tag, name));
        let rows = spans[0].max(self.row_repeats);
        let cols = spans[1].max(repeats(tag, "table:number-columns-repeated"));
        let place = |row: usize, col: usize| Some((row.try_into().ok()?, col.try_into().ok()?));
        let (top, left) = (self.rows - self.row_repeats, self.cols);
        let end = place(top.checked_add(rows.checked_sub(1)?)?, left.checked_add(cols.checked_sub(1)?)?)?;
        (spans != [1, 1]).then_some(Dimensions { start: place(top, left)?, end })
    }

    /// Returns how many filled cells the tag stands for.
    fn add_cell(&mut self, tag: &BytesStart) -> usize {
        let repeats = repeats(tag, "table:number-columns-repeated");
        self.cols = self.cols.saturating_add(repeats);
        let gives_value = |name: &str| name.contains("value") || name == "table:formula";
        if !tag.attributes().flatten().any(|attribute| gives_value(attribute.key.as_ref())) {
            return 0;
        }
        self.filled_rows = self.rows;
        self.filled_cols = self.filled_cols.max(self.cols);
        repeats.saturating_mul(self.row_repeats)
    }
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    let attribute = tag.attributes().flatten().find(|attribute| attribute.key.as_ref() == name);
    attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(usize::MAX))
}
