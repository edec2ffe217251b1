//! The items and the costs of a grid, once the roles of its symbols are known.

use super::symbol_counter::SymbolCounter;
use crate::format::common::{NUMBER_CODE, Split, SymbolCode, cost_of};
use crate::format::{Role, SymbolUse};
use crate::maze::{CellValue, Cost, Item, Layer};
use crate::progress::{Cancelled, Progress};

/// For each code, its byte in a layer.
fn bytes_by_code(counter: &SymbolCounter, symbols: &[SymbolUse], byte: impl Fn(&SymbolUse) -> u8) -> [u8; 256] {
    let mut bytes = [0; 256];
    for (tally, used) in counter.tallies.iter().zip(symbols) {
        bytes[usize::from(tally.code)] = byte(used);
    }
    bytes
}

/// The layer of items. Every mark is an item too, unless it is the only one of its end.
pub fn items(
    counter: &mut SymbolCounter,
    symbols: &[SymbolUse],
    progress: &Progress,
) -> Result<Layer<Option<Item>>, Cancelled> {
    let count = |role| symbols.iter().filter(|used| used.role == role).map(|used| used.count).sum::<usize>();
    let is_lone_mark = |role| matches!(role, Role::Mark(_)) && count(role) == 1;
    let bytes = bytes_by_code(counter, symbols, |used| used.role.item().filter(|_| !is_lone_mark(used.role)).to_byte());
    let mut items = Layer::new(counter.size);
    for row in (0..counter.size.rows()).filter(|_| bytes != [0; 256]) {
        progress.check()?;
        if let Some(codes) = counter.row_with(row, |code| bytes[usize::from(code)] != 0) {
            items.edit_rows(row..row + 1, |_, out| translate(codes, &bytes, out));
        }
    }
    Ok(items)
}

pub fn costs(
    counter: &mut SymbolCounter,
    symbols: &[SymbolUse],
    progress: &Progress,
) -> Result<Layer<Cost>, Cancelled> {
    let bytes =
        bytes_by_code(counter, symbols, |used| if let Role::Cost(cost) = used.role { cost.to_byte() } else { 0 });
    let has_numbers = symbols.iter().any(|used| used.role == Role::Number);
    let (found, mut costs) = (counter.found, Layer::new(counter.size));
    let has_named_costs = bytes != [0; 256];
    for row in (0..counter.size.rows()).filter(|_| has_numbers || has_named_costs) {
        progress.check()?;
        let Some(codes) = counter.row_with(row, |code| code == NUMBER_CODE || bytes[usize::from(code)] != 0) else {
            continue;
        };
        costs.edit_rows(row..row + 1, |_, out| {
            if has_named_costs {
                translate(codes, &bytes, out);
            }
            if has_numbers {
                add_numbers(found.rows[row as usize], found.split, codes, out);
            }
        });
    }
    Ok(costs)
}

fn translate(codes: &[SymbolCode], bytes: &[u8; 256], out: &mut [u8]) {
    out.iter_mut().zip(codes).for_each(|(out, &code)| *out = bytes[usize::from(code)]);
}

fn add_numbers(row: &str, split: Split, codes: &[SymbolCode], out: &mut [u8]) {
    if split == Split::Packed && row.len() == codes.len() {
        put_numbers(row.bytes().map(|digit| digit.wrapping_sub(b'0')), codes, out);
    } else {
        put_numbers(split.cells(row).map(|cell| cost_of(&split.symbol(cell)).unwrap_or(Cost::FLOOR.0)), codes, out);
    }
}

fn put_numbers(numbers: impl Iterator<Item = u8>, codes: &[SymbolCode], out: &mut [u8]) {
    for ((out, &code), number) in out.iter_mut().zip(codes).zip(numbers) {
        *out = if code == NUMBER_CODE { Cost(number).to_byte() } else { *out };
    }
}
