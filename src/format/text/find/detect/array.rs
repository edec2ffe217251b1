//! An array literal: nested, of strings, or flat with a declared size.

use super::array_literal::{ArrayLiteral, ItemKind, LiteralParser};
use super::code_rows;
use crate::format::common::{SourceText, Split, unquoted};
use crate::format::text::find::{
    Candidates, FoundGrid, GridCandidate, GridFraming, SymbolSet, TERRAIN_SYMBOLS, Vocabulary, check_count, code,
};
use crate::format::{HeaderField, Note, ReadFault};
use crate::progress::Progress;

pub fn detect<'a>(
    source: SourceText<'a>,
    mut text: &'a str,
    vocabulary: &Vocabulary,
    progress: &Progress,
) -> Candidates<'a> {
    let (mut parser, mut candidates) = (LiteralParser::new(source), Vec::new());
    while let Some(at) = memchr::memchr3(b'[', b'{', b'(', text.as_bytes()) {
        progress.check()?;
        let literal = parser.literal(&text[at..]);
        text = &text[at + literal.as_ref().map_or(1, |literal| literal.text.len())..];
        candidates.extend(literal.and_then(|literal| offer(source, literal, vocabulary)));
        check_count(candidates.len())?;
    }
    Ok(candidates)
}

fn offer<'a>(source: SourceText<'a>, literal: ArrayLiteral<'a>, vocabulary: &Vocabulary) -> Option<GridCandidate<'a>> {
    let (mut found, symbols) = grid(&literal, vocabulary)?;
    let is_grid = found.rows.len() > 1 && found.width > 1;
    let is_argument = literal.text.starts_with('(') && (found.rows.len() == 1 || literal.fault.is_some());
    let has_few_symbols = is_grid && vocabulary.terrain(symbols).len() <= TERRAIN_SYMBOLS;
    let is_known = symbols.intersects(vocabulary.familiar()) || symbols.is_subset(vocabulary.marks | SymbolSet::SPACE);
    if is_argument || !(is_known || has_few_symbols) {
        return None;
    }
    found.fault = literal.fault;
    let mut span = literal.text;
    if let Some(declared) = code::declared_size(source, literal.text) {
        if let Err(fault) = hold_to_declared_size(source, &mut found, declared, literal.items) {
            found.fault = found.fault.or(Some((declared[0], fault)));
        }
        let declaration = code::target(source, literal.text).unwrap_or(declared[0]);
        span = source.hull(source.hull(declaration, declared[0]), span);
    }
    let name = code::name(source, literal.text);
    Some(GridCandidate { span, name, ..GridCandidate::new(source, found, GridFraming::Code, symbols) })
}

fn grid<'a>(literal: &ArrayLiteral<'a>, vocabulary: &Vocabulary) -> Option<(FoundGrid<'a>, SymbolSet)> {
    // A row may be a string inside a call, such as `list("#..#")`.
    let string_in = |list: &'a str| {
        let string = unquoted(list.trim());
        Some(string).filter(|string| string.len() < list.trim().len() && string.chars().nth(1).is_some())
    };
    let strings = match literal.items {
        ItemKind::Strings => Some(literal.rows.clone()),
        ItemKind::Lists => literal.rows.iter().copied().map(string_in).collect(),
        ItemKind::Flat => None,
    };
    match strings {
        Some(strings) => code_rows::of_strings(strings.into_iter().flat_map(code_rows::lines_in).collect(), vocabulary),
        None => code_rows::of_lists(&literal.rows, vocabulary),
    }
}

/// Checks the grid against its declaration. Either subscript may be a name, or nothing.
fn hold_to_declared_size<'a>(
    source: SourceText<'a>,
    found: &mut FoundGrid<'a>,
    [rows_text, cols_text]: [&'a str; 2],
    items: ItemKind,
) -> Result<(), ReadFault> {
    let (rows, cols) = (rows_text.parse::<usize>().ok(), cols_text.parse::<usize>().ok());
    let is_flat = items == ItemKind::Flat;
    if let Some(cols) = cols.filter(|&cols| is_flat && cols > 0 && (cols != found.width || !found.is_even())) {
        let cells = source.covering(found.rows[0], found.rows[found.rows.len() - 1]);
        let (cut, spare) = found.split.rows(source, cells, cols);
        if spare > 0 || cut.is_empty() {
            return Err(ReadFault::ArrayNotFilled { cells: cut.len() * cols + spare, rows: rows_text.into(), cols });
        }
        (found.rows, found.width) = (cut, cols);
    }
    let [height, width] = found.sides();
    let declared = rows.zip(cols).map(<[usize; 2]>::from);
    if let Some(stated @ [rows, cols]) = declared
        && (rows < height || cols < width || is_flat && rows > height)
    {
        return Err(ReadFault::HeaderContradicted { stated, found: [height, width] });
    }
    let has_room_for_nul = cols == Some(width + 1) && found.split == Split::Packed;
    found.header.extend((rows == Some(height)).then_some((HeaderField::Rows, rows_text)));
    found.header.extend((cols == Some(width)).then_some((HeaderField::Cols, cols_text)));
    found.header.extend(has_room_for_nul.then_some((HeaderField::ColsPlusOne, cols_text)));
    let subscripts = [rows_text, cols_text].iter().filter(|text| !text.is_empty()).count();
    found.size_may_be_in_text = found.header.len() < subscripts;
    if let Some(declared) = declared.filter(|_| found.size_may_be_in_text) {
        found.notes.push(Note::SmallerThanDeclared { declared, written: [height, width] });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_text};
    use super::*;

    #[test]
    fn arrays_are_nested_flat_or_of_strings() {
        assert_eq!(in_text(detect, "f(np.array([[0, 1], # row\n [0, 0]]))"), ["0, 1/0, 0"]);
        assert_eq!(in_text(detect, "int m[2][2] = {0,1,0,0}; m = [0 1; 1 0]"), ["0,1/0,0", "0 1/1 0"]);
        assert_eq!(in_text(detect, "[list('.#'), list('..')] (#2) [\"# \", \" #\"]"), [".#/..", "# / #"]);
    }

    #[test]
    fn an_array_that_is_not_whole_is_offered_with_its_fault() {
        assert_eq!(in_text(detect, "[[0,1],[0,0],[1,"), ["0,1/0,0!"]);
        assert_eq!(in_text(detect, "int m[3][2] = {0,1,0,0};"), ["0,1/0,0!"]);
    }

    #[test]
    fn other_brackets_are_not_offered() {
        let texts = ["[[{\"wall\": true}, {\"wall\": false}]]", "puts(\"...\"); a[0][1]", "[\"one.\", \"two words\"]"];
        for text in texts {
            assert_eq!(in_text(detect, text), NOTHING, "{text}");
        }
    }
}
