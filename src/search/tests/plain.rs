//! Mazes of walls and floor.

use proptest::prelude::*;

use crate::maze::testing::{drawn, mazes, poj, rules, seeded, spelt, winding};
use crate::maze::{Dir, Grid, Order, Path, Pos, Size};
use crate::progress::unwatched;
use crate::search::fast::{flood, packed_queue, window_queue};
use crate::search::step::{Algorithm, Snapshot, Steppable};
use crate::search::*;

fn solved(maze: &Maze, rules: Rules) -> Outcome {
    unwatched(|progress| solve(maze, rules, progress))
}

fn by_queue(maze: &Maze, rules: Rules) -> Outcome {
    let log = unwatched(|progress| Steppable::new(maze, rules, Algorithm::Bfs.into()).unwrap().run(progress));
    let is_reached = |pos| Snapshot::at(&log, log.end()).state(Plane::default(), pos).is_some();
    let reached = || Outcome::CutOff(Grid::from_fn(maze.size(), is_reached));
    log.path().cloned().map_or_else(reached, Outcome::Path)
}

fn around_tile_edges() -> impl Strategy<Value = u32> + Clone {
    prop_oneof![1..4_u32, 7..10_u32, 15..18_u32, 31..34_u32, 63..66_u32]
}

#[test]
fn the_sample_has_its_published_answer() {
    let outcome = solved(&poj(), Rules::default());
    assert_eq!(spelt(outcome.path().unwrap()), "D D R R R R D D");
}

#[test]
fn an_end_on_a_wall_is_the_reason_for_no_path() {
    let maze = drawn("../.#");
    let reason = solved(&maze, Rules::default()).path_or_reason(&maze).err();
    assert_eq!(reason, Some(NoPath::EndOnWall(crate::maze::End::Goal, Pos::new(1, 1))));
}

#[test]
fn a_diagonal_passes_between_walls_unless_told_not_to() {
    let (maze, eight) = (drawn(".#/#."), Rules { diagonals: true, ..Rules::default() });
    assert_eq!(solved(&maze, eight).path().map(Path::steps), Some(1));
    assert_eq!(solved(&maze, Rules { corner_cutting: false, ..eight }).path(), None);
}

#[test]
fn corridors_give_the_queue_s_path_too() {
    let size = Size::clamped(301, 130);
    let is_gap = |pos: Pos| pos.col == if pos.row % 4 == 1 { 129 } else { 0 };
    let snake = Maze::corner_to_corner(Grid::from_fn(size, |pos| pos.row % 2 == 1 && !is_gap(pos)));
    for (mut maze, goal) in [(snake, Pos::new(200, 60)), (winding(301, 131, 1), Pos::new(150, 64))] {
        assert_eq!(solved(&maze, Rules::default()), by_queue(&maze, Rules::default()));
        (maze.start, maze.goal) = (maze.goal, goal);
        assert_eq!(solved(&maze, Rules::default()), by_queue(&maze, Rules::default()));
    }
}

#[test]
fn a_cancelled_solve_stops() {
    let maze = winding(99, 99, 1);
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(solve(&maze, Rules::default(), &progress), Err(SolveError::Cancelled));
}

#[test]
fn the_nearest_goal_is_by_steps_and_not_as_the_crow_flies() {
    assert_eq!(solved(&drawn("S#G/.#./.G."), Rules::default()).path().map(Path::last), Some(Pos::new(2, 1)));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_order_gives_the_queue_s_path(maze in mazes(around_tile_edges())) {
        for order in Order::all() {
            let rules = Rules { order, ..Rules::default() };
            let expected = by_queue(&maze, rules);
            prop_assert_eq!(&solved(&maze, rules), &expected);
            prop_assert_eq!(&unwatched(|progress| flood::solve(&maze, order, progress)).unwrap(), &expected);
            prop_assert_eq!(&unwatched(|progress| packed_queue::solve(&maze, order, progress)), &expected);
            let eight = Rules { diagonals: true, corner_cutting: order.dirs()[0] < order.dirs()[1], order };
            prop_assert_eq!(unwatched(|progress| window_queue::solve(&maze, eight, progress)), by_queue(&maze, eight));
        }
    }

    #[test]
    fn the_path_is_legal_and_as_short_as_the_pathfinding_crate_s(maze in mazes(around_tile_edges()), rules in rules()) {
        let outcome = solved(&maze, rules);
        prop_assert_eq!(&outcome, &by_queue(&maze, rules));
        let successors = |&pos: &Pos| rules.neighbours(&maze.walls, pos).map(|(_, to)| to).collect::<Vec<_>>();
        let theirs = pathfinding::prelude::bfs(&maze.start, successors, |&pos| pos == maze.goal);
        prop_assert_eq!(outcome.path().map(|path| path.steps() + 1), theirs.map(|cells| cells.len()));
        if let Some(path) = outcome.path() {
            let end = path.cells().skip(1).try_fold(maze.start, |pos, next| rules.step(&maze.walls, pos, Dir::between(pos, next)?));
            prop_assert_eq!(end, Some(maze.goal));
        }
    }

    #[test]
    fn the_fewest_walls_open_a_path_and_no_fewer_would(maze in mazes(1..14_u32), rules in rules()) {
        let walls = unwatched(|progress| fewest_walls(&maze, rules, progress));
        let (empty, moves) = (Grid::new(maze.size()), Rules { diagonals: rules.diagonals && rules.corner_cutting, ..rules });
        let costs = |&pos: &Pos| moves.neighbours(&empty, pos).map(|(_, to)| (to, usize::from(maze.walls.get(to)))).collect::<Vec<_>>();
        prop_assert_eq!(walls.len(), pathfinding::prelude::dijkstra(&maze.start, costs, |&pos| pos == maze.goal).unwrap().1);
        let mut opened = maze.clone();
        for wall in walls {
            opened.walls.set(wall, false);
        }
        prop_assert!(solved(&opened, rules).path().is_some());
    }
}
