//! Whether blank lines among rows separate mazes, or are only spacing.

use std::ops::Range;

use super::row::TextRow;
use super::symbol_set::SymbolSet;
use super::vocabulary::MARKS;

pub struct Paragraph<'a> {
    pub rows: Range<usize>,
    /// The first row after a blank line, where some rows have one and others do not. It may begin another maze.
    pub doubtful_row: Option<&'a str>,
}

/// Splits `rows` into mazes. `follows_blank` is asked about each row but the first.
pub fn split<'a>(rows: &[TextRow<'a>], marks: SymbolSet, follows_blank: impl Fn(usize) -> bool) -> Vec<Paragraph<'a>> {
    let starts: Vec<usize> = (0..=rows.len()).filter(|&at| at == 0 || at == rows.len() || follows_blank(at)).collect();
    let blocks: Vec<RowBlock> = starts.windows(2).map(|pair| RowBlock::of(rows, pair[0]..pair[1], marks)).collect();
    // A stray is a line on its own that is not as wide as the grid beside it, such as that grid's answer.
    let is_stray = |at: usize| {
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| blocks.get(at));
        let is_unlike = |other: &RowBlock| other.rows.len() > 1 && other.width != blocks[at].width;
        blocks.len() > 1 && blocks[at].rows.len() == 1 && beside.all(is_unlike)
    };
    let kept: Vec<usize> = (0..blocks.len()).filter(|&at| !is_stray(at)).collect();
    let alone = |block: &RowBlock| Paragraph { rows: block.rows.clone(), doubtful_row: None };
    let [first, .., last] = kept[..] else { return blocks.iter().map(alone).collect() };
    if are_apart(&kept.iter().map(|&at| &blocks[at]).collect::<Vec<_>>()) {
        return blocks.iter().map(alone).collect();
    }
    let is_doubtful = blocks[first..=last].iter().any(|block| block.rows.len() > 1);
    let doubtful_row = is_doubtful.then(|| rows[blocks[first + 1].rows.start].cells);
    let joined = Paragraph { rows: blocks[first].rows.start..blocks[last].rows.end, doubtful_row };
    blocks[..first].iter().map(alone).chain([joined]).chain(blocks[last + 1..].iter().map(alone)).collect()
}

/// Rows with no blank line between them.
struct RowBlock {
    rows: Range<usize>,
    width: usize,
    has_both_marks: bool,
}

impl RowBlock {
    fn of(all: &[TextRow], rows: Range<usize>, marks: SymbolSet) -> Self {
        let own = &all[rows.clone()];
        let symbols: SymbolSet = own.iter().map(|row| row.symbols).collect();
        let width = own.iter().map(|row| row.width).max().unwrap_or(0);
        Self { rows, width, has_both_marks: (symbols & marks).len() >= MARKS }
    }
}

fn are_apart(blocks: &[&RowBlock]) -> bool {
    let are_grids = blocks.iter().all(|block| block.rows.len() > 1);
    let are_equally_tall = blocks.iter().all(|block| block.rows.len() == blocks[0].rows.len());
    let differ_in_width = blocks.iter().any(|block| block.width != blocks[0].width);
    blocks.iter().all(|block| block.has_both_marks) || are_grids && (are_equally_tall || differ_in_width)
}
