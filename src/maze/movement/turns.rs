//! The cost of turns, and the limit on them.

use super::state::{Blocked, State};
use crate::maze::{Dir, Rules};

/// Turns `state` to face `dir`, and returns the cost. A U-turn counts as one turn toward the limit.
#[inline]
pub fn face(special: &Rules, state: &mut State, dir: Dir) -> Result<u64, Blocked> {
    if !special.counts_turns() {
        return Ok(0);
    }
    let Some(before) = state.facing.replace(dir).filter(|&before| before != dir) else { return Ok(0) };
    if let Some(most) = special.max_turns.filter(|&most| state.turns >= most) {
        return Err(Blocked::NoTurnsLeft { most });
    }
    state.turns += 1;
    Ok(u64::from(special.turn_cost) * quarter_turns(before, dir))
}

/// The quarter turns between two different directions, rounded up.
fn quarter_turns(from: Dir, to: Dir) -> u64 {
    let (from, to) = (from.delta(), to.delta());
    if from.0 * to.0 + from.1 * to.1 >= 0 { 1 } else { 2 }
}
