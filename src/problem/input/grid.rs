//! The grid of a case, read from text.

use super::cursor::Cursor;
use crate::excerpt::excerpt;
use crate::format::{CellsBuilder, SymbolFault};
use crate::maze::{Cells, Pos, Size};
use crate::problem::model::input_form::GridForm;
use crate::problem::model::legend::ProblemLegend;
use crate::problem::{CaseFraming, InputError, InputFault, InputField, InputForm};
use crate::progress::Progress;

/// What may stand between the cells of a row, unless it is a symbol itself.
const SEPARATORS: [char; 4] = [',', '，', '"', '\''];

pub fn fault_at(cursor: Cursor, fault: InputFault) -> InputError {
    InputError { line: cursor.line(), fault }
}

/// Whether the symbol could be read in a grid of this form.
pub fn can_hold(form: GridForm, symbol: &str) -> bool {
    let is_allowed = |c: char| match form {
        GridForm::Packed => c == ' ' || !c.is_whitespace(),
        GridForm::JsonStrings => !c.is_control() && !"\"'[]\\".contains(c),
        _ if form.is_json() && "[]\\".contains(c) => false,
        _ => !c.is_whitespace() && !SEPARATORS.contains(&c),
    };
    let length = symbol.chars().count();
    symbol.chars().all(is_allowed) && if form.is_packed() { length == 1 } else { length > 0 }
}

pub struct GridReader<'a> {
    form: &'a InputForm,
    legend: &'a ProblemLegend,
    has_spaces_as_cells: bool,
    has_only_characters: bool,
}

/// The text of a row, and where it starts.
type RowText<'t> = (Cursor<'t>, &'t str);

impl<'a> GridReader<'a> {
    pub fn new(form: &'a InputForm, legend: &'a ProblemLegend) -> Self {
        let has_spaces_as_cells = legend.meaning(" ").is_some();
        Self { form, legend, has_spaces_as_cells, has_only_characters: legend.has_only_characters() }
    }

