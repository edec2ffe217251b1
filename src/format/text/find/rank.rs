//! Which candidates are the file's mazes. `docs/formats.md` has these rules as a table.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::candidate::{GridCandidate, GridFraming};
use super::solved_copy::is_solved_copy;
use super::symbol_set::SymbolSet;
use super::vocabulary::{TERRAIN_SYMBOLS, Vocabulary};
use crate::format::SkipReason;
use crate::format::common::SourceText;

/// How many times more a cell counts in a grid that has both a known wall and a known floor.
const FAMILIAR_WEIGHT: usize = 4;
/// With more lines than these around it, an array was not copied for its own sake.
const LINES_AROUND_ARRAY: usize = 3;

/// Each list is in the order of the text.
#[derive(Default)]
pub struct Ranked<'a> {
    pub mazes: Vec<GridCandidate<'a>>,
    /// Grids of their own, each with the reason why it is not a maze.
    pub asides: Vec<(GridCandidate<'a>, SkipReason)>,
    /// Other readings of the text that a maze or one of those grids takes up.
    pub rivals: Vec<GridCandidate<'a>>,
}

/// `candidates` are in the order of the text.
pub fn rank<'a>(source: SourceText<'a>, candidates: Vec<GridCandidate<'a>>, vocabulary: &Vocabulary) -> Ranked<'a> {
    let (mut grids, rivals) = resolve_overlaps(source, candidates);
    mark_solved_copies(&mut grids, vocabulary);
    let lines = LazyCell::new(|| source.text.lines().count());
    let is_in_program = |grid: &GridCandidate| *lines > grid.span.lines().count() + LINES_AROUND_ARRAY;
    let possible = grids.iter().rev().filter(|grid| !(is_helper_array(grid) && is_in_program(grid)));
    let Some(best) = possible.max_by_key(|grid| likelihood(grid, vocabulary)) else { return Ranked::default() };
    let reasons: Vec<_> = grids.iter().map(|grid| reason_to_reject(grid, best, vocabulary)).collect();
    let mut ranked = Ranked { mazes: Vec::new(), asides: Vec::new(), rivals };
    for (grid, reason_to_reject) in grids.into_iter().zip(reasons) {
        match reason_to_reject {
            None => ranked.mazes.push(grid),
            Some(aside) => ranked.asides.push((grid, aside)),
        }
    }
    ranked
}

/// Whether an array is like `[(0, 0)]` or the directions, which are the only arrays in a program that reads its maze.
fn is_helper_array(grid: &GridCandidate) -> bool {
    let is_too_small = grid.aside == Some(SkipReason::Directions) || grid.found.cells() <= 2;
    grid.frame == GridFraming::Code && !grid.is_announced && is_too_small
}

/// Rule 1. Of two readings of the same text, one of several lines beats one inside a line, then the more telling
/// frame wins, then the longer. Returns the winners and the losers.
fn resolve_overlaps<'a>(
    source: SourceText<'a>,
    candidates: Vec<GridCandidate<'a>>,
) -> (Vec<GridCandidate<'a>>, Vec<GridCandidate<'a>>) {
    let mut order: Vec<usize> = (0..candidates.len()).collect();
    order.sort_by_cached_key(|&index| {
        let GridCandidate { span, frame, .. } = candidates[index];
        Reverse((span.contains(['\n', '\r']), frame, span.len()))
    });
    let (mut ends_by_start, mut has_won) = (BTreeMap::new(), vec![false; candidates.len()]);
    for index in order {
        let span = source.span(candidates[index].span);
        let before = ends_by_start.range(..span.end).next_back();
        has_won[index] = before.is_none_or(|(_, &end)| end <= span.start);
        ends_by_start.extend(has_won[index].then_some((span.start, span.end)));
    }
    let mut has_won = has_won.into_iter();
    candidates.into_iter().partition(|_| has_won.next() == Some(true))
}

/// Rule 2. A grid that is the one before it with a path drawn in is that one's answer.
fn mark_solved_copies(grids: &mut [GridCandidate], vocabulary: &Vocabulary) {
    let mut last_of_size = BTreeMap::new();
    for index in 0..grids.len() {
        let size = grids[index].found.sides();
        let original = last_of_size.get(&size).map(|&original: &usize| &grids[original]);
        let original = original.filter(|_| !grids[index].is_in_sample);
        if original.is_some_and(|original| is_solved_copy(original, &grids[index], vocabulary)) {
            grids[index].aside = Some(SkipReason::SolvedCopy);
        } else if grids[index].aside.is_none() {
            last_of_size.insert(size, index);
        }
    }
}

