use proptest::prelude::*;

use super::*;
use crate::maze::Rules;
use crate::maze::testing::seeded;
use crate::named::Named;
use crate::progress::without_progress;
use crate::search::{Distances, count_shortest_paths};

fn made(recipe: Recipe) -> Maze {
    without_progress(|progress| recipe.generate(progress))
}

/// A connected graph is a tree when it has one edge fewer than it has nodes.
fn is_tree(maze: &Maze) -> bool {
    let distances = without_progress(|progress| Distances::measure(maze, progress));
    let floor: Vec<_> = maze.size().area().cells().filter(|&pos| !maze.walls.get(pos)).collect();
    let edges = floor.iter().map(|&pos| Rules::default().neighbours(&maze.walls, pos).count()).sum::<usize>() / 2;
    floor.iter().all(|&pos| distances.get(pos).is_some()) && edges + 1 == floor.len()
}

#[test]
fn a_seed_gives_the_same_maze_for_good() {
    let fingerprint = |&kind: &Generator| {
        let maze = made(Recipe::new(kind, Size::clamped(30, 41), 3984));
        (0..30).fold(0_u64, |hash, row| (hash ^ maze.walls.row(row)[0]).wrapping_mul(0x100_0000_01b3)) >> 40
    };
    let pinned = [
        6_856_617, 16_620_013, 16_532_092, 5_009_913, 9_109_665, 4_766_119, 4_019_142, 4_798_420, 10_901_203,
        15_575_127,
    ];
    assert_eq!(Generator::ALL.iter().map(fingerprint).collect::<Vec<_>>(), pinned);
}

#[test]
fn density_is_the_share_of_walls() {
    for density in [0, 10, 35] {
        let maze = made(Recipe { density, ..Recipe::new(Generator::Random, Size::clamped(200, 200), 1) });
        assert!(maze.walls.count().abs_diff(usize::from(density) * 400) < 400);
    }
}

#[test]
fn a_long_strip_is_still_a_tree() {
    for size in [Size::clamped(3, 2000), Size::clamped(2000, 4)] {
        assert!(is_tree(&made(Recipe::new(Generator::Wilson, size, 1))));
    }
}

#[test]
fn a_braid_has_loops() {
    assert!(!is_tree(&made(Recipe::new(Generator::Braid, Size::clamped(31, 31), 1))));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_kind_keeps_its_promises(rows in 1..24_u32, cols in 1..24_u32, seed: u64, density in 0..=100_u8) {
        for &kind in Generator::ALL {
            let size = Size::clamped(rows, cols);
            let maze = made(Recipe { density, ..Recipe::new(kind, size, seed) });
            prop_assert_eq!(&maze, &Maze::corner_to_corner(maze.walls.clone()));
            prop_assert_eq!(maze.size(), size);
            let solved = without_progress(|progress| crate::search::solve(&maze, progress));
            prop_assert!(solved.path().is_some(), "{:?} {:?}", kind, maze);
            if matches!(kind, Generator::Backtracker | Generator::Prim | Generator::Kruskal | Generator::Wilson | Generator::Division) {
                prop_assert!(is_tree(&maze), "{:?} {:?}", kind, maze);
            }
            if kind == Generator::Unique {
                prop_assert!(without_progress(|progress| count_shortest_paths(&maze, progress)).is_one());
            }
        }
    }
}

#[test]
fn terrain_is_smooth_spans_the_costs_and_leaves_the_walls() {
    let recipe = Recipe::new(Generator::Rooms, Size::clamped(80, 200), 7);
    let [plain, hilly] = [false, true]
        .map(|has_terrain| without_progress(|progress| Recipe { has_terrain, ..recipe }.generate(progress)));
    assert_eq!(hilly.walls_only(), plain);
    let (walls, cost) = (&hilly.walls, |pos| hilly.costs.get(pos).0);
    let floor = || hilly.size().area().cells().filter(|&pos| !walls.get(pos));
    assert_eq!((floor().map(cost).min(), floor().map(cost).max()), (Some(1), Some(9)));
    assert!(
        floor().all(|pos| Rules::default().neighbours(walls, pos).all(|(_, next)| cost(pos).abs_diff(cost(next)) <= 1))
    );
}
