//! The grid that some lists or strings of source code are the rows of.

use crate::format::common::{Delimiter, Split, is_blank};
use crate::format::text::find::{FoundGrid, SymbolSet, TextRow, Vocabulary, bare, commonest, spaces_are_floor};

/// The lines of what is inside a string's quotes.
pub fn lines_in(string: &str) -> impl Iterator<Item = &str> {
    string.split("\\n").map(|row| row.strip_suffix("\\r").unwrap_or(row)).filter(|row| !row.is_empty())
}

/// Returns `None` if the strings are mostly prose.
pub fn of_strings<'a>(strings: Vec<&'a str>, vocabulary: &Vocabulary) -> Option<(FoundGrid<'a>, SymbolSet)> {
    let as_written: Vec<TextRow> = strings.iter().filter_map(|string| TextRow::of(string, vocabulary)).collect();
    let is_like_row = |row: &&TextRow| {
        let is_only_marks = row.symbols.is_subset(vocabulary.marks | SymbolSet::SPACE);
        (row.looks_like_maze(vocabulary) || is_only_marks) && !row.has_remark
    };
    let blank = strings.iter().filter(|string| string.chars().all(is_blank)).count();
    if (as_written.iter().filter(is_like_row).count() + blank) * 2 < strings.len() {
        return None;
    }
    let drawn: Vec<TextRow> = strings.iter().map(|string| TextRow::split_as(string, Split::Packed)).collect();
    let is_delimited = as_written.iter().any(|row| matches!(row.split, Split::Delimited(_)));
    let padded = !is_delimited && spaces_are_floor(&drawn, as_written.iter().copied(), vocabulary);
    let separated = as_written.iter().filter(|row| row.split != Split::Packed);
    let split = separated.clone().next().filter(|_| !padded && separated.count() * 2 > as_written.len());
    let rows = match split {
        Some(first) => strings.into_iter().map(|string| TextRow::split_as(bare(string), first.split)).collect(),
        None => drawn,
    };
    grid(&rows, padded)
}

/// Returns `None` if the lists are mostly of expressions or objects.
pub fn of_lists<'a>(lists: &[&'a str], vocabulary: &Vocabulary) -> Option<(FoundGrid<'a>, SymbolSet)> {
    let has_commas = |list: &&str| list.contains(Delimiter::Comma.chars());
    let split = if lists.iter().any(has_commas) { Split::Delimited(Delimiter::Comma) } else { Split::Spaced };
    // A constant's name, such as `WALL` or `Cell.Open`, is a cell here.
    let is_name = |symbol: &str| {
        symbol.starts_with(char::is_alphabetic)
            && symbol.replace("::", ".").chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
    };
    let is_cell = |symbol: &str| vocabulary.is_cell(symbol) || is_name(symbol);
    let (mut rows, mut sound) = (Vec::new(), 0);
    for list in lists {
        let (row, long_symbols) = TextRow::with_long_symbols(list.trim_matches(is_blank).trim_end_matches(','), split);
        let are_cells = long_symbols.iter().all(|symbol| is_cell(symbol));
        rows.push(row);
        sound += usize::from(are_cells);
    }
    grid(&rows, false).filter(|_| sound * 2 > rows.len())
}

fn grid<'a>(rows: &[TextRow<'a>], padded: bool) -> Option<(FoundGrid<'a>, SymbolSet)> {
    let widths = rows.iter().map(|row| row.width);
    let width = if padded { widths.max()? } else { commonest(widths) };
    let found = FoundGrid::new(rows.iter().map(|row| row.cells).collect(), width, rows.first()?.split);
    let symbols = rows.iter().map(|row| row.symbols).collect();
    (width > 0).then_some((FoundGrid { padded, is_code: true, ..found }, symbols))
}
