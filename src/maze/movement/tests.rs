use super::*;
use crate::maze::testing::{drawn, drawn_with_rules};
use crate::maze::{Blocked, Letter, Maze, Move, Pos};

/// The cell and the whole cost after `moves`, which have spaces between.
fn after(maze: &Maze, moves: &str) -> Result<([u32; 2], u64), Blocked> {
    let movement = Movement::new(maze);
    let (mut state, mut cost) = (movement.starts()[0], 0);
    for dir in moves.split(' ') {
        let transition = movement.step(state, Move::Go(dir.parse().unwrap()))?;
        (state, cost) = (transition.to, cost + transition.cost);
    }
    Ok(([state.pos.row, state.pos.col], cost))
}

#[test]
fn a_cost_is_paid_on_entering() {
    assert_eq!(after(&drawn("907."), "R R R"), Ok(([0, 3], 8)));
}

#[test]
fn a_knight_leaps_over_walls_and_takes_no_single_step() {
    let maze = drawn_with_rules("S##/##.", "moves = 'knight'");
    assert_eq!([after(&maze, "DRR"), after(&maze, "R")], [Ok(([1, 2], 1)), Err(Blocked::NoSuchMove)]);
}

#[test]
fn a_slide_takes_keys_on_its_way_and_stops_at_a_locked_door() {
    assert_eq!(after(&drawn_with_rules("SaA.B.", "slide = true"), "R"), Ok(([0, 3], 3)));
    assert_eq!(after(&drawn_with_rules("S.#..", "slide = true; break-walls = 1"), "R R"), Ok(([0, 2], 2)));
}

#[test]
fn walls_break_up_to_the_limit_and_at_their_price() {
    assert_eq!(after(&drawn_with_rules("S##.", "wall-cost = 5"), "R R R"), Ok(([0, 3], 11)));
    assert_eq!(after(&drawn_with_rules("S##.", "break-walls = 1"), "R R"), Err(Blocked::NoBreaksLeft { max: 1 }));
    assert_eq!(after(&drawn_with_rules("S##.", "break-walls = 0"), "R"), Err(Blocked::Wall));
}

#[test]
fn turning_round_is_two_quarter_turns_and_one_change() {
    assert_eq!(after(&drawn_with_rules("S./..", "turn-cost = 10; max-turns = 1"), "R L"), Ok(([0, 0], 22)));
    assert_eq!(after(&drawn_with_rules("S./..", "turn-cost = 10; facing = 'R'"), "D"), Ok(([1, 0], 11)));
    assert_eq!(after(&drawn_with_rules("S./..", "max-turns = 0"), "R D"), Err(Blocked::NoTurnsLeft { max: 0 }));
}

#[test]
fn a_door_needs_its_key() {
    let maze = drawn("aSA.");
    assert_eq!(after(&maze, "R"), Err(Blocked::Locked(Letter::default())));
    assert_eq!(after(&maze, "L R R"), Ok(([0, 2], 3)));
}

#[test]
fn a_forced_portal_leads_to_the_next_and_an_optional_one_is_floor() {
    assert_eq!(after(&drawn("Sx.x.x."), "R"), Ok(([0, 3], 1)));
    assert_eq!(after(&drawn("Sx.x.x."), "R R R"), Ok(([0, 1], 3)));
    assert_eq!(after(&drawn_with_rules("Sx.x.", "portals = 'optional'"), "R"), Ok(([0, 1], 1)));
}

#[test]
fn a_route_must_be_there_before_the_fire() {
    assert_eq!(after(&drawn("S...*."), "R R"), Err(Blocked::Fire { at: Pos::new(0, 2), since: 2 }));
    assert_eq!(after(&drawn("S....*."), "R R"), Ok(([0, 2], 2)));
}
