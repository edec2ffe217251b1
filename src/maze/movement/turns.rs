//! The cost of turns, and the limit on them.

use crate::maze::state::{Blocked, State};
use crate::maze::{Dir, Rules};

/// Turns `state` to face `dir`, and returns the cost. A U-turn counts as one turn toward the limit.
#[inline]
pub fn turn_to(rules: &Rules, state: &mut State, dir: Dir) -> Result<u64, Blocked> {
    if !rules.counts_turns() {
        return Ok(0);
    }
    let Some(before) = state.facing.replace(dir).filter(|&before| before != dir) else { return Ok(0) };
    if let Some(max) = rules.max_turns.filter(|&max| state.turns >= max) {
        return Err(Blocked::NoTurnsLeft { max });
    }
    state.turns += 1;
    Ok(u64::from(rules.turn_cost) * quarter_turns(before, dir))
}

/// The quarter turns between two different directions, rounded up.
fn quarter_turns(from: Dir, to: Dir) -> u64 {
    let (from, to) = (from.delta(), to.delta());
    if from.0 * to.0 + from.1 * to.1 >= 0 { 1 } else { 2 }
}
