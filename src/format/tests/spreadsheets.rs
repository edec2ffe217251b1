//! Workbooks, and tables in text.

use std::io::{Cursor, Write};

use super::*;
use crate::format::{LayoutFamily, LayoutMismatch, Loss};

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `cells` is such as `B1=# A2=0`.
pub fn xlsx(cells: &str) -> Vec<u8> {
    xlsx_with(cells, "")
}

/// The maze comes after a hidden sheet with another maze. `merged` is such as `A1:C1 A2:A3`.
fn xlsx_with(cells: &str, merged: &str) -> Vec<u8> {
    let merged: String = merged.split_whitespace().flat_map(|area| [r#"<mergeCell ref=""#, area, r#""/>"#]).collect();
    let cell = |(place, value): (&str, &str)| match value.parse::<u8>() {
        Ok(number) => format!(r#"<c r="{place}"><v>{number}</v></c>"#),
        Err(_) if value.starts_with('=') => format!(r#"<c r="{place}"><f>{}</f><v/></c>"#, &value[1..]),
        Err(_) => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
    };
    let sheet = |cells: &str, merged: &str| {
        let cells: String = cells.split(' ').filter_map(|cell| cell.split_once('=')).map(cell).collect();
        format!("<worksheet><sheetData><row>{cells}</row></sheetData><mergeCells>{merged}</mergeCells></worksheet>")
    };
    let relations = |kind: &str, targets: &[&str]| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        let relation = |(target, id)| format!(r#"<Relationship Id="r{id}" Type="{kind}" Target="{target}"/>"#);
        format!("<Relationships>{}</Relationships>", targets.iter().zip(1..).map(relation).collect::<String>())
    };
    let sheets =
        r#"<sheet name="Old" sheetId="1" state="hidden" r:id="r1"/><sheet name="Maze" sheetId="2" r:id="r2"/>"#;
    archive(&[
        ("_rels/.rels", &relations("officeDocument", &["xl/workbook.xml"])),
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", &relations("worksheet", &["worksheets/sheet1.xml", "worksheets/sheet2.xml"])),
        ("xl/worksheets/sheet1.xml", &sheet("A1=0 B1=1 A2=0 B2=0", "")),
        ("xl/worksheets/sheet2.xml", &sheet(cells, &merged)),
    ])
}

/// Each sheet is rows of digits with a slash between, and every cell and row is there `repeats` times.
fn ods(sheets: &[&str], repeats: usize) -> Vec<u8> {
    let cell = |digit| {
        format!(
            r#"<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="float" office:value="{digit}"/>"#
        )
    };
    let row = |row: &str| {
        let cells: String = row.chars().map(cell).collect();
        format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
    };
    let sheet = |rows: &&str| {
        format!(r#"<table:table table:name="{rows}">{}</table:table>"#, rows.split('/').map(row).collect::<String>())
    };
    ods_of(&sheets.iter().map(sheet).collect::<String>())
}

fn ods_of(tables: &str) -> Vec<u8> {
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

#[test]
fn a_merged_cell_has_its_value_all_over_unless_it_is_a_caption() {
    let workbook = xlsx_with("A1=Homework A2=0 B2=1 D2=0 A3=0 D3=0 A4=0", "A1:D1 B2:C3 A4:D4");
    let cell = |value: u8, [rows, cols]: [u8; 2]| {
        let spans = format!(r#"table:number-rows-spanned="{rows}" table:number-columns-spanned="{cols}""#);
        format!(r#"<table:table-cell {spans} office:value-type="float" office:value="{value}"/>"#)
    };
    let (floor, covered) = (cell(0, [1, 1]), "<table:covered-table-cell/>");
    let rows = [
        [&floor, &cell(1, [2, 2]), covered, &floor].concat(),
        [&floor, covered, covered, &floor].concat(),
        cell(0, [1, 4]) + &covered.repeat(3),
    ];
    let rows = rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat();
    for bytes in [workbook, ods_of(&format!(r#"<table:table table:name="Maze">{rows}</table:table>"#))] {
        assert_eq!(reading(bytes).maze, drawn(".##./.##./...."));
    }
    assert!(matches!(refusal(xlsx_with("A1=1", "A1:XFD1000000")).fault, ReadFault::SpreadsheetTooLarge { .. }));
}

#[test]
fn a_hidden_sheet_holds_no_maze() {
    let bytes = xlsx("A1=0 B1=0 A2=1 B2=0");
    let contents = read(&bytes, &ReadOptions::default(), &Progress::default()).unwrap();
    assert_eq!((contents.count, contents.take_first().maze), (1, drawn("../#.")));
}

#[test]
fn a_workbook_is_read_by_its_values() {
    let digits = xlsx("A1=Title B3=0 C3=1 D3=0 E3=0 B4=0 C4=0 D4=1 E4=0 B5=1 C5=0 D5=0 E5=0");
    for bytes in [digits, ods(&["0100/0010/1000"], 1)] {
        let reading = reading(bytes);
        assert_eq!((reading.maze, reading.notes), (drawn(MAZE), Vec::new()));
        assert_eq!(
            reading.dialect.losses(&drawn(MAZE)),
            [Loss::Grid(LayoutMismatch::NotWritten(LayoutFamily::Spreadsheet))]
        );
    }
}

#[test]
fn where_empty_cells_are_floor_the_extent_is_noted() {
    let reading = reading(xlsx("B1=# C2=# A3=# D3=G"));
    assert_eq!((reading.maze, reading.notes), (drawn(MAZE), vec![Note::EmptyCellsAreFloor]));
}

#[test]
fn each_sheet_may_hold_a_maze() {
    assert_eq!(all(ods(&["01/00", "00/10"], 1), &ReadOptions::default()), [drawn(".#/.."), drawn("../#.")]);
}

#[test]
fn a_workbook_that_is_huge_damaged_or_without_values_is_refused() {
    for bytes in [xlsx("A1=1 XFD1000000=1"), ods(&["01/00"], 5000)] {
        assert!(matches!(refusal(bytes).fault, ReadFault::SpreadsheetTooLarge { .. }));
    }
    for bytes in [xlsx("A1=1")[..200].to_vec(), archive(&[("letter.txt", "Dear reader")])] {
        assert!(matches!(refusal(bytes).fault, ReadFault::DamagedSpreadsheet { .. }));
    }
    for cells in ["", "A1=Title", "A1=S D3=G"] {
        assert_eq!(refusal(xlsx(cells)).fault, ReadFault::NoMazeInSpreadsheet);
    }
}

#[test]
fn labelled_and_markdown_tables_are_read_but_not_written() {
    let markdown =
        "| | A | B | C | D |\n|---|---|---|---|---|\n| 1 | **S** | # | | |\n| 2 | | | # | |\n| 3 | # | | | G |\n";
    for (text, family) in
        [(markdown, LayoutFamily::Markdown), ("Row,A,B,C,D\r\n1,,#,,\r\n2,,,#,\r\n3,#,,,\r\n", LayoutFamily::Csv)]
    {
        noted(MAZE, text, &Note::LeftOutLabels);
        assert_eq!(reading(text).dialect.losses(&drawn(MAZE)), [Loss::Grid(LayoutMismatch::NotWritten(family))]);
    }
}

#[test]
fn a_formula_with_no_stored_value_is_not_an_empty_cell() {
    assert_eq!(refusal(xlsx("A1=0 B1=1 C1=0 A2=0 B2=0 C2==A1 A3=1 B3=0 C3=0")).fault, odd_cell(1, 2, "="));
}