/// Rule 3. The likeliest maze has the greatest of these, and comes first on a tie.
fn likelihood(grid: &GridCandidate, vocabulary: &Vocabulary) -> impl Ord + use<> {
    (is_more_than_a_line(grid), Reverse(grid.aside), grid.is_announced, weight(grid, vocabulary), grid.frame)
}

fn is_more_than_a_line(GridCandidate { found, .. }: &GridCandidate) -> bool {
    found.rows.len() > 1 && found.width > 1 || !found.header.is_empty()
}

/// A grid weighs as much as its cells. Where it has many unknown symbols, only the cells of known ones count.
fn weight(grid: &GridCandidate, vocabulary: &Vocabulary) -> usize {
    let found = &grid.found;
    let has_floor = grid.symbols.intersects(vocabulary.floors | SymbolSet::BLANKS);
    let has_wall = grid.symbols.intersects(vocabulary.walls);
    if matches!(grid.frame, GridFraming::Posts | GridFraming::MapHeader) {
        found.cells() * FAMILIAR_WEIGHT
    } else if vocabulary.unfamiliar(grid.symbols).len() > TERRAIN_SYMBOLS {
        found.rows.iter().map(|row| vocabulary.count(row, found.split, vocabulary.familiar()).0).sum()
    } else {
        found.cells() * if has_wall && has_floor { FAMILIAR_WEIGHT } else { 1 }
    }
}

/// Rule 4. Another grid is a maze too if it is like the likeliest and nothing speaks against it.
fn reason_to_reject(grid: &GridCandidate, best: &GridCandidate, vocabulary: &Vocabulary) -> Option<SkipReason> {
    let is_namesake = grid.name.is_some() && grid.name == best.name;
    let aside = grid.aside.filter(|&aside| {
        let is_excused = is_namesake && matches!(aside, SkipReason::AllOneValue | SkipReason::Positions);
        Some(aside) != best.aside && !is_excused
    });
    let is_like = std::ptr::eq(grid, best) || is_same_kind(grid.frame, best.frame) && is_like(grid, best, vocabulary);
    aside.or((!is_like).then_some(SkipReason::Unlike))
}

fn is_same_kind(one: GridFraming, other: GridFraming) -> bool {
    one == other || one.max(other) <= GridFraming::Labels
}

fn is_like(grid: &GridCandidate, best: &GridCandidate, vocabulary: &Vocabulary) -> bool {
    let has_header = |grid: &GridCandidate| !grid.found.header.is_empty() || grid.found.fault.is_some();
    let is_same_size = grid.found.sides() == best.found.sides();
    let strange = strange_symbols(grid, best, vocabulary);
    match grid.frame {
        GridFraming::Posts | GridFraming::MapHeader => true,
        GridFraming::Code if grid.name != best.name => {
            let is_large_enough = is_same_size || grid.found.rows.len() > 1 && grid.found.width > 2;
            strange == Some(0) && is_large_enough
        }
        frame if frame != GridFraming::Code && has_header(grid) && has_header(best) => true,
        _ => {
            let is_large_enough = is_same_size || is_more_than_a_line(grid) || grid.is_announced;
            // One strange symbol is a typo, which must be reported.
            matches!(strange, Some(0 | 1)) && is_large_enough && !has_large_numbers(grid, best)
        }
    }
}

/// How many symbols of `grid` have no place in `best`. `None` if the two have nothing to do with each other.
fn strange_symbols(grid: &GridCandidate, best: &GridCandidate, vocabulary: &Vocabulary) -> Option<usize> {
    let [own, theirs] = [grid, best].map(|grid| vocabulary.terrain(grid.symbols));
    // An open field shows only its floor, so the wall of another maze is not a strange symbol.
    let shown = theirs.len() + usize::from(best.symbols.intersects(SymbolSet::BLANKS));
    let unshown = TERRAIN_SYMBOLS.saturating_sub(shown);
    let could_be_unshown = unshown > 0 && own.is_subset(vocabulary.familiar());
    // Each maze has its own costs, keys or portals. Letters with no wall or floor among them are more likely words.
    let expected = theirs | vocabulary.open_ended;
    let shares_terrain = (own - SymbolSet::LETTERS).intersects(expected);
    let expected = if shares_terrain { expected } else { theirs };
    let is_related = own.intersects(expected) || own.is_empty() || could_be_unshown;
    is_related.then(|| (own - expected).len().saturating_sub(unshown))
}

/// A table of distances has 2 and 3 as well as larger numbers, so they are not its marks.
fn has_large_numbers(grid: &GridCandidate, best: &GridCandidate) -> bool {
    ((grid.symbols - best.symbols) & SymbolSet::ascii("234")).len() == 3
}
