//! The plain ways in which a page may be meant, the least surprising first.

use crate::format::{ReadOptions, Role};
use crate::maze::{DirSet, End};
use crate::problem::Variation;

/// A plain maze has a wall, a floor and two marks.
const MAX_SYMBOLS: usize = 4;
/// In a small grid, one of these symbols may well occur only once without being a mark.
const NEVER_MARKS: [&str; 2] = [".", " "];
/// A count of steps is the same both ways, so the start is chosen by its looks: the earlier here, the likelier.
const LIKE_A_START: &str = "Ss@AaPpRrJjKkMm*";

/// A symbol of the grids, and whether it occurs once in each.
pub type CountedSymbol = (String, bool);

/// `symbols` are empty if they are not to be varied, and `other_neighbours` is `None` if those are not.
pub fn all(symbols: &[CountedSymbol], other_neighbours: Option<Variation>) -> Vec<Vec<Variation>> {
    let symbols = if symbols.len() <= MAX_SYMBOLS { symbols } else { &[] };
    let may_be_mark = |(symbol, is_single): &&CountedSymbol| *is_single && !NEVER_MARKS.contains(&symbol.as_str());
    let mut singles: Vec<&String> = symbols.iter().filter(may_be_mark).map(|(symbol, _)| symbol).collect();
    singles.sort_by_key(|symbol| (*symbol == "#", LIKE_A_START.find(symbol.as_str()).unwrap_or(usize::MAX)));
    let singles = || singles.iter().copied();
    let pairs = singles().flat_map(|start| singles().filter(move |&goal| goal != start).map(move |goal| [start, goal]));
    let mut readings = vec![Vec::new()];
    for marks in [None].into_iter().chain(pairs.map(Some)) {
        let terrain = symbols
            .iter()
            .map(|(symbol, _)| symbol)
            .filter(|symbol| !marks.is_some_and(|marks| marks.contains(symbol)));
        let marks = marks.map(|marks| Variation::Marks(marks.map(String::clone)));
        readings.extend(marks.clone().map(|marks| vec![marks]));
        readings.extend(terrain.map(|wall| [Variation::Wall(wall.clone())].into_iter().chain(marks.clone()).collect()));
    }
    let with_other =
        |other: Variation| readings.iter().map(move |reading| [&reading[..], std::slice::from_ref(&other)].concat());
    let others: Vec<Vec<Variation>> = other_neighbours.into_iter().flat_map(with_other).collect();
    [readings, others].concat()
}

pub fn applied(variations: &[Variation], options: &ReadOptions) -> ReadOptions {
    let mut options = options.clone();
    for variation in variations {
        match variation {
            Variation::Wall(symbol) => options.roles.push((symbol.clone(), Role::Wall)),
            Variation::Marks(marks) => options.roles.extend(marks.iter().cloned().zip(End::BOTH.map(Role::Mark))),
            &Variation::Neighbours { has_diagonals } => {
                options.rules.moves = Some(if has_diagonals { DirSet::EIGHT } else { DirSet::FOUR });
            }
        }
    }
    options
}
