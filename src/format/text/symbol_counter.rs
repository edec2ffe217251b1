//! Counts a grid's symbols, and finds its walls once their roles are known. Neither step keeps a byte for each cell.

use super::find::FoundGrid;
use crate::format::common::{SourceText, Split, Splitter, SymbolCode, TOO_MANY};
use crate::format::{ReadError, ReadFault, ReadOptions};
use crate::maze::{Grid, Pos, Size};
use crate::progress::{Cancelled, Progress};

#[derive(Debug, Clone)]
pub struct Tally {
    pub code: SymbolCode,
    pub symbol: String,
    pub count: usize,
    pub first: Pos,
}

pub struct SymbolCounter<'a> {
    pub found: &'a FoundGrid<'a>,
    pub size: Size,
    /// The commonest symbol comes first.
    pub tallies: Vec<Tally>,
    splitter: Splitter,
    /// Nearly every row has two symbols and no more. Such a row is kept as bits, so that it is split only once.
    bits: Grid,
    /// For each row that is kept as bits, the codes of a set bit and of a clear one.
    pairs: Vec<Option<[SymbolCode; 2]>>,
}

impl<'a> SymbolCounter<'a> {
    pub fn count(
        source: SourceText,
        found: &'a FoundGrid<'a>,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let size = Size::new(found.rows.len(), found.width)?;
        let mut splitter = Splitter::new(found.split);
        if options.costs {
            splitter = splitter.with_costs(options.roles.iter().map(|(symbol, _)| symbol.as_str()));
        }
        let padding = splitter.code(&found.split.symbol(""));
        let mut seen: Vec<(SymbolCode, usize, Pos)> = Vec::new();
        let (mut bits, mut pairs) = (Grid::new(size), Vec::new());
        for (row, &text) in (0..).zip(&found.rows) {
            progress.report(row as usize, found.rows.len())?;
            let commonest = [0, 1].map(|rank| seen.get(rank).or(seen.first()).map_or(TOO_MANY, |tally| tally.0));
            let (codes, has_only_those) = splitter.codes_expecting(text, commonest);
            if codes.len() > found.width || codes.len() < found.width && !found.padded {
                return Err(ragged(source, found, text, codes.len()));
            }
            let pair = (has_only_those && !seen.is_empty()).then_some(commonest);
            if let Some([first, second]) = pair {
                // Padding is counted apart, so it must not match.
                bits.edit_row(row, |words| set_matches(words, codes, !first, first));
                let count: usize = bits.row(row).iter().map(|word| word.count_ones() as usize).sum();
                add(&mut seen, first, count, Pos::ORIGIN);
                add(&mut seen, second, codes.len() - count, Pos::ORIGIN);
            } else {
                for (col, &code) in (0..).zip(codes) {
                    add(&mut seen, code, 1, Pos::new(row, col));
                }
                seen.sort_by_key(|tally| std::cmp::Reverse(tally.1));
            }
            let is_short = codes.len() < found.width;
            if is_short {
                add(&mut seen, padding, found.width - codes.len(), Pos::new(row, codes.len() as u32));
            }
            pairs.push(pair.filter(|_| !is_short));
        }
        seen.sort_by_key(|tally| std::cmp::Reverse(tally.1));
        let named = |(code, count, first)| Tally { code, symbol: splitter.symbol(code), count, first };
        Ok(Self { found, size, tallies: seen.into_iter().map(named).collect(), splitter, bits, pairs })
    }

    /// The codes of a row, unless it is known to have none that `is_wanted`.
    pub fn row_with(&mut self, row: u32, is_wanted: impl Fn(SymbolCode) -> bool) -> Option<&[SymbolCode]> {
        let may_have = self.pairs[row as usize].is_none_or(|pair| pair.into_iter().any(is_wanted));
        may_have.then(|| self.splitter.codes(self.found.rows[row as usize]))
    }

    /// The cells that hold one of `codes`.
    pub fn into_cells_with(mut self, codes: &[SymbolCode], progress: &Progress) -> Result<Grid, Cancelled> {
        let padding = self.splitter.code(&self.found.split.symbol(""));
        for ((row, &text), pair) in (0..).zip(&self.found.rows).zip(self.pairs) {
            progress.check()?;
            self.bits.edit_row(row, |words| {
                if let Some(pair) = pair {
                    let [set, clear] = pair.map(|code| if codes.contains(&code) { u64::MAX } else { 0 });
                    for word in words {
                        *word = *word & set | !*word & clear;
                    }
                } else {
                    let cells = self.splitter.codes(text);
                    words.fill(0);
                    for &code in codes {
                        set_matches(words, cells, padding, code);
                    }
                }
            });
        }
        Ok(self.bits)
    }
}

/// Sets the bit of each cell that is `code`. Past the end of `cells`, every cell is `padding`.
fn set_matches(words: &mut [u64], cells: &[SymbolCode], padding: SymbolCode, code: SymbolCode) {
    let (whole, rest) = cells.as_chunks::<64>();
    let mut last = [padding; 64];
    last[..rest.len()].copy_from_slice(rest);
    let (whole_words, other_words) = words.split_at_mut(whole.len());
    whole_words.iter_mut().zip(whole).for_each(|(word, chunk)| *word |= matches(chunk, code));
    if let [last_word, padded_words @ ..] = other_words {
        *last_word |= matches(&last, code);
        if code == padding {
            padded_words.fill(u64::MAX);
        }
    }
}

/// `pos` is kept only for a code that is new.
fn add(seen: &mut Vec<(SymbolCode, usize, Pos)>, code: SymbolCode, count: usize, pos: Pos) {
    match seen.iter_mut().find(|tally| tally.0 == code) {
        Some(tally) => tally.1 += count,
        None => seen.push((code, count, pos)),
    }
}

/// One bit for each byte that is `code`. The multiplication gathers eight bytes' low bits into one byte.
#[inline]
fn matches(chunk: &[SymbolCode; 64], code: SymbolCode) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(chunk).for_each(|(flag, &each)| *flag = u8::from(each == code));
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks::<8>().0.iter().enumerate().fold(0, |word, (index, eight)| word | gather(eight) << (8 * index))
}

fn ragged(source: SourceText, found: &FoundGrid, row: &str, width: usize) -> ReadError {
    let at = found.split.cells(row).nth(found.width).unwrap_or(&row[row.len()..]);
    // A space that slipped into a packed row is the cause, and not what follows it.
    let at = row.matches(' ').next().filter(|_| found.split == Split::Packed && !found.padded).unwrap_or(at);
    source.error(at, ReadFault::RaggedRow { cells: width, width: found.width })
}