    /// Splits a row into symbols. Single characters may have spaces between them or not.
    fn symbols<'t>(&'t self, row: &'t str) -> Box<dyn Iterator<Item = &'t str> + 't> {
        let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
        let words = row.split(is_separator).filter(|word| !word.is_empty());
        let is_one_word = words.clone().nth(1).is_none();
        if self.form.grid.is_packed() || self.has_only_characters && is_one_word && !self.form.grid.is_json() {
            let characters = row.split_inclusive(|_| true);
            Box::new(characters.filter(move |c| !c.starts_with(is_separator) || self.legend.meaning(c).is_some()))
        } else {
            Box::new(words)
        }
    }

    pub fn skip_to_grid(&self, cursor: &mut Cursor) {
        if self.form.grid.is_json() || !self.has_spaces_as_cells {
            *cursor = cursor.trimmed();
            return;
        }
        let is_at_line_start = cursor.at == 0 || cursor.since(0).ends_with(['\n', '\r']);
        if !is_at_line_start && cursor.peek_line().trim().is_empty() {
            cursor.next_line();
        }
        while cursor.peek_line().is_empty() && cursor.next_line() {}
    }

    /// `stated` is the size that the input has given. Also returns the first mark of each end.
    pub fn read(
        &self,
        cursor: &mut Cursor,
        stated: Option<Size>,
        progress: &Progress,
    ) -> Result<(Cells, [Option<Pos>; 2]), InputError> {
        let start = *cursor;
        let rows = if self.form.grid.is_json() { json_rows(cursor)? } else { self.lines(cursor, stated) };
        let Some(&(_, first)) = rows.first() else {
            let fault = InputFault::ExpectedField { field: InputField::Grid, found: start.upcoming() };
            return Err(fault_at(start, fault));
        };
        let width = stated.map_or_else(|| self.width(&rows, first), |size| size.cols() as usize);
        for &(at, row) in &rows {
            let cells = self.symbols(row).count();
            if cells > width || cells < width && !self.has_spaces_as_cells {
                let unknown = self.symbols(row).find(|symbol| self.legend.meaning(symbol).is_none());
                return Err(fault_at(at, unknown.map_or(InputFault::RowWidth { cells, width }, not_in_legend)));
            }
        }
        if let Some(stated) = stated.map(|size| size.rows() as usize).filter(|&stated| stated != rows.len()) {
            return Err(fault_at(*cursor, InputFault::RowCount { found: rows.len(), stated }));
        }
        let size = Size::new(rows.len(), width).map_err(|error| fault_at(start, InputFault::Size(error)))?;
        let mut builder = CellsBuilder::new(size, |symbol| self.legend.meaning(symbol));
        for (index, &(at, row)) in rows.iter().enumerate() {
            progress.report(index, rows.len())?;
            for symbol in self.symbols(row).chain(std::iter::repeat(" ")).take(width) {
                builder.push(symbol).map_err(|fault| match fault {
                    SymbolFault::NotInLegend => fault_at(at, not_in_legend(symbol)),
                    SymbolFault::Crowded => fault_at(at, InputFault::CrowdedSymbol { symbol: symbol.into() }),
                })?;
            }
        }
        Ok(builder.finish())
    }

    /// Editors drop the spaces at the end of a line, so where spaces are cells the longest row gives the width.
    fn width(&self, rows: &[RowText], first: &str) -> usize {
        let longest = || rows.iter().map(|(_, row)| self.symbols(row).count()).max().unwrap_or(0);
        if self.has_spaces_as_cells { longest() } else { self.symbols(first).count() }
    }

    /// With no stated size, a blank line ends the grid wherever anything may follow it.
    fn lines<'t>(&self, cursor: &mut Cursor<'t>, stated: Option<Size>) -> Vec<RowText<'t>> {
        let is_followed = self.form.cases != CaseFraming::One || self.form.has_fields_after_grid();
        let (mut rows, mut next) = (Vec::<RowText>::new(), *cursor);
        // One row over the limit is enough for the refusal.
        while rows.len() < stated.map_or(Size::MAX_SIDE + 1, |size| size.rows() as usize) && !next.is_at_end() {
            let line = next.peek_line();
            let is_blank = if self.has_spaces_as_cells { line.is_empty() } else { line.trim().is_empty() };
            let is_other = |&(_, first): &RowText<'t>| self.symbols(line).count() != self.symbols(first).count();
            let ends_grid = is_blank || self.form.has_fields_after_grid() && rows.first().is_some_and(is_other);
            if stated.is_none() && is_followed && ends_grid {
                break;
            } else if !is_blank {
                let line = if self.has_spaces_as_cells { line } else { line.trim_end() };
                rows.push((next, line));
                cursor.at = next.at + line.len();
            }
            next.next_line();
        }
        rows
    }
}

fn not_in_legend(symbol: &str) -> InputFault {
    InputFault::NotInLegend { symbol: excerpt(symbol) }
}

/// Each row is a list or a string.
fn json_rows<'t>(cursor: &mut Cursor<'t>) -> Result<Vec<RowText<'t>>, InputError> {
    let expected = |cursor: Cursor, text: &str| {
        fault_at(cursor.trimmed(), InputFault::ExpectedText { text: text.into(), found: cursor.upcoming() })
    };
    let mut rows = Vec::new();
    if !cursor.take("[") {
        return Ok(rows);
    }
    while !cursor.take("]") && rows.len() <= Size::MAX_SIDE {
        let closer = [("[", "]"), ("\"", "\""), ("'", "'")].into_iter().find(|(opener, _)| cursor.take(opener));
        let (_, closer) = closer.ok_or_else(|| expected(*cursor, "]"))?;
        let (row, _) = cursor.rest().split_once(closer).ok_or_else(|| expected(*cursor, closer))?;
        rows.push((*cursor, row));
        cursor.at += row.len() + closer.len();
        cursor.take(",");
    }
    Ok(rows)
}
