//! Workbooks, and tables in text.

use std::io::{Cursor, Write};

use super::*;
use crate::format::{Family, Loss, Misfit};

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
    let cell = |(place, value): (&str, &str)| match value.parse::<u8>() {
        Ok(number) => format!(r#"<c r="{place}"><v>{number}</v></c>"#),
        Err(_) if value.starts_with('=') => format!(r#"<c r="{place}"><f>{}</f><v/></c>"#, &value[1..]),
        Err(_) => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
    };
    let cells: String = cells.split(' ').filter_map(|cell| cell.split_once('=')).map(cell).collect();
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    archive(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="Maze" sheetId="1" r:id="r1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")),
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
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<office:spreadsheet>{}</office:spreadsheet>", sheets.iter().map(sheet).collect::<String>()),
        ),
    ])
}

#[test]
fn a_workbook_is_read_by_its_values() {
    let digits = xlsx("A1=Title B3=0 C3=1 D3=0 E3=0 B4=0 C4=0 D4=1 E4=0 B5=1 C5=0 D5=0 E5=0");
    for bytes in [digits, ods(&["0100/0010/1000"], 1)] {
        let reading = reading(bytes);
        assert_eq!((reading.maze, reading.notes), (drawn(MAZE), Vec::new()));
        assert_eq!(reading.dialect.losses(&drawn(MAZE)), [Loss::Grid(Misfit::NotWritten(Family::Spreadsheet))]);
    }
}

#[test]
fn where_empty_cells_are_floor_the_extent_is_noted() {
    let reading = reading(xlsx("B1=# C2=# A3=# D3=G"));
    assert_eq!((reading.maze, reading.notes), (drawn(MAZE), vec![Note::EmptyCellsAreFloor]));
}

#[test]
fn each_sheet_may_hold_a_maze() {
    let bytes = ods(&["01/00", "00/10"], 1);
    let mazes = read(&bytes, &ReadOptions::default(), &Progress::default()).unwrap().mazes;
    assert_eq!(mazes.into_iter().map(|reading| reading.maze).collect::<Vec<_>>(), [drawn(".#/.."), drawn("../#.")]);
}

#[test]
fn a_workbook_that_is_huge_damaged_or_without_values_is_refused() {
    for bytes in [xlsx("A1=1 XFD1000000=1"), ods(&["01/00"], 5000)] {
        assert!(matches!(refusal(bytes).fault, ReadFault::SpreadsheetTooLarge { .. }));
    }
    for bytes in [xlsx("A1=1")[..200].to_vec(), archive(&[("letter.txt", "Dear reader")])] {
        assert!(matches!(refusal(bytes).fault, ReadFault::DamagedSpreadsheet { .. }));
    }
    for cells in ["", "A1=Title"] {
        assert_eq!(refusal(xlsx(cells)).fault, ReadFault::NoMazeInSpreadsheet);
    }
}

#[test]
fn labelled_and_markdown_tables_are_read_but_not_written() {
    let markdown =
        "| | A | B | C | D |\n|---|---|---|---|---|\n| 1 | **S** | # | | |\n| 2 | | | # | |\n| 3 | # | | | G |\n";
    for (text, family) in [(markdown, Family::Markdown), ("Row,A,B,C,D\r\n1,,#,,\r\n2,,,#,\r\n3,#,,,\r\n", Family::Csv)]
    {
        noted(MAZE, text, &Note::LeftOutLabels);
        assert_eq!(reading(text).dialect.losses(&drawn(MAZE)), [Loss::Grid(Misfit::NotWritten(family))]);
    }
}

#[test]
fn a_formula_with_no_stored_value_is_not_an_empty_cell() {
    assert_eq!(refusal(xlsx("A1=0 B1=1 C1=0 A2=0 B2=0 C2==A1 A3=1 B3=0 C3=0")).fault, odd_cell(1, 2, "="));
}
