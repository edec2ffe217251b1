//! Puts on a maze the things that a problem's legend has: further ends, fire, keys and doors, portals and costs.

use std::collections::BTreeMap;

use crate::format::CellContents;
use crate::generate::Random;
use crate::maze::{Cost, End, Item, Letter, Maze, Pos};
use crate::problem::{Bounds, Limit, Problem, Promise};

/// Of keys, and of portals. More would hide each other's effect, and each key doubles the search.
const MOST_LETTERS: usize = 3;
/// Besides the first, there is up to one start, goal or fire for this many cells.
const CELLS_FOR_EACH_MORE: usize = 30;
/// A maze with so little floor that this many tries miss it goes without.
const TRIES_FOR_FLOOR: usize = 50;
/// Where the legend has plain floor and only a few costs, the percentage of cells that get one.
const COSTLY_PERCENT: usize = 20;
const FEW_COSTS: usize = 3;

/// A cell with nothing on it.
pub fn random_floor(maze: &Maze, random: &mut Random) -> Option<Pos> {
    let is_free = |&pos: &Pos| !maze.walls.get(pos) && maze.end_at(pos).is_none() && maze.items.get(pos).is_none();
    (0..TRIES_FOR_FLOOR).map(|_| maze.size().pos(random.below(maze.size().cells()))).find(is_free)
}

pub fn furnish(maze: &mut Maze, problem: &Problem, random: &mut Random) {
    for item in items(problem, maze.size().cells(), random) {
        if let Some(pos) = random_floor(maze, random) {
            maze.items.set(pos, Some(item));
        }
    }
    add_costs(maze, problem, random);
}

fn items(problem: &Problem, cells: usize, random: &mut Random) -> Vec<Item> {
    let has = |item: Item| problem.legend.kinds().any(|kind| kind.item == Some(item));
    let mut count = |limit| {
        let Bounds(least, most) = problem.limits.bounds(limit).unwrap_or(Bounds(0, u64::MAX));
        (1 + random.below(1 + cells / CELLS_FOR_EACH_MORE) as u64).clamp(least, most).min(cells as u64) as usize
    };
    let mut items = Vec::new();
    for &end in problem.ends().iter().filter(|&&end| problem.legend.mark(end).is_some()) {
        items.extend(std::iter::repeat_n(Item::End(end), count(Limit::End(end)).saturating_sub(1)));
    }
    if has(Item::Fire) {
        items.extend(std::iter::repeat_n(Item::Fire, count(Limit::Fire)));
    }
    let mut letters = |kind: fn(Letter) -> Item| {
        let all = Letter::all().filter(|&letter| has(kind(letter)));
        all.take(1 + random.below(MOST_LETTERS)).collect::<Vec<_>>()
    };
    let (keys, portals) = (letters(Item::Key), letters(Item::Portal));
    for letter in keys {
        let doors = if problem.limits.promise(Promise::PairedKeys) { 1 } else { 1 + random.below(3) };
        items.push(Item::Key(letter));
        items.extend(std::iter::repeat_n(Item::Door(letter), doors).filter(|&door| has(door)));
    }
    items.extend(portals.into_iter().flat_map(|letter| [Item::Portal(letter); 2]));
    items
}

/// Each cell gets one of the costs that the legend has for what stands on it.
fn add_costs(maze: &mut Maze, problem: &Problem, random: &mut Random) {
    let kinds: Vec<CellContents> = problem.legend.kinds().collect();
    if kinds.iter().all(|kind| kind.cost == Cost::FLOOR) {
        return;
    }
    let is_marked = End::BOTH.map(|end| problem.legend.mark(end).is_some());
    let costs_of = |contents: CellContents| -> Vec<Cost> {
        let is_alike = |kind: &&CellContents| CellContents { cost: Cost::FLOOR, ..**kind } == contents;
        kinds.iter().filter(is_alike).map(|kind| kind.cost).collect()
    };
    let mut known = BTreeMap::new();
    for pos in maze.size().area().cells() {
        let contents = CellContents::at(maze, pos, is_marked);
        let costs = known.entry(contents).or_insert_with(|| costs_of(contents));
        let is_mostly_plain = costs.len() <= FEW_COSTS && costs.contains(&Cost::FLOOR);
        if !costs.is_empty() && (!is_mostly_plain || random.percent(COSTLY_PERCENT * costs.len())) {
            maze.costs.set(pos, costs[random.below(costs.len())]);
        }
    }
}
